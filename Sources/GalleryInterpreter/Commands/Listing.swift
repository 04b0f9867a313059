import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// `ls` and `status`.
struct Listing {
    let app: App
    let host: any Host
    let narrator: Narrator

    func list(_ items: [Item]) throws {
        let scene = Scene(app)
        let tiles = items.isEmpty ? scene.tiles(0..<scene.cellCount) : scene.tiles(try CellFinder(app).cells(items))
        if items.isEmpty { narrator.say("\(app.library.openGallery.name, .strong): \(contents)") }
        let digits = String(max(0, scene.cellCount - 1)).count
        narrator.table(tiles.map { row(for: $0, digits: digits) })
        narrator.facts(["items": .array(tiles.compactMap(json))])
    }

    func status() {
        let (phase, wording) = (app.simulator.phase, DragWording(app: app))
        var phases: StyledText = phase == .idle ? "\("[idle]", .strong)  " : ""
        for step in [Phase.lift, .drag, .drop, .transfer] {
            phases += step == phase ? "\("[\(step.rawValue)]", .accent)" : "\(step.rawValue, .dim)"
            if step != .transfer { phases += "\(" → ", .dim)" }
        }
        let (stack, prospect, pending) = (wording.stackNames, app.simulator.prospect, app.loads.pending)
        let selection = app.library.openGallery.images.filter(app.view.selection.contains).map(\.name)
        let place = phase == .drag ? wording.place(app.hand.gesture?.target, host: host) : nil
        let rows: KeyValuePairs<String, StyledText?> = [
            "phase": phases,
            "gallery": "\(app.library.openGallery.name): \(contents)\(app.isScratch ? " (scratch)" : "")",
            "stack": stack.isEmpty ? nil : "\(stack.listed(atMost: 10) { $0 })",
            "over": place.map { "\($0)" },
            "proposal": place == nil ? nil : prospect.map { DragWording.badge(for: $0.proposal) },
            "loading": pending.isEmpty ? nil : "\(pending.listed { "\($0) (\(app.loads.name(of: $0) ?? ""))" })",
            "selected": selection.isEmpty ? nil : "\(selection.listed(atMost: 10) { $0 })",
            "viewer": app.viewer.image.map { "\($0.name)" },
            "bug": app.bug.map { "\($0.rawValue, .warning)" },
        ]
        narrator.table(rows.compactMap { key, value in value.map { ["\(key, .dim)", $0] } })
        narrator.facts([
            "count": .integer(app.view.numberOfCells()), "scratch": .bool(app.isScratch),
            "stack": .array(stack.map(JSON.string)), "target": place.map(JSON.string),
            "proposal": place == nil ? nil : prospect.map { DragWording.json(for: $0.proposal) },
            "placeholders": .array(pending.map { .string($0.description) }),
            "selection": .array(selection.map(JSON.string)), "viewer": app.viewer.image.map { .string($0.name) },
            "bug": app.bug.map { .string($0.rawValue) },
        ])
    }

    private var contents: String {
        let count = app.library.openGallery.images.count
        let loading = app.view.numberOfCells() - count
        return (count == 0 ? "no images" : count.of("image")) + (loading > 0 ? ", \(loading.of("placeholder"))" : "")
    }

    private func row(for tile: Tile, digits: Int) -> [StyledText] {
        func number(_ index: Int) -> StyledText {
            StyledText(String(repeating: " ", count: digits - String(index).count) + String(index), .dim)
        }
        switch tile {
        case .image(let image, let index, let isLifted, let isSelected):
            let link = image.link
            let marks = [isLifted ? "in the stack" : nil, isSelected ? "selected" : nil].compactMap { $0 }
            return [
                number(index), "\(link.name.clipped(toColumns: 48), isLifted ? .dim : .strong)",
                "\(image.aspectRatio.brief)",
                "\(host.display(link), .dim)\(marks.isEmpty ? "" : "  ◂ " + marks.joined(separator: ", "), .accent)",
            ]
        case .placeholder(let name, let awaiting, let index):
            return [number(index), "\(name, .warning)", "", "\("◌ loading " + awaiting, .warning)"]
        case .gap(let badge, let count, _):
            return ["", Scene.label(forGap: badge, count: count)]
        }
    }

    private func json(for tile: Tile) -> JSON? {
        switch tile {
        case .image(let image, let index, let isLifted, let isSelected):
            JSON([
                "index": .integer(index), "name": .string(image.name), "url": .string(image.url),
                "aspectRatio": .number(image.aspectRatio), "lifted": isLifted ? .bool(true) : nil,
                "selected": isSelected ? .bool(true) : nil,
            ])
        case .placeholder(let name, _, let index):
            JSON(["index": .integer(index), "name": .string(name), "placeholder": .bool(true)])
        case .gap:
            nil
        }
    }
}
