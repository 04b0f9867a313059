/// A change to a list of images, counted as a collection view counts a batch: what leaves by its old position,
/// what comes by its new one.
package struct Changeset: Sendable {
    package struct Placement: Sendable {
        package var index: Int
        package var image: Image

        package init(_ image: Image, at index: Int) {
            self.index = index
            self.image = image
        }
    }

    package struct Move: Equatable, Sendable {
        package var from: Int
        package var to: Int

        package init(from: Int, to: Int) {
            self.from = from
            self.to = to
        }
    }

    /// In ascending order.
    package private(set) var removed: [Placement]
    /// In ascending order.
    package private(set) var inserted: [Placement]
    package private(set) var moved: [Move]

    package init(removed: [Placement] = [], inserted: [Placement] = [], moved: [Move] = []) {
        self.removed = removed.count > 1 ? removed.sorted { $0.index < $1.index } : removed
        self.inserted = inserted.count > 1 ? inserted.sorted { $0.index < $1.index } : inserted
        self.moved = moved
    }

    package var inverse: Changeset {
        Changeset(removed: inserted, inserted: removed, moved: moved.map { Move(from: $0.to, to: $0.from) })
    }

    package var changesNothing: Bool { removed.isEmpty && inserted.isEmpty && moved.allSatisfy { $0.from == $0.to } }

    /// The old positions of all that leaves or moves.
    package var departures: [Int] { removed.reduce(into: moved.map(\.from)) { $0.append($1.index) } }
    /// The new positions of all that comes or moves.
    package var arrivals: [Int] { inserted.reduce(into: moved.map(\.to)) { $0.append($1.index) } }

    /// Takes in an insertion that was made straight after this change.
    package mutating func absorb(_ insertion: Placement) {
        var place = inserted.count
        while place > 0, inserted[place - 1].index >= insertion.index {
            place -= 1
            inserted[place].index &+= 1
        }
        inserted.insert(insertion, at: place)
        for index in moved.indices where moved[index].to >= insertion.index { moved[index].to &+= 1 }
    }

    /// The change with the very images that it would remove, or nil if it was not made for this list.
    func checked(against images: [Image]) -> Changeset? {
        guard Changeset.areDistinct(departures, below: images.count),
            Changeset.areDistinct(arrivals, below: images.count - removed.count + inserted.count),
            removed.allSatisfy({ images[$0.index].url == $0.image.url })
        else { return nil }
        var result = self
        for index in removed.indices { result.removed[index].image = images[removed[index].index] }
        return result
    }

    func apply(to images: inout [Image]) {
        if let move = onlyMove { return images.move(move) }
        var coming = moved.map { Placement(images[$0.from], at: $0.to) }
        coming += inserted
        coming.sort { $0.index < $1.index }
        let leaving = departures.sorted()

        // Shifting the array for each image is quickest for a few; for more, one pass rebuilds it.
        if leaving.count + coming.count <= 16 {
            for index in leaving.reversed() { images.remove(at: index) }
            for placement in coming { images.insert(placement.image, at: placement.index) }
            return
        }
        var result: [Image] = []
        result.reserveCapacity(images.count - leaving.count + coming.count)
        var (stillLeaving, stillComing) = (leaving[...], coming[...])
        for (index, image) in images.enumerated() {
            while stillComing.first?.index == result.count { result.append(stillComing.removeFirst().image) }
            if stillLeaving.first == index { stillLeaving.removeFirst() } else { result.append(image) }
        }
        images = result + stillComing.lazy.map(\.image)
    }

    private var onlyMove: Move? { moved.count == 1 && removed.isEmpty && inserted.isEmpty ? moved[0] : nil }

    private static func areDistinct(_ positions: [Int], below count: Int) -> Bool {
        guard positions.allSatisfy({ $0 >= 0 && $0 < count }) else { return false }
        guard positions.count > 1 else { return true }
        let sorted = positions.sorted()
        return zip(sorted, sorted.dropFirst()).allSatisfy { $0 != $1 }
    }
}

extension [Image] {
    /// Shifts only the images between the two places, where removing and inserting would shift all that follow, twice.
    fileprivate mutating func move(_ move: Changeset.Move) {
        let (from, to) = (move.from, move.to)
        withUnsafeMutableBufferPointer { images in
            let image = images.moveElement(from: from)
            let (source, target) = from < to ? (from + 1..<to + 1, from..<to) : (to..<from, to + 1..<from + 1)
            _ = images[target].moveInitialize(fromContentsOf: images[source])
            images.initializeElement(at: to, to: image)
        }
    }
}
