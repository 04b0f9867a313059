import DragDrop
import GalleryModel

/// A drag delegate that answers the session's two questions from the settings.
protocol ConfigurableSource: Drag.Source {
    var switches: Switches { get }
}

extension ConfigurableSource {
    func dragSessionAllowsMoveOperation(_ session: Drag.Session) -> Bool { switches.settings.allowsMove }

    func dragSessionIsRestrictedToDraggingApplication(_ session: Drag.Session) -> Bool {
        switches.settings.isRestricted
    }
}

/// A gallery's drag delegate.
class GallerySource: ConfigurableSource {
    let gallery: Gallery.ID
    let editor: Editor
    let switches: Switches

    init(gallery: Gallery.ID, editor: Editor, switches: Switches) {
        self.gallery = gallery
        self.editor = editor
        self.switches = switches
    }

    func itemsForBeginning(_ session: inout Drag.Session, at index: DataSourceIndex) -> [Drag.Item] {
        itemsForAdding(to: &session, at: index)
    }

    func itemsForAdding(to session: inout Drag.Session, at index: DataSourceIndex) -> [Drag.Item] {
        let context = session.localContext as? DragContext ?? DragContext()
        session.localContext = context
        let image = editor.images(in: gallery)[index.item]
        let link = image.link
        guard link.sample?.isLocked != true, context.images.insert(image).inserted else { return [] }
        return [pickup(image, at: index).dragItem(link: link)]
    }

    func pickup(_ image: Image, at index: DataSourceIndex) -> Pickup { Pickup(image, from: gallery) }
}
