import GalleryModel
import GallerySystem

/// The gallery as the terminal shows it: rows of pictures over their labels.
package struct Grid {
    package enum Extent: Sendable {
        case all
        /// The rows around that position in the tiles that fit the screen with two lines to spare.
        case screenful(around: Int)
    }

    /// What came of drawing. Names and reasons are as they came, not yet made printable.
    package struct Drawn: Sendable {
        /// The positions of the tiles that were drawn.
        package internal(set) var tiles: Range<Int>
        /// The pictures that got an error tile.
        package private(set) var failures: [(name: String, reason: String)] = []
        /// A sentence that names the package to install, if pictures were drawn as boxes for want of one.
        package private(set) var missingLibrary: String?

        init(tiles: Range<Int>) {
            self.tiles = tiles
        }

        mutating func note(_ face: Face, of tile: Tile) {
            switch face.failure {
            case .missing(let library): missingLibrary = missingLibrary ?? library.message
            case .unreadable(let failure): failures.append((tile.image?.name ?? "", failure.description))
            case nil: break
            }
        }
    }

    private let tiles: [Tile]
    private let scale: Double
    private let renderer: TileRenderer

    package init(tiles: [Tile], scale: Double, screen: Screen, thumbnails: Thumbnails) {
        self.tiles = tiles
        self.scale = scale
        renderer = TileRenderer(screen: screen, thumbnails: thumbnails)
    }

    /// Calls `write` with each row as soon as it is ready. If cancelled, it stops after a whole row.
    package func draw(_ extent: Extent, cancellation: Cancellation, write: (String) -> Void) -> Drawn {
        let plan = GridPlan(tiles: tiles, scale: scale, screen: renderer.screen, extent: extent)
        let nextFace = faces(for: plan, cancellation: cancellation)
        let first = plan.positions.lowerBound
        var drawn = Drawn(tiles: first..<first)
        for row in plan.rows {
            let cells = plan.cells(inRow: row)
            let faces = cells.compactMap(nextFace)
            guard faces.count == cells.count else { break }
            var shelf = Shelf(slot: plan.slot(inRow: row))
            for (position, face) in zip(cells, faces) {
                let column = plan.layout.offset(ofCell: position)
                let label = tiles[position].label(width: plan.layout.cellWidth)
                shelf.place(face, inSlotAt: column)
                shelf.label(label.text, label.ink, inSlotAt: column, on: renderer.screen)
                drawn.note(face, of: tiles[position])
            }
            write(String(repeating: "\n", count: row == plan.rows.lowerBound ? 0 : plan.rowSpacing) + shelf.text)
            drawn.tiles = first..<cells.upperBound
        }
        return drawn
    }

    /// A function to be called with each position in turn. It returns nil once cancelled.
    private func faces(for plan: GridPlan, cancellation: Cancellation) -> (Int) -> Face? {
        let render: @Sendable (Int, Cancellation) -> Face = { [tiles, renderer] position, cancellation in
            let room = plan.slot(inRow: position / plan.layout.cellsPerRow)
            return renderer.face(of: tiles[position], in: room, cancellation: cancellation)
        }
        // Boxes are not worth a thread.
        if renderer.screen.mode == .none { return { cancellation.isCancelled ? nil : render($0, cancellation) } }
        let downloads = tiles[plan.positions].contains { $0.image?.isOnTheWeb == true }
        let pipeline = Pipeline(over: plan.positions, downloads: downloads, cancellation: cancellation, work: render)
        return { _ in pipeline.next() }
    }
}
