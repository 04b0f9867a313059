import DragDrop
import GalleryModel

/// The drop delegate of a file manager. Being another app, it sees no local objects and must load every item.
struct FolderReceiver: Drop.Receiver {
    let outbox: Outbox

    func dropSessionDidUpdate(_ session: Drop.Session, destination: DataSourceIndex?) -> Drop.Proposal {
        Drop.Proposal(.copy)
    }

    func performDrop(with coordinator: any Drop.Coordinator) throws {
        for item in coordinator.items {
            guard item.dragItem.offersImageAndURL else {
                outbox.report.unsuitable.append(item.dragItem.name)
                continue
            }
            try coordinator.loadObject(of: Link.self, from: item) { outbox.report.exported.append(try $0.get()) }
        }
    }
}
