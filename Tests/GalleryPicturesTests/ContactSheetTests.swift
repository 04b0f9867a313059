import GalleryModel
import GallerySystem
import Testing

@testable import GalleryPictures

@Suite(.needsLibraries) struct ContactSheetTests {
    let studio: Studio

    init() throws { studio = try Studio() }

    func failure(_ images: [Image], libraries: PictureLibraries = PictureLibraries(), cancelled: Bool = false)
        -> ExportFailure?
    {
        #expect(throws: ExportFailure.self) {
            try ContactSheet.png(
                of: Gallery(name: "Trip", images: images), thumbnails: studio.thumbnails(with: libraries),
                cancellation: Cancellation { cancelled }
            ) { _ in }
        }
    }

    @Test func picturesStandInOrderOverTheirNames() throws {
        let images = [try studio.png("<b>&.png"), studio.image("gone.jpg").updated(aspectRatio: 3)]
        var steps: [Int] = []
        let (bytes, failures) = try ContactSheet.png(
            of: Gallery(name: "Trip", images: images), thumbnails: studio.thumbnails, cancellation: Cancellation()
        ) { steps.append($0) }
        #expect(steps == [1, 2])
        #expect(failures.map(\.name) == ["gone"])

        let sheet = try studio.decode(try studio.file("sheet.png", bytes), edge: 2000)
        #expect([sheet[168, 224], sheet[408, 224], sheet[168, 384], sheet[408, 384]] == Studio.card)
        #expect(sheet[798, 304] == 0xC0392B)
        #expect(sheet[540, 304] == .white)
        let inked = (48..<528).filter { x in (464..<517).contains { sheet[x, $0] != .white } }
        #expect(inked.count > 40, "the label is more than its number")
    }

    @Test func whatCannotBeDoneSaysWhy() {
        #expect(failure([sample("A")], cancelled: true)?.wasCancelled == true)
        #expect(failure([sample("A")], libraries: .none)?.message.contains("libgdk-pixbuf-2.0-0") == true)
        #expect(failure(Array(repeating: sample("A"), count: 20_000))?.message.contains("64 megapixels") == true)
    }
}
