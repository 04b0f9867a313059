import GalleryModel

extension Library {
    /// This library, freshly read, with the identities that its galleries and images had in `older`.
    ///
    /// A drag holds on to images by identity, so this is what lets it outlast an edit to the file.
    func keepingIdentities(of older: Library) -> Library {
        let galleries = galleries.map { gallery in
            guard let old = older.index(named: gallery.name).map({ older.galleries[$0] }) else { return gallery }
            var unclaimed = Dictionary(grouping: old.images.reversed(), by: \.url)
            var gallery = gallery
            gallery.id = old.id
            gallery.images = gallery.images.map { unclaimed[$0.url]?.popLast()?.updated(toMatch: $0) ?? $0 }
            return gallery
        }
        return Library(galleries: galleries, openIndex: openIndex, trash: trash, unknownKeys: unknownKeys)
    }
}
