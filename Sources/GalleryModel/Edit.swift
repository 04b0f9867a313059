/// One change to the library. It names galleries and images by position, and carries what it removes.
package enum Edit: Sendable {
    case change(gallery: Int, Changeset)
    case addGallery(at: Int, Gallery)
    case removeGallery(at: Int, Gallery)
    case rename(gallery: Int, from: String, to: String)
    case open(from: Int, to: Int)
    case scale(gallery: Int, from: Double, to: Double)

    /// The edit that takes this one back.
    package var inverse: Edit {
        switch self {
        case .change(let gallery, let changeset): .change(gallery: gallery, changeset.inverse)
        case .addGallery(let index, let gallery): .removeGallery(at: index, gallery)
        case .removeGallery(let index, let gallery): .addGallery(at: index, gallery)
        case .rename(let gallery, let old, let new): .rename(gallery: gallery, from: new, to: old)
        case .open(let old, let new): .open(from: new, to: old)
        case .scale(let gallery, let old, let new): .scale(gallery: gallery, from: new, to: old)
        }
    }
}
