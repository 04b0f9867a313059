import HeadlessUIKit

/// `unclamped`: inserts at the destination as given, though the removal has made the array shorter.
final class Unclamped: GalleryController {
    override func move(to destination: Int, with coordinator: UICollectionViewDropCoordinator) {
        let sources = coordinator.items.compactMap(\.sourceIndexPath)
        let moved = sources.map { images[$0.item] }
        let start = destination
        let targets = moved.indices.map { IndexPath(item: start + $0, section: 0) }
        collectionView.performBatchUpdates {
            images.removeAll(where: moved.contains)
            images.insert(contentsOf: moved, at: start)
            collectionView.deleteItems(at: sources)
            collectionView.insertItems(at: targets)
        }
        animate(to: targets, with: coordinator)
    }
}
