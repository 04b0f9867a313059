/// Where the finger points in a view, and the destination that follows from it.
enum Aim {
    /// A place in both index spaces.
    typealias Destination = (index: DataSourceIndex, cell: PresentationIndex)

    /// Still over the cell that was lifted first.
    case origin
    /// Between cells: the view's layout keeps the place. `overshoot` is how far past what remains it was asked for.
    case gap(overshoot: Int)
    case cell(Bookmark)
    case emptySpace

    /// Throws unless the view has such a place.
    static func check(_ location: Drop.Location, in grid: any CellGrid) throws(DragDropError) {
        switch location.kind {
        case .at(let index):
            _ = try grid.layout.section(containing: index, orEnd: true)
        case .before(let cell), .after(let cell), .onto(let cell):
            _ = try grid.layout.section(containing: cell)
        case .end(let section):
            _ = try grid.layout.section(containing: PresentationIndex(item: 0, section: section), orEnd: true)
        case .emptySpace:
            break
        }
    }

    /// Points at a location. `moving` says whether the view's own lifted items would leave their places.
    init(_ location: Drop.Location, in grid: any CellGrid, moving: Bool) throws(DragDropError) {
        try Aim.check(location, in: grid)
        let layout = grid.layout
        var (section, cell) = (0, 0)
        switch location.kind {
        case .emptySpace:
            layout.finger = nil
            self = .emptySpace
            return
        case .onto(let index):
            layout.finger = nil
            self = try layout.dataSourceIndex(for: index).map { .cell(grid.bookmark($0)) } ?? .emptySpace
            return
        case .before(let index): (section, cell) = (index.section, index.item)
        case .after(let index): (section, cell) = (index.section, index.item + 1)
        case .end(let index): (section, cell) = (index, .max)
        case .at(let index):
            (section, cell) = (index.section, index.item)
            var leaving: [Int] = []
            for case let position? in moving ? grid.liftedPositions : [] where position.section == section {
                leaving.append(layout.sections[section].cell(ofItem: position.item))
            }
            if leaving.count > 1 { leaving.sort() }
            for lifted in leaving where lifted <= cell { cell += 1 }
        }
        let count = layout.sections[section].cellCount
        layout.finger = (section, layout.sections[section].gap(beforeCell: min(cell, count)))
        self = .gap(overshoot: max(0, cell - count))
    }

    /// The destination in both index spaces, as things stand now.
    func destination(in grid: any CellGrid, moving: Bool) -> Destination? {
        switch self {
        case .emptySpace:
            return nil
        case .origin:
            return (grid.liftedPositions.first ?? nil).map { ($0, grid.layout.presentationIndex(for: $0)) }
        case .cell(let bookmark):
            return bookmark().map { ($0, grid.layout.presentationIndex(for: $0)) }
        case .gap(let overshoot):
            guard let (section, gap) = grid.layout.finger else { return nil }
            let isAtEnd = gap.items == grid.layout.sections[section].itemCount
            let leaving = moving ? grid.liftedCount(before: DataSourceIndex(item: gap.items, section: section)) : 0
            let item = gap.items - leaving + (isAtEnd ? min(overshoot, leaving) : 0)
            return (
                DataSourceIndex(item: item, section: section),
                PresentationIndex(item: item + gap.placeholders, section: section)
            )
        }
    }
}
