import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// The commands on whole galleries.
struct LibraryCommands {
    let app: App
    let host: any Host
    let narrator: Narrator
    let saves: Bool

    private var history: HistoryCommands { HistoryCommands(app: app, narrator: narrator) }
    private var arranger: ArrangingCommands { ArrangingCommands(app: app, host: host, narrator: narrator) }

    func run(_ command: Command.Library) throws {
        switch command {
        case .undo(let count): try history.undo(count)
        case .redo(let count): try history.redo(count)
        case .log: try history.log()
        case .galleries: listGalleries()
        case .new(let name): try new(name)
        case .open(let name): try open(name)
        case .rename(let old, let new): try rename(old, to: new)
        case .delete(let name): try delete(name)
        case .sort(let key, let reversed): try arranger.sort(by: key, reversed: reversed)
        case .refresh: try arranger.refresh()
        case .demo(let samples): try demo(count: samples.count) { samples[$0] }
        case .demoCount(let count): try demo(count: count) { Sample(name: "s\($0)") }
        }
    }

    private func listGalleries() {
        let (galleries, open) = (app.library.galleries.enumerated(), app.library.openIndex)
        narrator.table(
            galleries.map {
                ["\($0 == open ? "▸" : " ", .accent) \($1.name, .strong)", "\($1.images.count.of("image"))"]
            })
        narrator.facts([
            "galleries": .array(
                galleries.map {
                    JSON(["name": .string($1.name), "count": .integer($1.images.count), "open": .bool($0 == open)])
                })
        ])
    }

    private func new(_ name: Word) throws {
        try app.requireFreeHands(toRun: "new")
        try requireFree(name, except: nil)
        try app.librarian.add([Gallery(name: name.text)]) { _ in "new \(name.text)" }
        narrator.say("made and opened \(name.text, .strong)")
    }

    private func open(_ name: Word) throws {
        let index = try app.gallery(named: name)
        let isAnother = index != app.library.openIndex
        try app.librarian.open(index, saved: saves)
        if isAnother { try app.hand.clearHover() }
        narrator.say(
            "opened \(app.library.openGallery.name, .strong): \(app.library.openGallery.images.count.of("image"))")
        narrator.strip(of: app, around: 0)
    }

    private func rename(_ old: Word?, to new: Word) throws {
        try app.requireFreeHands(toRun: "rename")
        let index = try old.map(app.gallery) ?? app.library.openIndex
        let oldName = app.library.galleries[index].name
        try requireFree(new, except: index)
        try app.librarian.rename(index, to: new.text)
        narrator.say("renamed \(oldName) to \(new.text, .strong)")
    }

    private func delete(_ name: Word) throws {
        try app.requireFreeHands(toRun: "delete")
        let index = try app.gallery(named: name)
        let (gallery, wasOpen) = (app.library.galleries[index], index == app.library.openIndex)
        let cancelled = try app.librarian.delete(index)
        let opened = wasOpen ? ", and opened \(app.library.openGallery.name)" : ""
        narrator.say("deleted \(gallery.name, .strong) with \(gallery.images.count.of("image"))\(opened)")
        narrator.cancelled(loads: cancelled)
    }

    private func demo(count: Int, sample: (Int) -> Sample) throws {
        try app.requireFreeHands(toRun: "demo")
        let existing = app.library.index(named: "Demo")
        let present = existing.map { app.library.galleries[$0].images } ?? []
        if let own = present.first(where: { Link.scheme(of: $0.url) != "sample" }) {
            throw Failure(
                .refused, "Demo holds \(own.name), which is not a sample, so `demo` leaves it alone",
                hint: "`rename Demo NAME` keeps that gallery, and `scratch` gives you an empty library")
        }
        try app.library.checkRoom(for: count - present.count)
        let images = (0..<count).map { sample($0).image }
        let label = "demo of \(count.of("sample")) in Demo"
        if let existing {
            let cancelled = try app.librarian.refill(existing, with: images, label: label)
            narrator.cancelled(loads: cancelled)
            app.view.selection = []
        } else {
            try app.librarian.add([Gallery(name: "Demo", images: images)]) { _ in label }
        }
        narrator.say("Demo holds \(images.isEmpty ? "nothing" : images.listed(atMost: 8, by: \.name), .strong)")
        narrator.facts(["count": .integer(count)])
        narrator.strip(of: app, around: 0)
    }

    private func requireFree(_ name: Word, except own: Int?) throws(Failure) {
        guard let clash = app.library.index(named: name.text), clash != own else { return }
        var failure = Library.Misfit.nameTaken(app.library.galleries[clash].name).failure
        failure.span = name.span
        throw failure
    }
}
