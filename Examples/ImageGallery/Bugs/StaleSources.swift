import HeadlessUIKit

/// `stale-sources`: moves the images one by one, though each move shifts the indices of the rest.
final class StaleSources: GalleryController {
    override func move(to destination: Int, with coordinator: UICollectionViewDropCoordinator) {
        let sources = coordinator.items.compactMap(\.sourceIndexPath)
        let target = IndexPath(item: min(destination, images.count - 1), section: 0)
        for source in sources {
            collectionView.performBatchUpdates {
                images.insert(images.remove(at: source.item), at: target.item)
                collectionView.deleteItems(at: [source])
                collectionView.insertItems(at: [target])
            }
        }
        animate(to: sources.map { _ in target }, with: coordinator)
    }
}
