import HeadlessUIKit

/// The trash: a plain view that takes drops.
final class TrashView: UIView, UIDropInteractionDelegate {
    override init(frame: CGRect) {
        super.init(frame: frame)
        accessibilityIdentifier = "trash"
        alpha = 0.5
        addInteraction(UIDropInteraction(delegate: self))
    }

    required init?(coder: NSCoder) { nil }

    func dropInteraction(_ interaction: UIDropInteraction, canHandle session: UIDropSession) -> Bool {
        // Even a drag that it will not take, so that it can show the badge that says so.
        true
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: UIDropSession) {
        backgroundColor = .red
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession) -> UIDropProposal {
        // .forbidden shows a badge, and .cancel would refuse silently.
        UIDropProposal(operation: session.localDragSession == nil ? .forbidden : .copy)
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: UIDropSession) {
        backgroundColor = nil
    }

    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
        // No data is needed: the local context says where the items are from.
        let source = session.localDragSession?.localContext
        (source as? GalleryController)?.remove(session.items)
        (source as? ViewerView)?.image = nil
    }

    func dropInteraction(
        _ interaction: UIDropInteraction, previewForDropping item: UIDragItem,
        withDefault defaultPreview: UITargetedDragPreview
    ) -> UITargetedDragPreview? {
        // The picture shrinks into the middle of the can.
        let middle = CGPoint(x: bounds.midX, y: bounds.midY)
        let target = UIDragPreviewTarget(
            container: self, center: middle, transform: CGAffineTransform(scaleX: 0.1, y: 0.1))
        return defaultPreview.retargetedPreview(with: target)
    }

    func dropInteraction(_ interaction: UIDropInteraction, concludeDrop session: UIDropSession) {
        // The previews have landed.
        backgroundColor = nil
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: UIDropSession) {
        // This comes wherever the drag ended, also after a cancel.
        backgroundColor = nil
    }
}
