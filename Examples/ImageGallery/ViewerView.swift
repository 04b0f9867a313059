import HeadlessUIKit

/// One picture, large: a plain view that can be dragged from, and dropped on.
final class ViewerView: UIView, UIDragInteractionDelegate, UIDropInteractionDelegate {
    var image: GalleryImage?
    var allowsMove: Bool = true
    var isRestricted: Bool = false

    override init(frame: CGRect) {
        super.init(frame: frame)
        accessibilityIdentifier = "viewer"
        addInteraction(UIDragInteraction(delegate: self))
        addInteraction(UIDropInteraction(delegate: self))
    }

    required init?(coder: NSCoder) { nil }

    // MARK: Dragging from it

    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession) -> [UIDragItem] {
        // With no items there is no drag.
        guard let image else { return [] }
        session.localContext = self
        let item = UIDragItem(itemProvider: image.itemProvider(with: nil))
        item.localObject = image
        return [item]
    }

    func dragInteraction(
        _ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: UIDragSession
    ) -> UITargetedDragPreview? {
        UITargetedDragPreview(view: self)
    }

    func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: UIDragSession) {
        // A collection view dims a lifted cell by itself, and a plain view does not.
        alpha = 0.5
    }

    func dragInteraction(_ interaction: UIDragInteraction, sessionAllowsMoveOperation session: UIDragSession) -> Bool {
        allowsMove
    }

    func dragInteraction(
        _ interaction: UIDragInteraction, sessionIsRestrictedToDraggingApplication session: UIDragSession
    ) -> Bool {
        isRestricted
    }

    func dragInteraction(
        _ interaction: UIDragInteraction, session: UIDragSession, didEndWith operation: UIDropOperation
    ) {
        alpha = 1
        // After a move, removing the original is left to the source.
        if operation == .move { image = nil }
    }

    // MARK: Dropping on it

    func dropInteraction(_ interaction: UIDropInteraction, canHandle session: UIDropSession) -> Bool {
        session.localDragSession != nil
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession) -> UIDropProposal {
        UIDropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
        image = session.items.first?.localObject as? GalleryImage
    }
}
