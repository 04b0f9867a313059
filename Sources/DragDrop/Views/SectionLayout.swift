/// The identity of one placeholder. Transfers' numbers are used again; these are not.
final class Slot {
    let transfer: Transfer
    let section: Int

    init(for transfer: Transfer, section: Int) {
        self.transfer = transfer
        self.section = section
    }
}

/// A place between two cells, told by what comes before it.
struct Gap: Equatable {
    var items: Int
    var placeholders: Int

    var cells: Int { items + placeholders }
}

/// Where the placeholders of one section stand among its items: the arithmetic between the two index spaces.
///
/// A placeholder's *rank* is its position among the placeholders.
struct SectionLayout {
    private struct Entry {
        let slot: Slot
        /// Counted from the end, so that loads which end in order touch no other entry.
        var itemsAfter: Int
    }

    private(set) var itemCount: Int
    private var entries: ArraySlice<Entry> = []
    /// The place under the finger. It stays between the same cells, whatever comes and goes.
    var finger: Gap?

    init(itemCount: Int) {
        self.itemCount = itemCount
    }

    var placeholderCount: Int { entries.count }
    var cellCount: Int { itemCount + entries.count }

    func slot(ranked rank: Int) -> Slot { entries[entries.startIndex + rank].slot }
    func rank(of slot: Slot) -> Int? { entries.firstIndex { $0.slot === slot }.map { $0 - entries.startIndex } }
    func itemsBefore(rank: Int) -> Int { itemCount - entries[entries.startIndex + rank].itemsAfter }
    func placeholdersBefore(item: Int) -> Int { partition(entries.count) { itemsBefore(rank: $0) <= item } }
    func cell(ofItem item: Int) -> Int { item + placeholdersBefore(item: item) }

    func gap(beforeCell cell: Int) -> Gap {
        let placeholders = partition(entries.count) { itemsBefore(rank: $0) + $0 < cell }
        return Gap(items: cell - placeholders, placeholders: placeholders)
    }

    /// The placeholder in a cell, if that is what the cell holds.
    func slot(inCell cell: Int) -> Slot? {
        let gap = gap(beforeCell: cell)
        let isNext = gap.placeholders < entries.count && itemsBefore(rank: gap.placeholders) == gap.items
        return isNext ? slot(ranked: gap.placeholders) : nil
    }

    /// Puts a placeholder before `item`, as near the finger as it can, and moves the finger past it.
    mutating func insert(_ slot: Slot, beforeItem item: Int) {
        let (first, last) = (placeholdersBefore(item: item - 1), placeholdersBefore(item: item))
        let rank = min(max(finger?.placeholders ?? last, first), last)
        entries.insert(Entry(slot: slot, itemsAfter: itemCount - item), at: entries.startIndex + rank)
        if let gap = finger { finger?.placeholders = max(gap.placeholders, rank) + 1 }
    }

    /// Takes a placeholder away, leaving an item in its place or nothing.
    mutating func remove(rank: Int, becomingItem: Bool) {
        let added = becomingItem ? 1 : 0
        for index in (entries.startIndex..<entries.startIndex + rank).reversed() {
            entries[index + 1] = Entry(slot: entries[index].slot, itemsAfter: entries[index].itemsAfter + added)
        }
        entries.removeFirst()
        itemCount += added
        if let gap = finger, rank < gap.placeholders {
            finger = Gap(items: gap.items + added, placeholders: gap.placeholders - 1)
        }
    }

    /// Follows a batch, both lists ascending. Where placeholders stand just where an item goes, `preferredRank`
    /// says how many should come before the insertion of that number.
    mutating func update(deleting deletions: [Int], inserting insertions: [Int], preferredRank: (Int) -> Int) {
        func surviving(_ items: Int) -> Int { items - partition(deletions.count) { deletions[$0] < items } }
        let before = (0..<entries.count).map { surviving(itemsBefore(rank: $0)) }
        var ranks: [Int] = []
        for (number, index) in insertions.enumerated() where !before.isEmpty {
            let first = partition(before.count) { before[$0] < index - number }
            let last = partition(before.count) { before[$0] <= index - number }
            ranks.append(min(max(preferredRank(number), ranks.last ?? 0, first), last))
        }
        if let gap = finger {
            let items = surviving(gap.items)
            let insertedBefore = partition(insertions.count) {
                (insertions[$0] - $0, ranks.isEmpty ? 0 : ranks[$0]) < (items, gap.placeholders)
            }
            finger?.items = items + insertedBefore
        }
        itemCount += insertions.count - deletions.count
        for rank in before.indices {
            let insertedBefore = partition(ranks.count) { ranks[$0] <= rank }
            entries[entries.startIndex + rank].itemsAfter = itemCount - before[rank] - insertedBefore
        }
    }
}

/// How many of `0..<count` satisfy a condition that holds up to some point and never after.
private func partition(_ count: Int, _ isBefore: (Int) -> Bool) -> Int {
    var (low, high) = (0, count)
    while low < high {
        let middle = (low + high) / 2
        if isBefore(middle) { low = middle + 1 } else { high = middle }
    }
    return low
}
