/// Says where one item stands now, however the view has changed since, or nil once the item has gone.
typealias Bookmark = () -> DataSourceIndex?

/// What the simulator needs of a collection view, whatever its items are.
protocol CellGrid: AnyObject {
    var layout: Layout { get }

    /// Keeps hold of an item across a call to a delegate, which may change the view.
    func bookmark(_ index: DataSourceIndex) -> Bookmark
    /// The other selected items in screen order, if the one at `index` is selected.
    func selection(besides index: DataSourceIndex) -> [Bookmark]
    func select(_ index: DataSourceIndex)
    func deselectAll()

    /// Notes that an item is in the stack, and returns its place in ``liftedPositions``.
    func lift(_ index: DataSourceIndex) -> Int?
    /// Where each lifted item stands now, in the order lifted. One that has gone is nil.
    var liftedPositions: [DataSourceIndex?] { get }
    /// How many lifted items stand before `index` in its section.
    func liftedCount(before index: DataSourceIndex) -> Int
    func forgetDrag()

    func performBatchUpdates(
        deleting deletions: [DataSourceIndex], inserting insertions: [DataSourceIndex], updateModel: () throws -> Void
    ) throws
    /// Returns false if the placeholder is gone.
    func commit(_ slot: Slot, updateModel: (DataSourceIndex) throws -> Void) throws -> Bool
    func reloadData()
}

extension CollectionView: CellGrid {
    var layout: Layout { content.layout }

    func bookmark(_ index: DataSourceIndex) -> Bookmark {
        guard let item = content.item(at: index) else { return { nil } }
        return { [content] in content.item(at: index) == item ? index : content.indices { $0 == item }.first }
    }

    func selection(besides index: DataSourceIndex) -> [Bookmark] {
        guard !selection.isEmpty, let item = content.item(at: index), selection.contains(item) else { return [] }
        return content.indices(where: selection.contains).filter { $0 != index }.map(bookmark)
    }

    func select(_ index: DataSourceIndex) {
        if let item = content.item(at: index) { selection.insert(item) }
    }

    func deselectAll() {
        if !selection.isEmpty { selection = [] }
    }

    func lift(_ index: DataSourceIndex) -> Int? { lifted.add(index, in: content) }

    var liftedPositions: [DataSourceIndex?] { lifted.positions(in: content) }

    func liftedCount(before index: DataSourceIndex) -> Int { lifted.count(before: index, in: content) }

    func forgetDrag() {
        lifted = LiftedItems()
        layout.finger = nil
    }

    func commit(_ slot: Slot, updateModel: (DataSourceIndex) throws -> Void) throws -> Bool {
        try content.commit(slot, by: updateModel)
    }
}
