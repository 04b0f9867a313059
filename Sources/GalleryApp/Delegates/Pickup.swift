import DragDrop
import GalleryModel

/// The local object of an image picked up in this app.
class Pickup {
    /// Nil for the viewer.
    let gallery: Gallery.ID?
    private let lifted: Image

    init(_ image: Image, from gallery: Gallery.ID?) {
        lifted = image
        self.gallery = gallery
    }

    /// The image that is meant, however the gallery has changed since the lift.
    func image(in editor: Editor) -> Image? { lifted }

    func dragItem(link: Link) -> Drag.Item {
        let ratio = lifted.aspectRatio
        let provider = ItemProvider(suggestedName: link.name)
            .offering(Link.self) { link }
            .offering(Picture.self) { Picture(link: link, aspectRatio: ratio) }
        return Drag.Item(itemProvider: provider, localObject: self)
    }
}

/// The local context of a drag in this app.
final class DragContext {
    let beganInViewer: Bool
    /// What is in the stack. UIKit does not stop an image from being added twice.
    var images: Set<Image> = []

    init(beganInViewer: Bool = false) {
        self.beganInViewer = beganInViewer
    }
}

extension Drop.Session {
    var beganInViewer: Bool { (localDragSession?.localContext as? DragContext)?.beganInViewer ?? false }
}

extension Drag.Item {
    var name: String { itemProvider.suggestedName ?? "?" }

    var offersImageAndURL: Bool {
        itemProvider.canLoadObject(of: Picture.self) && itemProvider.canLoadObject(of: Link.self)
    }
}

/// Images that are about to leave their galleries.
struct Departures {
    private var galleries: [Gallery.ID] = []
    private var images: [Gallery.ID: Set<Image>] = [:]

    mutating func add(_ image: Image, from gallery: Gallery.ID) {
        if images[gallery] == nil { galleries.append(gallery) }
        images[gallery, default: []].insert(image)
    }

    /// The edits that remove those of them that are still there, and the names of their galleries.
    func edits(in library: Library) -> (edits: [Edit], from: [String]) {
        var (edits, names): ([Edit], [String]) = ([], [])
        for gallery in galleries {
            guard let index = library.index(of: gallery), let leaving = images[gallery] else { continue }
            let only = leaving.count == 1 ? leaving.first : nil
            let removed = library.galleries[index].images.enumerated()
                .filter { only == nil ? leaving.contains($1) : $1 === only }
            guard !removed.isEmpty else { continue }
            edits.append(.change(gallery: index, Changeset(removed: removed.map { .init($1, at: $0) })))
            names.append(library.galleries[index].name)
        }
        return (edits, names)
    }
}
