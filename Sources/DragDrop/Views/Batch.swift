/// One section's part of a batch update, checked as UIKit checks it.
struct Batch {
    let section: Int
    let oldCount: Int
    /// Ascending, in the old order.
    let deletions: [Int]
    /// Ascending, in the new order.
    let insertions: [Int]

    var newCount: Int { oldCount - deletions.count + insertions.count }

    /// Splits an update by section, and checks every index in it.
    static func split(
        deleting deletions: [DataSourceIndex], inserting insertions: [DataSourceIndex], in layout: Layout
    ) throws(DragDropError) -> [Batch] {
        var batches: [Batch] = []
        for section in layout.sections.indices {
            batches.append(
                Batch(
                    section: section, oldCount: layout.sections[section].itemCount,
                    deletions: items(of: deletions, in: section), insertions: items(of: insertions, in: section)))
        }
        let placed = batches.reduce(0) { $0 + $1.deletions.count + $1.insertions.count }
        guard placed == deletions.count + insertions.count else {
            throw DragDropError(.inconsistentUpdate, "the update names a section that does not exist")
        }
        for batch in batches {
            try batch.check(batch.deletions, "delete", among: batch.oldCount, "before")
            try batch.check(batch.insertions, "insert", among: batch.newCount, "after")
        }
        return batches
    }

    func checkCount(_ count: Int) throws(DragDropError) {
        guard count != newCount else { return }
        throw DragDropError(
            .inconsistentUpdate,
            "invalid number of items in section \(section): the data source has \(count) after the update, but "
                + "\(oldCount) before + \(insertions.count) inserted - \(deletions.count) deleted is \(newCount)")
    }

    /// Changes the view's items. As in UIKit, only inserted cells ask the data source what they show.
    func apply<Item>(to items: inout [Item], from model: [Item]) {
        if deletions.count == 1, insertions.count == 1 {
            return Batch.replace(itemAt: deletions[0], by: model[insertions[0]], at: insertions[0], in: &items)
        }
        // Shifting the array for each item is quickest for a few; for more, one pass rebuilds it.
        if deletions.count + insertions.count <= 16 {
            for index in deletions.reversed() { items.remove(at: index) }
            for index in insertions { items.insert(model[index], at: index) }
            return
        }
        var (toDelete, toInsert, old) = (deletions[...], insertions[...], 0)
        items = (0..<newCount).map { index in
            if toInsert.first == index { return model[toInsert.removeFirst()] }
            while toDelete.first == old { old = toDelete.removeFirst() + 1 }
            old += 1
            return items[old - 1]
        }
    }

    /// Shifts only the items between the two places, where removing and inserting would shift all that follow, twice.
    private static func replace<Item>(itemAt old: Int, by item: Item, at new: Int, in items: inout [Item]) {
        items.withUnsafeMutableBufferPointer { buffer in
            guard let start = buffer.baseAddress else { return }
            (start + old).deinitialize(count: 1)
            if old < new {
                (start + old).moveInitialize(from: start + old + 1, count: new - old)
            } else {
                (start + new + 1).moveInitialize(from: start + new, count: old - new)
            }
            (start + new).initialize(to: item)
        }
    }

    private static func items(of indices: [DataSourceIndex], in section: Int) -> [Int] {
        var items: [Int] = []
        for index in indices where index.section == section { items.append(index.item) }
        if items.count > 1 { items.sort() }
        return items
    }

    private func check(_ items: [Int], _ verb: String, among count: Int, _ moment: String) throws(DragDropError) {
        var previous = -1
        for item in items {
            guard item >= 0, item < count else {
                throw DragDropError(
                    .inconsistentUpdate,
                    "cannot \(verb) item \(item): section \(section) has \(counted(count)) \(moment) the update "
                        + "(\(oldCount) before + \(insertions.count) inserted - \(deletions.count) deleted)")
            }
            guard item != previous else {
                throw DragDropError(.inconsistentUpdate, "cannot \(verb) item \(item) of section \(section) twice")
            }
            previous = item
        }
    }
}
