import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// The drag in words, for `hover`, `status`, `explain` and the errors of a drop.
struct DragWording {
    let app: App

    var stackNames: [String] { app.simulator.stack.map(\.name) }

    /// Where the finger is, such as `the gap before C`.
    func place(_ target: Hand.Target?, host: (any Host)? = nil) -> String {
        let open = app.library.openGallery.name
        switch target {
        case .gap(.emptySpace): return "empty space in \(open)"
        case .gap:
            guard let gap = app.view.gap?.item else { return open }
            return app.view[gap].map { "the gap before \($0.name)" } ?? "the end of \(open)"
        case .gallery(let gallery): return "the row of \(app.library.name(of: gallery))"
        case .trash: return "the trash"
        case .viewer: return "the viewer"
        case .folder(let path): return "the folder " + (host?.display(.file(path: path)) ?? path)
        case .outside: return "nothing"
        case nil: return app.simulator.hoveredView == nil ? "nothing" : "its own place"
        }
    }

    /// Where the finger is, the proposal there, and why it comes to nothing if it does.
    func hoverLine(_ prospect: Drop.Outcome, host: any Host) -> StyledText {
        let target = app.hand.gesture?.target
        let reason = objection(prospect.refusal, at: target).map { "   (\($0.reason))" } ?? ""
        return "over \(place(target, host: host)): \(DragWording.badge(for: prospect.proposal))\(reason, .dim)"
    }

    static func badge(for proposal: Drop.Proposal) -> StyledText {
        switch proposal.operation {
        case .move: StyledText(proposal.description, .accent)
        case .copy: StyledText("+ " + proposal.description, .good)
        case .forbidden: StyledText("⊘ " + proposal.description, .bad)
        case .cancel: StyledText(proposal.description, .warning)
        }
    }

    static func json(for proposal: Drop.Proposal) -> JSON {
        JSON(["operation": .string(proposal.operation.rawValue), "intent": .string(proposal.intent.rawValue)])
    }

    /// Why a target will not take the stack. It is nil where letting go is just a way to cancel.
    func objection(_ refusal: Drop.Refusal?, at target: Hand.Target?) -> (reason: String, hint: String?)? {
        switch (refusal, target) {
        case (nil, _), (.neverMoved, _), (_, nil), (_, .outside):
            nil
        case (.cannotHandle, .viewer):
            ("no item of the stack offers an image", nil)
        case (.cannotHandle, _):
            ("no item of the stack offers both an image and its URL", "a gallery links its pictures, so it needs both")
        case (.forbidden, _):
            ("the trash takes only drags that began in this app", "only an image that is in a gallery can be trashed")
        case (.moveNotAllowed, _):
            ("the source does not allow a move, which cancels the drop", "use `drop copy`, or `set allows-move on`")
        case (.restricted, _) where app.settings.isPhone:
            ("this iPhone keeps every drag inside its app", "`set device ipad` lets drags out")
        case (.restricted, _):
            ("the source restricts the drag to this app", "`set restricted off` lets the next drag out")
        case (.noReceiver, .folder):
            (
                "the drag began in another app, so it is not this one's to hand on",
                "`add` the pictures, then drag them out"
            )
        case (let refusal?, _):
            (refusal.description, nil)
        }
    }

    /// Why a long press, or a drag from outside, came to nothing.
    func refusalToBegin(from origin: Hand.Origin, name: String) -> Failure {
        if origin == .outside {
            return Failure(
                .refused, "on this iPhone no drag can come from another app", hint: "`set device ipad` lets them in")
        }
        if !app.settings.isDragEnabled {
            return Failure(
                .refused, "dragging is switched off in this view", hint: "`set drag-enabled on` switches it on")
        }
        if origin == .viewer {
            return Failure(.refused, "the viewer is empty", hint: "`view ITEM` puts an image in it")
        }
        return Failure(.refused, "\(name) is locked: the drag delegate gives no item for it")
    }
}
