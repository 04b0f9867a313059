import DragDrop
import GalleryApp
import GalleryModel
import GalleryText

/// The open gallery as it looks at this moment, with the drag in it.
struct Scene {
    private let app: App
    private let view: GalleryView
    private let lifted: Set<Int>

    init(_ app: App) {
        self.app = app
        view = app.view
        lifted = Set(view.liftedCells.map(\.item))
    }

    var cellCount: Int { view.numberOfCells() }

    /// The cell before which the gap is open.
    var gapCell: Int? { view.gap?.item }

    /// The cell that matters most now: at the finger, or else where the last change was.
    var focus: Int {
        if let cell = gapCell ?? view.liftedCells.last?.item { return cell }
        guard let change = app.editor.lastChange, change.gallery == app.library.openGallery.id else { return 0 }
        return view.cell(ofImageAt: change.index) ?? cellCount
    }

    /// The tiles of some cells. The gap is among them if it is beside one.
    func tiles(_ cells: some Collection<Int>) -> [Tile] {
        var tiles: [Tile] = []
        let gapCell = gapCell
        for cell in cells {
            if cell == gapCell { tiles.append(gap) }
            switch view[cell] {
            case .item(let image):
                tiles.append(
                    .image(
                        image, index: cell, isLifted: lifted.contains(cell), isSelected: view.selection.contains(image))
                )
            case .placeholder(let transfer):
                tiles.append(
                    .placeholder(name: transfer.description, awaiting: app.loads.name(of: transfer) ?? "", index: cell))
            case nil:
                break
            }
        }
        if gapCell == cellCount, cellCount == 0 || cells.contains(cellCount - 1) { tiles.append(gap) }
        return tiles
    }

    /// As many cells around `focus` as fit in a line.
    func strip(around focus: Int, columns: Int) -> StyledText {
        guard cellCount > 0 || gapCell != nil else { return "\("\(app.library.openGallery.name) is empty", .dim)" }
        let middle = max(0, min(focus, cellCount - 1))
        var cells = middle..<min(middle + 1, cellCount)
        while true {
            let wider = [
                cells.lowerBound..<min(cells.upperBound + 1, cellCount),
                max(0, cells.lowerBound - 1)..<cells.upperBound,
            ]
            let prefersLeft = cells.upperBound - middle > 2 * (middle - cells.lowerBound) + 1
            let next = (prefersLeft ? wider.reversed() : wider).first { $0 != cells }
            guard let next, strip(of: next).plain.columns < columns else { return strip(of: cells) }
            cells = next
        }
    }

    private func strip(of cells: Range<Int>) -> StyledText {
        var line: StyledText = cells.lowerBound > 0 ? "\("…  ", .dim)" : ""
        for (position, tile) in tiles(cells).enumerated() {
            if position > 0 { line += "  " }
            switch tile {
            case .image(let image, let index, let isLifted, _):
                let name = image.name.printable.abbreviated(toColumns: 20)
                line += "\(index, .dim) \(isLifted ? "(\(name))" : name, isLifted ? .dim : .plain)"
            case .placeholder(let name, _, let index):
                line += "\(index, .dim) \("◌ " + name, .warning)"
            case .gap(let badge, let count, _):
                line += Scene.label(forGap: badge, count: count)
            }
        }
        if cells.upperBound < cellCount { line += "\("  … \(cellCount.grouped) in all", .dim)" }
        return line
    }

    static func label(forGap badge: Tile.Badge, count: Int) -> StyledText {
        switch badge {
        case .move: StyledText("[▼ move \(count)]", .accent)
        case .copy: StyledText("[▼ +copy \(count)]", .good)
        }
    }

    private var gap: Tile {
        let badge: Tile.Badge = app.simulator.prospect?.proposal.operation == .copy ? .copy : .move
        return .gap(badge, stackCount: app.simulator.stack.count, aspectRatio: app.stackAspectRatio ?? 1.5)
    }
}

extension Narrator {
    /// At the prompt, shows the open gallery around a cell, or around the latest change.
    package func strip(of app: App, around cell: Int? = nil) {
        send(
            .strip { columns in
                let scene = Scene(app)
                return scene.strip(around: cell ?? scene.focus, columns: columns)
            })
    }
}
