import GalleryModel
import GalleryText

/// The measures of a contact sheet, in pixels. It is about square, with smaller cells for more pictures.
struct SheetPlan: Sendable {
    static let margin: Int = 48
    private static let mostPixels: Int = 64_000_000

    let layout: FlowLayout
    private let images: [Image]

    init(of gallery: Gallery) throws(ExportFailure) {
        images = gallery.images
        let columns = max(min(images.count, 3), Int(Double(images.count).squareRoot().rounded(.up)), 1)
        let cellWidth = min(max(3200 / columns, 96), 480)
        layout = FlowLayout(cellsPerRow: columns, cellWidth: cellWidth, spacing: cellWidth / 16)
        guard size.area <= Self.mostPixels else {
            throw ExportFailure(
                "a sheet of \(images.count.of("image")) would be over \(Self.mostPixels / 1_000_000) megapixels; "
                    + "`export html` has no such limit")
        }
    }

    var rowCount: Int { layout.rowCount(forCells: images.count) }
    var titleSize: Size { Size(width: layout.width, height: 96) }
    var labelSize: Size { Size(width: layout.width, height: max(22, layout.cellWidth / 9)) }

    var size: Size {
        let rows = (0..<rowCount).reduce(0) { $0 + height(ofRow: $1) }
        return Size(width: layout.width + Self.margin * 2, height: Self.margin * 3 / 2 + titleSize.height + rows)
    }

    /// The room that each picture of a row has. One taller than 2:3 is shrunk whole.
    func slot(inRow row: Int) -> Size {
        let most = Size(width: layout.cellWidth, height: layout.cellWidth * 3 / 2)
        let heights = images[layout.cells(inRow: row, of: images.count)].map {
            most.fitting(aspectRatio: $0.aspectRatio).height
        }
        return Size(width: layout.cellWidth, height: heights.max() ?? 1)
    }

    /// With its labels, and the space under them.
    func height(ofRow row: Int) -> Int { slot(inRow: row).height + labelSize.height + layout.spacing }
}
