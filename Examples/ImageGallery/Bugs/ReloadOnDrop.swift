import HeadlessUIKit

/// `reload-on-drop`: reloads after the drop, to be on the safe side, which discards the placeholders.
final class ReloadOnDrop: GalleryController {
    override func load(at destination: Int, with coordinator: UICollectionViewDropCoordinator) {
        let indexPath = IndexPath(item: destination, section: 0)
        for item in coordinator.items where item.dragItem.itemProvider.offersImageAndURL {
            let spinner = UICollectionViewDropPlaceholder(insertionIndexPath: indexPath, reuseIdentifier: "Spinner")
            let placeholder = coordinator.drop(item.dragItem, to: spinner)
            loadImage(from: item.dragItem.itemProvider) { image in
                self.settle(placeholder, droppedAt: indexPath, with: image)
            }
        }
        collectionView.reloadData()
    }
}
