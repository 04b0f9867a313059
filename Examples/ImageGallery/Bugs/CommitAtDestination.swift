import HeadlessUIKit

/// `commit-at-destination`: inserts an arrival where it was dropped, and not where its placeholder is now.
final class CommitAtDestination: GalleryController {
    override func settle(
        _ placeholder: UICollectionViewDropPlaceholderContext, droppedAt destination: IndexPath,
        with image: GalleryImage?
    ) {
        guard let image else {
            placeholder.deletePlaceholder()
            return
        }
        placeholder.commitInsertion { _ in
            images.insert(image, at: destination.item)
        }
    }
}
