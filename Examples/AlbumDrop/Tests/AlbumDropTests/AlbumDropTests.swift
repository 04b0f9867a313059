import DragDrop
import Testing

@testable import AlbumDrop

func makeView(of album: Album) -> CollectionView<Photo> {
    let view = CollectionView("Album", items: { album.photos })
    view.dragSource = AlbumSource(album: album)
    view.dropReceiver = AlbumReceiver(album: album)
    return view
}

func outsideItem(_ name: String) -> Drag.Item {
    Drag.Item(itemProvider: ItemProvider().offering(Photo.self) { Photo(name: name) })
}

@Test func severalPhotosLandTogether() throws {
    let simulator = Simulator()
    let album = Album("A", "B", "C", "D", "E")
    let view = makeView(of: album)
    try simulator.lift(at: 0, in: view)
    try simulator.tapAdd(at: 2, in: view)
    try simulator.hover(.at(3), over: view)
    try simulator.drop()
    #expect(album.photos.map(\.name) == ["B", "D", "E", "A", "C"])
}

@Test func loadsMayEndInAnyOrder() throws {
    struct Offline: Error {}
    let simulator = Simulator()
    let album = Album("A", "B")
    let view = makeView(of: album)
    try simulator.beginDrag(fromAnotherApp: ["X", "Y", "Z"].map(outsideItem))
    try simulator.hover(.after(0), over: view)
    let transfers = try simulator.drop().transfers
    #expect(view.numberOfCells() == 5)

    try simulator.deliver(transfers[2])
    try simulator.fail(transfers[1], with: Offline())
    try simulator.deliver(transfers[0])
    #expect(album.photos.map(\.name) == ["A", "X", "Z", "B"])
}

@Test func aDropPastTheLastPhotoIsClamped() throws {
    let simulator = Simulator()
    let album = Album("A", "B", "C")
    let view = makeView(of: album)
    try simulator.lift(at: 0, in: view)
    #expect(try !simulator.tapAdd(at: 0, in: view))
    try simulator.hover(.end(), over: view)
    try simulator.drop()
    #expect(album.photos.map(\.name) == ["B", "C", "A"])
}

@Test func anotherAlbumGetsOneCopyAtOnce() throws {
    let simulator = Simulator()
    let trip = Album("A", "B")
    let best = Album("C")
    for _ in 1...2 {
        try simulator.lift(at: 1, in: makeView(of: trip))
        try simulator.hover(.at(0), over: makeView(of: best))
        #expect(try simulator.drop().transfers.isEmpty)
    }
    #expect(best.photos.map(\.name) == ["B", "C"] && trip.photos.count == 2)
}

@Test func textIsOfNoInterest() throws {
    let simulator = Simulator()
    try simulator.beginDrag(fromAnotherApp: [Drag.Item(itemProvider: ItemProvider().offering(String.self) { "Hi" })])
    try simulator.hover(.at(0), over: makeView(of: Album("A")))
    #expect(try simulator.drop().refusal == .cannotHandle)
    #expect(simulator.trace.map(\.callback) == [.canHandle])
}
