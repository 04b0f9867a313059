import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// `sort` and `refresh`: the edits that look at every picture of the open gallery.
struct ArrangingCommands {
    let app: App
    let host: any Host
    let narrator: Narrator

    private var name: String { app.library.openGallery.name }

    func sort(by key: Command.SortKey, reversed: Bool) throws {
        try app.requireFreeHands(toRun: "sort")
        guard !app.loads.isLoading(into: app.library.openGallery.id) else {
            throw Failure(
                .refused, "\(name) is still loading, and a placeholder cannot be sorted", hint: "`wait` first")
        }
        let (links, ratios) = (
            app.library.openGallery.images.map(\.link), app.library.openGallery.images.map(\.aspectRatio)
        )
        let order: [Int]
        switch key {
        case .name:
            order = ordered(links.map { NaturalOrder($0.name) }, reversed: reversed)
        case .ratio:
            order = ordered(ratios, reversed: reversed)
        case .date:
            let dates = try host.measure(links, refetching: false, narrator: narrator).map { result in
                (try? result.get()).flatMap { $0.taken ?? $0.modified }
            }
            order = ordered(dates, reversed: reversed)
            let undated = dates.count { $0 == nil }
            if undated > 0 { narrator.notice("\(undated.of("image")) with no date went to the end") }
        }
        let how = "by \(key.rawValue)\(reversed ? ", reversed" : "")"
        let didMove = try app.librarian.reorder(as: order, label: "sort \(name) \(how)")
        narrator.say(didMove ? "sorted \(name, .strong) \(how)" : "\(name, .strong) is sorted \(how) already")
        narrator.facts(["changed": .bool(didMove)])
        if didMove { narrator.strip(of: app, around: 0) }
    }

    func refresh() throws {
        try app.requireFreeHands(toRun: "refresh")
        let images = app.library.openGallery.images
        var changed: [(index: Int, aspectRatio: Double)] = []
        var missing: [(cell: Int, name: String, reason: String)] = []
        for (index, result) in try host.measure(images.map(\.link), refetching: true, narrator: narrator).enumerated() {
            switch result {
            case .success(let measured):
                let ratio = measured.aspectRatio
                if abs(ratio - images[index].aspectRatio) > ratio * 1e-6 { changed.append((index, ratio)) }
            case .failure(let failure):
                missing.append((app.view.cell(ofImageAt: index) ?? index, images[index].name, failure.description))
            }
        }
        try app.librarian.reshape(changed)
        narrator.say(
            "measured \(images.count.of("image")): \(changed.count.grouped) changed, \(missing.count.grouped) missing")
        narrator.table(missing.map { ["\($0.cell, .dim)", "\($0.name, .strong)", "\($0.reason, .warning)"] })
        narrator.facts([
            "changed": .bool(!changed.isEmpty),
            "missing": .array(
                missing.map {
                    JSON(["index": .integer($0.cell), "name": .string($0.name), "reason": .string($0.reason)])
                }),
        ])
    }

    /// The indices in order of their keys. Equal keys keep their order, and those with no key come last.
    private func ordered<Key: Comparable>(_ keys: [Key?], reversed: Bool) -> [Int] {
        let keyed = keys.enumerated().compactMap { index, key in key.map { (index: index, key: $0) } }
        return keyed.sorted { reversed ? $1.key < $0.key : $0.key < $1.key }.map(\.index)
            + keys.indices.filter { keys[$0] == nil }
    }
}
