/// A collection view without a screen: it shows a data source's items, and placeholders among them.
///
///     let view = CollectionView("Photos", items: { album.photos })
///     view.dropReceiver = AlbumReceiver(album)
///
/// As with a diffable data source, `Item` is an item's identity, and no two in a view should be equal.
/// The view learns of a change only through a batch update, a committed placeholder or ``reloadData()``.
public final class CollectionView<Item: Hashable>: SimulatedView {
    /// What one cell shows.
    public enum Cell: Hashable {
        /// An item of the data source.
        case item(Item)
        /// A place held for an item that is still loading.
        case placeholder(Transfer)
    }

    /// The selected items. Lifting one lifts them all; the end of a drag that touched the view clears them.
    public var selection: Set<Item> = []

    let layout: Layout = Layout()
    private let dataSource: () -> [[Item]]
    private var shown: [[Item]] = []
    private var lifted: LiftedItems<Item> = LiftedItems()
    /// The placeholder that came before each item deleted during a load, so that an undo puts it back on that side.
    private var formerNeighbours: [Item: Slot] = [:]

    /// Makes a view of a data source with sections. The closure is called whenever UIKit would ask the data source.
    public init(_ name: String, sections: @escaping () -> [[Item]]) {
        dataSource = sections
        super.init(name: name, dragSource: nil, dropReceiver: nil)
        reloadData()
    }

    /// Makes a view of a data source with one section.
    public convenience init(_ name: String, items: @escaping () -> [Item]) {
        self.init(name, sections: { [items()] })
    }

    // MARK: Looking

    /// The cells of a section as they stand on screen. A section that does not exist has none.
    public func cells(inSection section: Int = 0) -> [Cell] {
        (0..<numberOfCells(inSection: section)).compactMap { cell(at: PresentationIndex(item: $0, section: section)) }
    }

    /// How many cells a section has, placeholders included.
    public func numberOfCells(inSection section: Int = 0) -> Int {
        shown.indices.contains(section) ? layout.sections[section].cellCount : 0
    }

    /// The cell at an index, if there is one.
    public func cell(at index: PresentationIndex) -> Cell? {
        guard let section = try? layout.section(containing: index) else { return nil }
        if let slot = section.slot(inCell: index.item) { return .placeholder(slot.transfer) }
        return .item(shown[index.section][section.gap(beforeCell: index.item).items])
    }

    /// The data source's index for a cell, unless it is a placeholder or does not exist.
    public func dataSourceIndex(for index: PresentationIndex) -> DataSourceIndex? {
        try? layout.dataSourceIndex(for: index)
    }

    /// The cell that shows an item of the data source, if there is such an item.
    public func presentationIndex(for index: DataSourceIndex) -> PresentationIndex? {
        let exists = shown.indices.contains(index.section) && shown[index.section].indices.contains(index.item)
        return exists ? layout.presentationIndex(for: index) : nil
    }

    /// The cells whose items are in the stack, in the order picked up. They stay in place until the drop.
    public var liftedCells: [PresentationIndex] { liftedPositions.compactMap { $0.map(layout.presentationIndex) } }

    /// The cell before which a gap is open under the finger. It may be one past the last.
    public var gap: PresentationIndex? {
        layout.showsGap ? layout.finger.map { PresentationIndex(item: $0.gap.cells, section: $0.section) } : nil
    }

    // MARK: Updating

    /// Changes the data source in `updateModel`, and the view with it. Placeholders keep their places.
    ///
    /// Deletions count in the old order and insertions in the new. If `updateModel` throws, the view stays as it was.
    /// - Throws: ``DragDropError/Code/inconsistentUpdate`` where UIKit would crash: for an index that does not exist,
    ///   or unless the data source ends up with as many items as before, plus those inserted, less those deleted.
    public func performBatchUpdates(
        deleting deletions: [DataSourceIndex] = [], inserting insertions: [DataSourceIndex] = [],
        updateModel: () throws -> Void = {}
    ) throws {
        recorder?.note(.batch(view: name, deleting: deletions, inserting: insertions))
        let batches = try recovering { try Batch.split(deleting: deletions, inserting: insertions, in: layout) }
        try updateModel()
        let model = try checkedModel(after: batches)
        for batch in batches {
            place(batch, showing: model[batch.section])
            batch.apply(to: &shown[batch.section], from: model[batch.section])
        }
        lifted.viewDidChange()
    }

    /// Shows the data source afresh. Placeholders are discarded, and committing one of them then returns false.
    public func reloadData() {
        recorder?.note(.reload(view: name))
        let afterFinger = layout.finger.map { (section: $0.section, items: shown[$0.section].dropFirst($0.gap.items)) }
        shown = dataSource()
        layout.sections = shown.map { SectionLayout(itemCount: $0.count) }
        if let (section, following) = afterFinger, shown.indices.contains(section) {
            let next = following.first(where: Set(shown[section]).contains).flatMap(shown[section].firstIndex)
            layout.finger = (section, Gap(items: next ?? shown[section].count, placeholders: 0))
        }
        formerNeighbours = [:]
        lifted.viewDidChange()
    }

    override var grid: (any CellGrid)? { self }

    /// Moves the placeholders of a section to where a batch leaves them.
    private func place(_ batch: Batch, showing model: [Item]) {
        var preferredRanks: [Int] = []
        if layout.sections[batch.section].placeholderCount > 0 {
            let section = layout.sections[batch.section]
            let ranks = Dictionary(
                uniqueKeysWithValues: (0..<section.placeholderCount).map {
                    (ObjectIdentifier(section.slot(ranked: $0)), $0 + 1)
                })
            preferredRanks = batch.insertions.map { index in
                if layout.isLanding, let finger = section.finger { return finger.placeholders }
                return formerNeighbours[model[index]].flatMap { ranks[ObjectIdentifier($0)] } ?? 0
            }
            for index in batch.deletions {
                let rank = section.placeholdersBefore(item: index)
                formerNeighbours[shown[batch.section][index]] = rank > 0 ? section.slot(ranked: rank - 1) : nil
            }
        } else if !formerNeighbours.isEmpty, !layout.hasPlaceholders {
            formerNeighbours = [:]
        }
        layout.sections[batch.section].update(deleting: batch.deletions, inserting: batch.insertions) {
            preferredRanks[$0]
        }
    }

    private func checkedModel(after batches: [Batch]) throws -> [[Item]] {
        let model = dataSource()
        try recovering {
            guard batches.map(\.oldCount) == layout.sections.map(\.itemCount) else {
                throw DragDropError(.inconsistentUpdate, "the view was updated again in the middle of an update")
            }
            guard model.count == batches.count else {
                throw DragDropError(.inconsistentUpdate, "\(batches.count) sections became \(model.count) in an update")
            }
            for batch in batches { try batch.checkCount(model[batch.section].count) }
        }
        return model
    }

    /// Where UIKit would crash, starts again from the data source, so that the caller can go on.
    private func recovering<Value>(_ check: () throws -> Value) throws -> Value {
        do {
            return try check()
        } catch {
            let trace = recorder.take()
            reloadData()
            recorder = trace
            throw error
        }
    }
}

extension CollectionView: CellGrid {
    func selection(around index: DataSourceIndex) -> [DataSourceIndex]? {
        guard !selection.isEmpty, selection.contains(shown[index.section][index.item]) else { return nil }
        return shown.enumerated().flatMap { section, items in
            items.indices.filter { selection.contains(items[$0]) }.map { DataSourceIndex(item: $0, section: section) }
        }
    }

    func select(_ index: DataSourceIndex) {
        if let item = item(at: index) { selection.insert(item) }
    }

    func lift(_ index: DataSourceIndex) {
        if let item = item(at: index) { lifted.append(item, at: index) }
    }

    var liftedPositions: [DataSourceIndex?] { lifted.positions(in: shown) }

    func liftedCount(before index: DataSourceIndex) -> Int { lifted.count(before: index, in: shown) }

    func dragDidEnd() {
        lifted = LiftedItems()
        if !selection.isEmpty { selection = [] }
        layout.finger = nil
    }

    func commit(_ slot: Slot, updateModel: (DataSourceIndex) throws -> Void) throws -> Bool {
        guard let (rank, index, _) = layout.place(of: slot) else { return false }
        let batches = try Batch.split(deleting: [], inserting: [index], in: layout)
        try updateModel(index)
        let model = try checkedModel(after: batches)
        try recovering {
            guard layout.place(of: slot)?.rank == rank else {
                throw DragDropError(.inconsistentUpdate, "the placeholders changed while one was being committed")
            }
        }
        layout.sections[index.section].remove(rank: rank, becomingItem: true)
        shown[index.section].insert(model[index.section][index.item], at: index.item)
        lifted.viewDidChange()
        return true
    }

    /// A delegate may have changed the view since the index was worked out.
    private func item(at index: DataSourceIndex) -> Item? {
        presentationIndex(for: index) == nil ? nil : shown[index.section][index.item]
    }
}

extension CollectionView.Cell: Sendable where Item: Sendable {}

extension CollectionView.Cell: CustomStringConvertible {
    /// The item's own description, or the placeholder's name, such as `p1`.
    public var description: String {
        switch self {
        case .item(let item): String(describing: item)
        case .placeholder(let transfer): transfer.description
        }
    }
}
