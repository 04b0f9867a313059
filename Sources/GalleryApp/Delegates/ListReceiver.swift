import DragDrop
import GalleryModel

/// The drop delegate of the list of galleries. A drop into a row goes to the end of that gallery.
struct ListReceiver: Drop.Receiver {
    let editor: Editor
    let switches: Switches
    unowned let views: GalleryViews
    unowned let simulator: Simulator

    func canHandle(_ session: Drop.Session) -> Bool { session.suitsGallery }

    func dropSessionDidUpdate(_ session: Drop.Session, destination: DataSourceIndex?) -> Drop.Proposal {
        Drop.Proposal(session.galleryOperation(switches), intent: .insertInto)
    }

    func performDrop(with coordinator: any Drop.Coordinator) throws {
        guard let row = coordinator.destination?.item, editor.library.galleries.indices.contains(row) else {
            throw Library.Misfit.stale
        }
        let view = views[editor.library.galleries[row].id]
        try view.dropReceiver?.performDrop(with: simulator.coordinator(appendingTo: view))
    }
}
