import HeadlessUIKit

// These three methods are yours to write.
extension PlaylistController: UICollectionViewDropDelegate {
    /// Is this drag of any interest? It is if one of its items can give a string.
    func collectionView(_ collectionView: UICollectionView, canHandle session: UIDropSession) -> Bool {
        false
    }

    /// What would a drop here do? The playlist's own songs move, and text from another app is copied.
    func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal {
        UICollectionViewDropProposal(operation: .cancel)
    }

    /// Carry out the drop, in `songs` and in the view. A cell for placeholders is registered as "Placeholder".
    func collectionView(
        _ collectionView: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator
    ) {
    }
}
