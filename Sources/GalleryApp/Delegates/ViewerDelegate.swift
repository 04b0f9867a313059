import DragDrop
import GalleryModel

/// The viewer's drag and drop delegate. It takes the first picture of a stack, and gives out copies.
struct ViewerDelegate: ConfigurableSource, Drop.Receiver {
    let viewer: Viewer
    let editor: Editor
    let switches: Switches
    let outbox: Outbox

    func itemsForBeginning(_ session: inout Drag.Session, at index: DataSourceIndex) -> [Drag.Item] {
        let context = DragContext(beganInViewer: true)
        context.images.formUnion(viewer.image.map { [$0] } ?? [])
        session.localContext = context
        return viewer.image.map { [Pickup($0, from: nil).dragItem(link: $0.link)] } ?? []
    }

    func canHandle(_ session: Drop.Session) -> Bool { session.canLoadObjects(of: Picture.self) }

    func dropSessionDidUpdate(_ session: Drop.Session, destination: DataSourceIndex?) -> Drop.Proposal {
        Drop.Proposal(.copy)
    }

    func performDrop(with coordinator: any Drop.Coordinator) throws {
        guard let item = coordinator.items.first(where: { $0.dragItem.itemProvider.canLoadObject(of: Picture.self) })
        else { return }
        if let image = (item.dragItem.localObject as? Pickup)?.image(in: editor) {
            viewer.show(image, among: editor.library.openGallery.images)
            outbox.report.effect = .viewing(image)
            return
        }
        try coordinator.loadObject(of: Picture.self, from: item) { result in
            guard let picture = try? result.get() else { return }
            viewer.show(Image(url: picture.link.url, aspectRatio: picture.aspectRatio), among: [])
            outbox.fate = .viewed
        }
    }
}
