/// What a collection view shows, and how it follows its data source: by a batch, a commit or a reload.
final class Content<Item: Hashable> {
    let layout: Layout = Layout()
    private(set) var shown: [[Item]] = []
    /// Goes up with every change to the items, so that an index worked out earlier can be told to be stale.
    private(set) var revision: Int = 0

    private let dataSource: () -> [[Item]]
    /// The placeholder that came before each item deleted during a load, so that an undo puts it back on that side.
    private var formerNeighbours: [Item: Slot] = [:]

    init(dataSource: @escaping () -> [[Item]]) {
        self.dataSource = dataSource
        reload()
    }

    /// The item at an index that the layout has.
    subscript(index: DataSourceIndex) -> Item { shown[index.section][index.item] }

    /// The indices of the items that satisfy a condition, in screen order.
    func indices(where isWanted: (Item) -> Bool) -> [DataSourceIndex] {
        shown.enumerated().flatMap { section, items in
            items.indices.filter { isWanted(items[$0]) }.map { DataSourceIndex(item: $0, section: section) }
        }
    }

    func reload() {
        let model = dataSource()
        let finger = layout.finger.flatMap { section, gap -> (section: Int, gap: Gap)? in
            guard model.indices.contains(section) else { return nil }
            let survivor = shown[section].dropFirst(gap.items).first(where: Set(model[section]).contains)
            let next = survivor.flatMap(model[section].firstIndex) ?? model[section].count
            return (section, Gap(items: next, placeholders: 0))
        }
        shown = model
        layout.sections = model.map { SectionLayout(itemCount: $0.count) }
        layout.finger = finger
        formerNeighbours = [:]
        revision += 1
    }

    func update(
        deleting deletions: [DataSourceIndex], inserting insertions: [DataSourceIndex],
        by updateModel: () throws -> Void
    ) throws {
        let batches = try recovering { try Batch.split(deleting: deletions, inserting: insertions, in: layout) }
        let model = try model(after: batches, by: updateModel)
        for batch in batches {
            place(batch, showing: model[batch.section])
            batch.apply(to: &shown[batch.section], from: model[batch.section])
        }
        revision += 1
    }

    /// Returns false if the placeholder is gone.
    func commit(_ slot: Slot, by updateModel: (DataSourceIndex) throws -> Void) throws -> Bool {
        guard let index = layout.place(of: slot)?.index else { return false }
        let batches = try Batch.split(deleting: [], inserting: [index], in: layout)
        let model = try model(after: batches) { try updateModel(index) }
        guard let rank = layout.place(of: slot)?.rank else {
            reload()
            throw DragDropError(.inconsistentUpdate, "\(slot.transfer) was deleted while it was being committed")
        }
        layout.sections[index.section].remove(rank: rank, becomingItem: true)
        shown[index.section].insert(model[index.section][index.item], at: index.item)
        revision += 1
        return true
    }

    /// Lets the app change its model, and checks that the result is what the batches said it would be.
    private func model(after batches: [Batch], by updateModel: () throws -> Void) throws -> [[Item]] {
        let before = revision
        try updateModel()
        let model = dataSource()
        try recovering {
            guard revision == before else {
                throw DragDropError(.inconsistentUpdate, "the view was updated again in the middle of an update")
            }
            guard model.count == batches.count else {
                throw DragDropError(
                    .inconsistentUpdate,
                    "invalid number of sections: \(batches.count) before the update and \(model.count) after it")
            }
            for batch in batches { try batch.checkCount(model[batch.section].count) }
        }
        return model
    }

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

    /// Where UIKit would crash, starts again from the data source, so that the caller can go on.
    private func recovering<Value>(_ check: () throws -> Value) throws -> Value {
        do {
            return try check()
        } catch {
            reload()
            throw error
        }
    }
}
