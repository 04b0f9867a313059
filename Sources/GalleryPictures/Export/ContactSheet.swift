import GalleryModel
import GallerySystem
import GalleryText

/// A whole gallery in one picture.
package enum ContactSheet {
    /// The sheet, and the pictures that got an error tile on it.
    package static func png(
        of gallery: Gallery, thumbnails: Thumbnails, cancellation: Cancellation, progress: (_ done: Int) -> Void
    ) throws(ExportFailure) -> (bytes: [UInt8], failures: [(name: String, reason: String)]) {
        guard thumbnails.libraries.hasPixbuf() else { throw ExportFailure(NativeLibrary.pixbuf.message) }
        let plan = try SheetPlan(of: gallery)
        let images = gallery.images
        let pipeline = Pipeline(
            over: images.indices, downloads: images.contains(where: \.isOnTheWeb), cancellation: cancellation
        ) { index, cancellation in
            Result { () throws(PictureFailure) in
                let room = plan.slot(inRow: index / plan.layout.cellsPerRow)
                let size = room.fitting(aspectRatio: images[index].aspectRatio)
                let source = try thumbnails.open(images[index], cancellation: cancellation)
                let whole = try thumbnails.bitmap(of: source, for: size, cancellation: cancellation)
                return try whole.filling(room.fitting(aspectRatio: whole.size.aspectRatio))
            }
        }

        // What is left transparent comes out white.
        var sheet = Bitmap(size: plan.size)
        let title = Caption(text: gallery.name, number: nil, middle: plan.layout.width / 2, width: plan.layout.width)
        sheet.paste(Caption.strip([title], size: plan.titleSize), x: SheetPlan.margin, y: SheetPlan.margin / 2)
        var failures: [(name: String, reason: String)] = []
        var top = SheetPlan.margin + plan.titleSize.height
        for row in 0..<plan.rowCount {
            let slot = plan.slot(inRow: row)
            var captions: [Caption] = []
            for index in plan.layout.cells(inRow: row, of: images.count) {
                guard let result = pipeline.next() else { throw .cancelled }
                if case .failure(let failure) = result { failures.append((images[index].name, failure.reason)) }
                let picture = (try? result.get()) ?? errorTile(size: slot.fitting(aspectRatio: 1))
                let middle = plan.layout.offset(ofCell: index) + slot.width / 2
                sheet.paste(
                    picture, x: SheetPlan.margin + middle - picture.width / 2, y: top + slot.height - picture.height)
                captions.append(Caption(text: images[index].name, number: index, middle: middle, width: slot.width))
                progress(index + 1)
            }
            sheet.paste(Caption.strip(captions, size: plan.labelSize), x: SheetPlan.margin, y: top + slot.height)
            top += plan.height(ofRow: row)
        }
        do { return (try sheet.encoded(as: .png), failures) } catch { throw ExportFailure("the sheet " + error.reason) }
    }

    private static func errorTile(size: Size) -> Bitmap {
        var painter = ShapePainter(size: size, stageWidth: 100)
        painter.box(0, 0, 100, 100, 0xF3E3E1)
        painter.write("X", middle: (50, 50), height: 22, 0xC0392B)
        return painter.bitmap
    }
}
