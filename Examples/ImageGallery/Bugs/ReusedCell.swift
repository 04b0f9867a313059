import HeadlessUIKit

/// `reused-cell`: shows a download whenever it ends, though the cell may stand for another image by then.
final class ReusedCell: GalleryController {
    override var cellClass: ImageCell.Type { TrustingCell.self }
}

final class TrustingCell: ImageCell {
    override func show(_ url: URL, using fetch: Fetch) {
        self.url = url
        imageView.image = nil
        fetch(url) { picture in
            self.imageView.image = picture
        }
    }
}
