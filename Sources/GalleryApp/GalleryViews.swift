import DragDrop
import GalleryModel

package typealias GalleryView = CollectionView<Image>

/// The app's screen: a collection view for each gallery, made when first needed, and the list of them.
final class GalleryViews: LibraryDisplay {
    /// Nobody sees it but a drag, so `Hand` reloads it as one comes over it.
    let list: CollectionView<Gallery.ID>
    private let editor: Editor
    private let switches: Switches
    private let outbox: Outbox
    private let loads: Loads
    private var views: [Gallery.ID: GalleryView] = [:]
    /// One gesture asks for the same view a dozen times.
    private var latest: (gallery: Gallery.ID, view: GalleryView)?

    /// Setting it swaps the delegates, and clears up whatever the last mistake left on screen.
    var bug: Bug? {
        didSet {
            for (gallery, view) in views { installDelegates(in: view, for: gallery) }
            reloadOutdated()
        }
    }

    init(editor: Editor, switches: Switches, outbox: Outbox, loads: Loads) {
        (self.editor, self.switches, self.outbox, self.loads) = (editor, switches, outbox, loads)
        list = CollectionView("galleries", items: { editor.library.galleries.map(\.id) })
        editor.display = self
    }

    subscript(gallery: Gallery.ID) -> GalleryView {
        if let latest, latest.gallery === gallery { return latest.view }
        let view = views[gallery] ?? makeView(of: gallery)
        latest = (gallery, view)
        return view
    }

    var open: GalleryView { self[editor.library.galleries[editor.library.openIndex].id] }

    func show(_ edit: Edit, apply: () -> Void) throws {
        let wasOpen = editor.library.openGallery.id
        switch edit {
        case .change(let index, let changeset):
            guard let view = views[editor.library.galleries[index].id] else { return apply() }
            try view.performBatchUpdates(
                deleting: changeset.departures.map { DataSourceIndex(item: $0) },
                inserting: changeset.arrivals.map { DataSourceIndex(item: $0) }, updateModel: apply)
        case .removeGallery(_, let gallery):
            apply()
            (views[gallery.id], latest) = (nil, nil)
        case .rename(let index, _, let name):
            apply()
            views[editor.library.galleries[index].id]?.name = name
        case .update(let index, _):
            apply()
            views[editor.library.galleries[index].id]?.reloadData()
        case .trash, .addGallery, .open, .scale:
            apply()
        }
        if editor.library.openGallery.id != wasOpen { views[wasOpen]?.selection = [] }
    }

    func reload(_ gallery: Gallery.ID) {
        views[gallery]?.reloadData()
        loads.drops.abandon(into: gallery)
    }

    /// Reloads each view that does not show what the model holds.
    func reloadOutdated() {
        for (gallery, view) in views {
            view.name = editor.library.name(of: gallery)
            if !agreesWithModel(gallery) || editor.library.index(of: gallery) == nil { reload(gallery) }
        }
    }

    func agreesWithModel(_ gallery: Gallery.ID) -> Bool {
        self[gallery].cells().lazy.compactMap(\.image).elementsEqual(editor.images(in: gallery))
    }

    private func makeView(of gallery: Gallery.ID) -> GalleryView {
        let view = GalleryView(editor.library.name(of: gallery), items: { [editor] in editor.images(in: gallery) })
        installDelegates(in: view, for: gallery)
        views[gallery] = view
        return view
    }

    private func installDelegates(in view: GalleryView, for gallery: Gallery.ID) {
        view.dragSource =
            bug == .indexInLocalObject
            ? IndexInLocalObject(gallery: gallery, editor: editor, switches: switches, outbox: outbox)
            : GallerySource(gallery: gallery, editor: editor, switches: switches)
        view.dropReceiver = (bug?.receiverType ?? GalleryReceiver.self)
            .init(gallery: gallery, editor: editor, switches: switches, outbox: outbox, loads: loads)
    }
}

extension GalleryView.Cell {
    package var image: Image? {
        if case .item(let image) = self { image } else { nil }
    }

    /// What users call the cell: its image's name, or `p1`.
    package var name: String { image?.name ?? description }
}
