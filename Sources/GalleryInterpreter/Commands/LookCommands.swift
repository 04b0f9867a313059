import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// The commands that show pictures and tell of them. They work in every phase.
struct LookCommands {
    let app: App
    let host: any Host
    let narrator: Narrator
    let saves: Bool

    func run(_ command: Command.Look) throws {
        switch command {
        case .list(let items): try Listing(app: app, host: host, narrator: narrator).list(items)
        case .status: Listing(app: app, host: host, narrator: narrator).status()
        case .info(let item): try info(item)
        case .show(let items): try show(items)
        case .view(let item): try view(item.map { try CellFinder(app).image($0).image })
        case .viewNeighbour(let after): try view(neighbour(after: after))
        case .pinch(let scale): try pinch(to: scale)
        case .pinchStep(let step): try pinch(to: 3 / max(1, columns(at: app.library.openGallery.scale) + Double(step)))
        }
    }

    private func show(_ items: [Item]) throws {
        let (scene, name) = (Scene(app), app.library.openGallery.name)
        let isWhole = items.isEmpty || items.map(\.kind) == [.all]
        let tiles = isWhole ? scene.tiles(0..<scene.cellCount) : scene.tiles(try CellFinder(app).cells(items))
        guard !tiles.isEmpty else { return narrator.say("\(name) is empty") }
        let focus = items.isEmpty ? min(scene.focus, tiles.count - 1) : nil
        let drawn = try host.draw(tiles, scale: app.library.openGallery.scale, around: focus, narrator: narrator)
        let cells = tiles[drawn].compactMap(\.index)
        narrator.facts(["shown": .array(cells.map(JSON.integer))])
        if drawn.count < tiles.count, let first = cells.first, let last = cells.last {
            let next =
                last + 1 < scene.cellCount
                ? last + 1...min(last + cells.count, scene.cellCount - 1) : 0...max(0, min(first, cells.count) - 1)
            let more = "`show \(next.lowerBound)-\(next.upperBound)`, `show all` or `pinch in`"
            narrator.say("\("\(first)-\(last) of \(scene.cellCount.grouped) cells; for more, \(more)", .dim)")
        }
        if scene.gapCell == nil, app.hand.gesture?.target != nil, let prospect = app.simulator.prospect {
            narrator.say(DragWording(app: app).hoverLine(prospect, host: host))
        }
    }

    private func view(_ chosen: Image?) throws {
        let images = app.library.openGallery.images
        guard let image = chosen ?? app.viewer.image ?? images.first else {
            throw Failure(.notFound, "there is nothing to view", hint: "`add` some pictures, or try `demo`")
        }
        if image != app.viewer.image || chosen != nil { app.viewer.show(image, among: images) }
        try host.drawLarge(image, narrator: narrator)
        let cell = images.firstIndex(of: image).flatMap(app.view.cell(ofImageAt:))
        let place =
            cell.map { "at \($0) of \(app.view.numberOfCells().of("cell"))" }
            ?? "not in \(app.library.openGallery.name)"
        narrator.say("\(image.name, .strong), \(place)")
        narrator.facts(["viewer": .string(image.name), "index": cell.map(JSON.integer)])
    }

    private func neighbour(after: Bool) throws(Failure) -> Image {
        let images = app.library.openGallery.images
        let index = app.viewer.neighbour(in: images, after: after)
        guard images.indices.contains(index) else {
            throw Failure(
                .outOfRange, "\(app.library.openGallery.name) has no image \(after ? "after" : "before") this one",
                hint: images.isEmpty ? nil : after ? "`view 0` starts again" : "`view last` goes to the end")
        }
        return images[index]
    }

    private func pinch(to wanted: Double) throws {
        let scale = min(max(wanted, Gallery.scaleRange.lowerBound), Gallery.scaleRange.upperBound)
        try app.librarian.setScale(scale, saved: saves)
        if scale != wanted { narrator.notice("a cell stays between 3% and 100% of the view's width") }
        narrator.say("scale \(scale.brief, .strong): \(Int(columns(at: scale)).of("cell")) in a row")
        narrator.facts(["scale": .number(scale)])
    }

    private func columns(at scale: Double) -> Double {
        Double(FlowLayout(width: 10_000, scale: scale, spacing: 0, narrowestCell: 1).cellsPerRow)
    }

    private func info(_ item: Item) throws {
        let (image, cell) = try CellFinder(app).image(item)
        let result = try host.measure([image.link], refetching: false, narrator: narrator)[0]
        let measured = try? result.get()
        var problem: String?
        if case .failure(let failure) = result { problem = failure.description }
        let size = measured?.width.flatMap { width in measured?.height.map { "\(width.grouped) × \($0.grouped) pixels" }
        }
        let isOutdated = measured.map { $0.aspectRatio.brief != image.aspectRatio.brief } ?? false
        let rows: KeyValuePairs<String, String?> = [
            "name": image.name, "index": String(cell), "from": host.display(image.link),
            "ratio": image.aspectRatio.brief
                + (isOutdated ? " (the picture has changed; `refresh` measures again)" : ""),
            "format": measured?.format, "size": size, "bytes": measured?.byteCount?.grouped, "taken": measured?.taken,
            "modified": measured?.modified, "problem": problem,
        ]
        narrator.table(rows.compactMap { key, value in value.map { ["\(key, .dim)", "\($0)"] } })
        narrator.facts([
            "item": JSON([
                "index": .integer(cell), "name": .string(image.name), "url": .string(image.url),
                "aspectRatio": .number(image.aspectRatio), "format": measured.map { .string($0.format) },
                "width": measured?.width.map(JSON.integer), "height": measured?.height.map(JSON.integer),
                "bytes": measured?.byteCount.map(JSON.integer), "taken": measured?.taken.map(JSON.string),
                "modified": measured?.modified.map(JSON.string), "problem": problem.map(JSON.string),
            ])
        ])
    }
}

extension Tile {
    fileprivate var index: Int? {
        switch self {
        case .image(_, let index, _, _), .placeholder(_, _, let index): index
        case .gap: nil
        }
    }
}
