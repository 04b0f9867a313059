import HeadlessUIKit

/// Shows one picture, once it has been downloaded.
class ImageCell: UICollectionViewCell {
    let imageView: UIImageView = UIImageView()
    /// The picture that the cell stands for now.
    var url: URL?

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.addSubview(imageView)
    }

    required init?(coder: NSCoder) { nil }

    func show(_ url: URL, using fetch: Fetch) {
        self.url = url
        imageView.image = nil
        fetch(url) { picture in
            // By now the cell may have been reused for another image.
            guard self.url == url else { return }
            self.imageView.image = picture
        }
    }
}
