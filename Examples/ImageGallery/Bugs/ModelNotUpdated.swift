import HeadlessUIKit

/// `model-not-updated`: tells the view to delete and then to insert, and never touches the model.
final class ModelNotUpdated: GalleryController {
    override func move(to destination: Int, with coordinator: UICollectionViewDropCoordinator) {
        let sources = coordinator.items.compactMap(\.sourceIndexPath)
        let moved = sources.map { images[$0.item] }
        // The destination may be the count, which is past the end once the images are out.
        let start = min(destination, images.count - moved.count)
        let targets = moved.indices.map { IndexPath(item: start + $0, section: 0) }
        collectionView.deleteItems(at: sources)
        collectionView.insertItems(at: targets)
        animate(to: targets, with: coordinator)
    }
}
