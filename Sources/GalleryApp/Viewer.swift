import GalleryModel

/// Holds one image, and remembers where it stood, so that `view next` still works after `trash this`.
package final class Viewer {
    package private(set) var image: Image?
    private var index: Int?
    private var successor: Image?

    package func show(_ image: Image, among images: [Image]) {
        self.image = image
        index = images.firstIndex(of: image)
        successor = index.flatMap { images.dropFirst($0 + 1).first }
    }

    func empty() {
        (image, index, successor) = (nil, nil, nil)
    }

    /// The index of the image after the one shown, or before it. It may be just outside `images`.
    package func neighbour(in images: [Image], after: Bool) -> Int {
        if let image, let present = images.firstIndex(of: image) { return present + (after ? 1 : -1) }
        guard let index else { return after ? 0 : images.count - 1 }
        let vacated = successor.flatMap(images.firstIndex) ?? min(index, images.count)
        return after ? vacated : vacated - 1
    }
}
