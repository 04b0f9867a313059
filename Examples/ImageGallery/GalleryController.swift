import HeadlessUIKit

/// The Image Gallery: pictures that can be reordered, dropped in from other apps, and dragged to the trash.
///
/// Each class in `Bugs` overrides a method of it to make one classic mistake.
class GalleryController: UICollectionViewController, UICollectionViewDragDelegate, UICollectionViewDropDelegate {
    var images: [GalleryImage]
    var allowsMove: Bool = true
    var isRestricted: Bool = false
    let trash: TrashView = TrashView()
    let viewer: ViewerView = ViewerView()
    private let fetch: Fetch

    required init(images: [GalleryImage], fetch: @escaping Fetch) {
        self.images = images
        self.fetch = fetch
        super.init(collectionViewLayout: UICollectionViewFlowLayout())
    }

    required init?(coder: NSCoder) { nil }

    var cellClass: ImageCell.Type { ImageCell.self }

    override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(cellClass, forCellWithReuseIdentifier: "Image")
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Spinner")
        collectionView.accessibilityIdentifier = "Demo"
        collectionView.allowsMultipleSelection = true
        collectionView.dragDelegate = self
        collectionView.dropDelegate = self
        view.addSubview(trash)
        view.addSubview(viewer)
    }

    // MARK: Data source

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        images.count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "Image", for: indexPath)
        (cell as? ImageCell)?.show(images[indexPath.item].url, using: fetch)
        return cell
    }

    // MARK: Lift

    func collectionView(
        _ collectionView: UICollectionView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath
    ) -> [UIDragItem] {
        // Any view of this app can now tell where the drag began.
        session.localContext = self
        return [dragItem(at: indexPath)]
    }

    func collectionView(
        _ collectionView: UICollectionView, itemsForAddingTo session: UIDragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [UIDragItem] {
        // UIKit would let the same image be added twice.
        let isInStack = session.items.contains { index(of: $0) == indexPath.item }
        return isInStack ? [] : [dragItem(at: indexPath)]
    }

    func dragItem(at indexPath: IndexPath) -> UIDragItem {
        let cell = collectionView.cellForItem(at: indexPath) as? ImageCell
        let item = UIDragItem(itemProvider: images[indexPath.item].itemProvider(with: cell?.imageView.image))
        // The image itself, which is still the same one when its index has changed.
        item.localObject = images[indexPath.item]
        return item
    }

    /// The image that an item of this app stands for.
    func image(of item: UIDragItem) -> GalleryImage? {
        item.localObject as? GalleryImage
    }

    /// Where that image is now, if it is in this gallery.
    func index(of item: UIDragItem) -> Int? {
        image(of: item).flatMap(images.firstIndex)
    }

    func collectionView(
        _ collectionView: UICollectionView, dragPreviewParametersForItemAt indexPath: IndexPath
    ) -> UIDragPreviewParameters? {
        let parameters = UIDragPreviewParameters()
        parameters.backgroundColor = .clear
        return parameters
    }

    // MARK: Drag

    func collectionView(_ collectionView: UICollectionView, dragSessionWillBegin session: UIDragSession) {
        trash.alpha = 1
    }

    func collectionView(_ collectionView: UICollectionView, dragSessionAllowsMoveOperation session: UIDragSession)
        -> Bool
    {
        // With false, a proposal of .move counts as .cancel.
        allowsMove
    }

    func collectionView(
        _ collectionView: UICollectionView, dragSessionIsRestrictedToDraggingApplication session: UIDragSession
    ) -> Bool {
        // With true, a drop in another app is cancelled.
        isRestricted
    }

    func collectionView(_ collectionView: UICollectionView, canHandle session: UIDropSession) -> Bool {
        session.localDragSession != nil
            || session.canLoadObjects(ofClass: NSURL.self) && session.canLoadObjects(ofClass: UIImage.self)
    }

    func collectionView(_ collectionView: UICollectionView, dropSessionDidEnter session: UIDropSession) {
        collectionView.backgroundColor = .lightGray
    }

    func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal {
        let isFromHere = session.localDragSession?.localContext as? GalleryController === self
        return UICollectionViewDropProposal(
            operation: isFromHere ? .move : .copy,
            intent: destinationIndexPath == nil ? .unspecified : .insertAtDestinationIndexPath)
    }

    func collectionView(_ collectionView: UICollectionView, dropSessionDidExit session: UIDropSession) {
        collectionView.backgroundColor = nil
    }

    // MARK: Drop

    func collectionView(
        _ collectionView: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator
    ) {
        // Over empty space there is no destination.
        let destination = coordinator.destinationIndexPath?.item ?? 0
        if coordinator.items.allSatisfy({ $0.sourceIndexPath != nil }) {
            move(to: destination, with: coordinator)  // from this view
        } else if coordinator.session.localDragSession != nil {
            insert(at: destination, with: coordinator)  // from this app
        } else {
            load(at: destination, with: coordinator)  // from another app
        }
    }

    /// The first route: an item with a `sourceIndexPath` is deleted and inserted in one batch.
    func move(to destination: Int, with coordinator: UICollectionViewDropCoordinator) {
        let sources = coordinator.items.compactMap(\.sourceIndexPath)
        let moved = sources.map { images[$0.item] }
        // The destination may be the count, which is past the end once the images are out.
        let start = min(destination, images.count - moved.count)
        let targets = moved.indices.map { IndexPath(item: start + $0, section: 0) }
        collectionView.performBatchUpdates {
            images.removeAll(where: moved.contains)
            images.insert(contentsOf: moved, at: start)
            collectionView.deleteItems(at: sources)
            collectionView.insertItems(at: targets)
        }
        animate(to: targets, with: coordinator)
    }

    /// The second route: an item with a `localObject` can be inserted at once.
    func insert(at destination: Int, with coordinator: UICollectionViewDropCoordinator) {
        let copies = coordinator.items.compactMap { image(of: $0.dragItem)?.copy() }
        let targets = copies.indices.map { IndexPath(item: destination + $0, section: 0) }
        collectionView.performBatchUpdates {
            images.insert(contentsOf: copies, at: destination)
            collectionView.insertItems(at: targets)
        }
        animate(to: targets, with: coordinator)
    }

    /// The third route: any other item gets a placeholder, until its data has come.
    func load(at destination: Int, with coordinator: UICollectionViewDropCoordinator) {
        let indexPath = IndexPath(item: destination, section: 0)
        for item in coordinator.items where item.dragItem.itemProvider.offersImageAndURL {
            let spinner = UICollectionViewDropPlaceholder(insertionIndexPath: indexPath, reuseIdentifier: "Spinner")
            let placeholder = coordinator.drop(item.dragItem, to: spinner)
            loadImage(from: item.dragItem.itemProvider) { image in
                self.settle(placeholder, droppedAt: indexPath, with: image)
            }
        }
    }

    /// Has each preview fly to the cell that now shows its item.
    func animate(to targets: [IndexPath], with coordinator: UICollectionViewDropCoordinator) {
        for (item, target) in zip(coordinator.items, targets) {
            coordinator.drop(item.dragItem, toItemAt: target)
        }
    }

    /// Takes dragged images out of the gallery, wherever they are by now.
    func remove(_ items: [UIDragItem]) {
        let indices = items.compactMap(index(of:)).sorted(by: >)
        collectionView.performBatchUpdates {
            for index in indices { images.remove(at: index) }
            collectionView.deleteItems(at: indices.map { IndexPath(item: $0, section: 0) })
        }
    }

    func collectionView(_ collectionView: UICollectionView, dropSessionDidEnd session: UIDropSession) {
        // This comes wherever the drag ended, also after a cancel.
        collectionView.backgroundColor = nil
    }

    func collectionView(_ collectionView: UICollectionView, dragSessionDidEnd session: UIDragSession) {
        trash.alpha = 0.5
    }

    // MARK: Data transfer

    func loadImage(from provider: NSItemProvider, completion: @escaping @MainActor (GalleryImage?) -> Void) {
        var url: URL?
        var picture: UIImage?
        var pendingCount = 2
        // The two loads can end in either order, so the last one decides.
        provider.loadURL {
            url = $0
            pendingCount -= 1
            if pendingCount == 0 { completion(GalleryImage(url: url, picture: picture)) }
        }
        provider.loadPicture {
            picture = $0
            pendingCount -= 1
            if pendingCount == 0 { completion(GalleryImage(url: url, picture: picture)) }
        }
    }

    func settle(
        _ placeholder: UICollectionViewDropPlaceholderContext, droppedAt destination: IndexPath,
        with image: GalleryImage?
    ) {
        guard let image else {
            placeholder.deletePlaceholder()
            return
        }
        placeholder.commitInsertion { insertionIndexPath in
            // Other cells may have come or gone since the drop.
            images.insert(image, at: insertionIndexPath.item)
        }
    }
}
