/// The items of one view that are in the stack. It holds them by identity, and finds them again after a change.
struct LiftedItems<Item: Hashable> {
    private var items: [Item] = []
    private var knownPositions: [DataSourceIndex?] = []
    /// Where in the two lists above each position is.
    private var numbers: [DataSourceIndex: Int] = [:]
    /// The revision of the content for which the positions hold.
    private var revision: Int = 0
    /// A running count, so that adding many items over one gap does not count them all again each time.
    private var tally: (index: DataSourceIndex, examined: Int, before: Int)?

    /// Returns the item's place in the list. A cell that is lifted twice is listed once.
    mutating func add(_ index: DataSourceIndex, in content: Content<Item>) -> Int? {
        guard let item = content.item(at: index) else { return nil }
        catchUp(with: content)
        if let number = numbers[index] { return number }
        numbers[index] = items.count
        items.append(item)
        knownPositions.append(index)
        return items.count - 1
    }

    mutating func positions(in content: Content<Item>) -> [DataSourceIndex?] {
        catchUp(with: content)
        return knownPositions
    }

    mutating func count(before index: DataSourceIndex, in content: Content<Item>) -> Int {
        let positions = positions(in: content)
        var (examined, before) = (0, 0)
        if let tally, tally.index == index { (examined, before) = (tally.examined, tally.before) }
        for case let position? in positions[examined...] where position.section == index.section && position < index {
            before += 1
        }
        tally = (index, positions.count, before)
        return before
    }

    private mutating func catchUp(with content: Content<Item>) {
        guard revision != content.revision else { return }
        (revision, tally) = (content.revision, nil)
        guard !items.isEmpty else { return }
        var found: [Item: DataSourceIndex] = [:]
        for index in content.indices(where: Set(items).contains) {
            found[content.shown[index.section][index.item]] = index
        }
        knownPositions = items.map { found.removeValue(forKey: $0) }
        numbers = [:]
        for case (let number, let position?) in knownPositions.enumerated() { numbers[position] = number }
    }
}
