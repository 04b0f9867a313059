import GalleryModel

extension Library {
    /// This library, freshly read, with the identities that its galleries and images had in `older`.
    ///
    /// A drag holds on to images by identity, so this is what lets it outlast an edit by someone else.
    func keepingIdentities(of older: Library, openGallery keepsOpen: Bool) -> Library {
        let galleries = galleries.map { gallery in
            guard let old = older.index(named: gallery.name).map({ older.galleries[$0] }) else { return gallery }
            var unclaimed = Dictionary(grouping: old.images.reversed(), by: \.url)
            var gallery = gallery
            gallery.id = old.id
            gallery.images = gallery.images.map { image in
                guard let twin = unclaimed[image.url]?.popLast(), twin.hasSameContent(as: image) else { return image }
                return twin
            }
            return gallery
        }
        let open = keepsOpen ? index(named: older.openGallery.name) : nil
        return Library(galleries: galleries, openIndex: open ?? openIndex, trash: trash, unknownKeys: unknownKeys)
    }
}
