import HeadlessUIKit

/// `index-in-local-object`: remembers where an image stood, and not which image it was.
final class IndexInLocalObject: GalleryController {
    override func dragItem(at indexPath: IndexPath) -> UIDragItem {
        let cell = collectionView.cellForItem(at: indexPath) as? ImageCell
        let item = UIDragItem(itemProvider: images[indexPath.item].itemProvider(with: cell?.imageView.image))
        item.localObject = indexPath.item
        return item
    }

    override func image(of item: UIDragItem) -> GalleryImage? {
        (item.localObject as? Int).map { images[$0] }
    }
}
