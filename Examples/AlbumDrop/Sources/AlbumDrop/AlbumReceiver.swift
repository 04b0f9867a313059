import DragDrop

/// Reorders an album's own photos, and takes new ones from other albums and other apps.
struct AlbumReceiver: Drop.Receiver {
    let album: Album

    func canHandle(_ session: Drop.Session) -> Bool { session.canLoadObjects(of: Photo.self) }

    func dropSessionDidUpdate(_ session: Drop.Session, destination: DataSourceIndex?) -> Drop.Proposal {
        let photos = session.items.compactMap { $0.localObject as? Photo }
        return Drop.Proposal(photos.contains(where: album.photos.contains) ? .move : .copy, intent: .insertAt)
    }

    func performDrop(with coordinator: any Drop.Coordinator) throws {
        // The album's own photos are moved, and those of another album are inserted, all in one batch.
        let local = coordinator.items.filter { item in
            guard let photo = item.dragItem.localObject as? Photo else { return false }
            return item.sourceIndex != nil || !album.photos.contains(photo)
        }
        let photos = local.compactMap { $0.dragItem.localObject as? Photo }
        let sources = coordinator.items.compactMap(\.sourceIndex)
        let start = min(coordinator.destination?.item ?? .max, album.photos.count - sources.count)
        let insertions = photos.indices.map { DataSourceIndex(item: start + $0) }
        try coordinator.performBatchUpdates(deleting: sources, inserting: insertions) {
            for source in sources.sorted(by: >) { album.photos.remove(at: source.item) }
            album.photos.insert(contentsOf: photos, at: start)
        }
        for (item, index) in zip(local, insertions) { try coordinator.drop(item, toItemAt: index) }

        // Each photo from another app gets a placeholder until it has loaded.
        for item in coordinator.items where item.dragItem.localObject == nil {
            let placeholder = try coordinator.drop(item, to: .placeholder(at: .init(item: start + photos.count)))
            try coordinator.loadObject(of: Photo.self, from: item) { result in
                if let photo = try? result.get(), !album.photos.contains(photo) {
                    try placeholder.commitInsertion { album.photos.insert(photo, at: $0.item) }
                } else {
                    placeholder.deletePlaceholder()
                }
            }
        }
    }
}
