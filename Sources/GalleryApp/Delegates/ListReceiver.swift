import DragDrop
import GalleryModel

/// The drop delegate of the list of galleries. A drop into a row goes to the end of that gallery.
struct ListReceiver: Drop.Receiver {
    unowned let workspace: Workspace

    func canHandle(_ session: Drop.Session) -> Bool { session.suitsGallery }

    func dropSessionDidUpdate(_ session: Drop.Session, destination: DataSourceIndex?) -> Drop.Proposal {
        Drop.Proposal(session.galleryOperation(in: workspace), intent: .insertInto)
    }

    func performDrop(with coordinator: any Drop.Coordinator) throws {
        guard let row = coordinator.destination?.item, workspace.library.galleries.indices.contains(row) else {
            throw Library.Misfit.stale
        }
        let view = workspace.view(of: workspace.library.galleries[row].id)
        try view.dropReceiver?.performDrop(with: workspace.simulator.coordinator(appendingTo: view))
    }
}
