import GalleryModel
import Testing

struct TrashTests {
    func items(_ numbers: Range<Int>) -> [Trash.Item] {
        numbers.map { Trash.Item(Sample(name: "s\($0)").image, gallery: "Main", index: $0, time: $0) }
    }

    @Test func itKeepsTheNewestAndUndoBringsBackThoseThatWent() throws {
        var library = Library(trash: Trash(items: items(0..<9_999)))
        let edits = try library.apply([.trash(library.trash.adding(items(9_999..<10_002)))])
        #expect(library.trash.items.map(\.time) == Array(2..<10_002))
        try library.apply(edits.map(\.inverse))
        #expect(library.trash.items.map(\.time) == Array(0..<9_999))
    }

    @Test func itFollowsARename() throws {
        var library = Library(trash: Trash(items: items(0..<1)))
        try library.apply([.rename(gallery: 0, from: "Main", to: "Trip")])
        #expect(library.trash.items.map(\.gallery) == ["Trip"])
    }

    @Test func aChangeMadeForAnotherTrashTakesOnlyItsOwnItems() throws {
        var change = Trash(items: items(0..<4)).removing(at: [0, 2])
        change.inserted = [Trash.Placement(items(7..<8)[0], at: 50)]
        var library = Library(trash: Trash(items: items(1..<4)))
        try library.apply([.trash(change)])
        #expect(library.trash.items.map(\.time) == [1, 3, 7])
    }
}
