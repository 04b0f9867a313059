import DragDrop

/// Lets an album's photos be dragged.
struct AlbumSource: Drag.Source {
    let album: Album

    func itemsForBeginning(_ session: inout Drag.Session, at index: DataSourceIndex) -> [Drag.Item] {
        let photo = album.photos[index.item]
        let provider = ItemProvider(suggestedName: photo.name).offering(Photo.self) { photo }
        return [Drag.Item(itemProvider: provider, localObject: photo)]
    }

    func itemsForAdding(to session: inout Drag.Session, at index: DataSourceIndex) -> [Drag.Item] {
        let isInStack = session.items.contains { $0.localObject as? Photo == album.photos[index.item] }
        return isInStack ? [] : itemsForBeginning(&session, at: index)
    }
}
