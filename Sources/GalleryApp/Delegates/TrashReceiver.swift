import DragDrop
import GalleryModel
import GalleryText

/// The trash's drop delegate. As in the Image Gallery app it proposes a copy, and then removes the originals itself.
struct TrashReceiver: Drop.Receiver {
    let editor: Editor
    let viewer: Viewer
    let outbox: Outbox

    func dropSessionDidUpdate(_ session: Drop.Session, destination: DataSourceIndex?) -> Drop.Proposal {
        Drop.Proposal(session.localDragSession == nil ? .forbidden : .copy)
    }

    func performDrop(with coordinator: any Drop.Coordinator) throws {
        guard !coordinator.session.beganInViewer else {
            viewer.empty()
            outbox.report.effect = .emptiedViewer
            return
        }
        var (names, departures): ([String], Departures) = ([], Departures())
        for item in coordinator.items {
            guard let pickup = item.dragItem.localObject as? Pickup, let gallery = pickup.gallery,
                let image = pickup.image(in: editor)
            else { continue }
            names.append(image.name)
            departures.add(image, from: gallery)
        }
        let (edits, from) = departures.edits(in: editor.library)
        guard !edits.isEmpty else { return }
        try editor.perform(Step(label: "trash \(names.listed { $0 }) in \(from.listed { $0 })", edits: edits))
        outbox.report.effect = .trashed(names: names)
    }
}
