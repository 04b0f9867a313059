/// The items of one view that are in the stack. It holds them by identity, and finds them again after a change.
struct LiftedItems<Item: Hashable> {
    private var items: [Item] = []
    private var knownPositions: [DataSourceIndex?] = []
    private var isStale: Bool = false
    /// A running count, so that adding many items over one gap does not count them all again each time.
    private var tally: (index: DataSourceIndex, examined: Int, before: Int)?

    mutating func append(_ item: Item, at index: DataSourceIndex) {
        items.append(item)
        knownPositions.append(index)
    }

    mutating func viewDidChange() {
        isStale = !items.isEmpty
        tally = nil
    }

    mutating func positions(in sections: [[Item]]) -> [DataSourceIndex?] {
        guard isStale else { return knownPositions }
        var found: [Item: DataSourceIndex] = [:]
        let wanted = Set(items)
        for (section, shown) in sections.enumerated() {
            for (index, item) in shown.enumerated() where wanted.contains(item) {
                found[item] = DataSourceIndex(item: index, section: section)
            }
        }
        knownPositions = items.map { found[$0] }
        isStale = false
        return knownPositions
    }

    mutating func count(before index: DataSourceIndex, in sections: [[Item]]) -> Int {
        let positions = positions(in: sections)
        var (examined, before) = (0, 0)
        if let tally, tally.index == index { (examined, before) = (tally.examined, tally.before) }
        for case let position? in positions[examined...] where position.section == index.section && position < index {
            before += 1
        }
        tally = (index, positions.count, before)
        return before
    }
}
