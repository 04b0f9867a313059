import HeadlessUIKit

/// A playlist whose songs can be dragged. There is nothing to change in this file.
final class PlaylistController: UICollectionViewController, UICollectionViewDragDelegate {
    /// The model: the titles, which are all different.
    var songs: [String] = []

    override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(UICollectionViewListCell.self, forCellWithReuseIdentifier: "Song")
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Placeholder")
        collectionView.accessibilityIdentifier = "playlist"
        collectionView.dragDelegate = self
        collectionView.dropDelegate = self
    }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        songs.count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "Song", for: indexPath)
        var content = UIListContentConfiguration.cell()
        content.text = songs[indexPath.item]
        cell.contentConfiguration = content
        return cell
    }

    func collectionView(
        _ collectionView: UICollectionView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath
    ) -> [UIDragItem] {
        let item = UIDragItem(itemProvider: NSItemProvider(object: songs[indexPath.item] as NSString))
        item.localObject = songs[indexPath.item]
        return [item]
    }

    func collectionView(
        _ collectionView: UICollectionView, itemsForAddingTo session: UIDragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [UIDragItem] {
        let isInStack = session.items.contains { $0.localObject as? String == songs[indexPath.item] }
        return isInStack ? [] : self.collectionView(collectionView, itemsForBeginning: session, at: indexPath)
    }
}
