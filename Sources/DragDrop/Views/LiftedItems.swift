/// The items of one view that are in the stack. It holds them by identity, and finds them again after a change.
final class LiftedItems<Item: Hashable> {
    private let content: Content<Item>
    private var items: [Item] = []
    private var knownPositions: [DataSourceIndex?] = []
    /// Where in the two lists above each position is.
    private var numbers: [DataSourceIndex: Int] = [:]
    /// The revision of the content for which the positions hold.
    private var revision: Int = 0
    /// A running count, so that adding many items over one gap does not count them all again each time.
    private var tally: (index: DataSourceIndex, examined: Int, before: Int)?

    init(in content: Content<Item>) {
        self.content = content
    }

    /// Returns the item's place in the list. A cell that is lifted twice is listed once.
    func add(_ index: DataSourceIndex) -> Int? {
        guard content.layout.hasItem(at: index) else { return nil }
        catchUp()
        if let number = numbers[index] { return number }
        numbers[index] = knownPositions.count
        items.append(content[index])
        knownPositions.append(index)
        return knownPositions.count - 1
    }

    var positions: [DataSourceIndex?] {
        catchUp()
        return knownPositions
    }

    func count(before index: DataSourceIndex) -> Int {
        let positions = positions
        var (examined, before) = (0, 0)
        if let tally, tally.index == index { (examined, before) = (tally.examined, tally.before) }
        for case let position? in positions[examined...] where position.section == index.section && position < index {
            before += 1
        }
        tally = (index, positions.count, before)
        return before
    }

    func removeAll() {
        guard !knownPositions.isEmpty else { return }
        (items, knownPositions, numbers, tally) = ([], [], [:], nil)
    }

    private func catchUp() {
        guard revision != content.revision else { return }
        (revision, tally) = (content.revision, nil)
        guard !knownPositions.isEmpty else { return }
        var found: [Item: DataSourceIndex] = [:]
        for index in content.indices(where: Set(items).contains) {
            found[content[index]] = index
        }
        knownPositions = items.map { found.removeValue(forKey: $0) }
        numbers = [:]
        for case (let number, let position?) in knownPositions.enumerated() { numbers[position] = number }
    }
}
