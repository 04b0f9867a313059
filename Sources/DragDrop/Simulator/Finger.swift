/// The finger of one drag: what it is over, and the conversation with each receiver on its way.
final class Finger {
    struct Hover {
        let view: SimulatedView
        /// Nil if the view is not listening.
        let receiver: (any Drop.Receiver)?
        var aim: Aim
        var outcome: Drop.Outcome
    }

    let drag: ActiveDrag
    private(set) var hover: Hover?
    /// Each view that has been asked `canHandle`, and its receiver if the answer was true.
    private var asked: [(view: SimulatedView, receiver: (any Drop.Receiver)?)] = []

    init(_ drag: ActiveDrag) {
        self.drag = drag
    }

    /// The first movement. A drag that begins in a collection view is over it at once.
    func startMoving() {
        guard !drag.hasMoved else { return }
        drag.startMoving()
        guard let origin = drag.origin, origin.grid != nil else { return }
        enter(origin, mayLeaveApp: true)
        hover?.aim = .origin
        update()
    }

    func move(to location: Drop.Location, in view: SimulatedView, mayLeaveApp: Bool) throws(DragDropError) {
        if let grid = view.grid { try Aim.check(location, in: grid) }
        startMoving()
        if hover?.view !== view {
            leave()
            enter(view, mayLeaveApp: mayLeaveApp)
        }
        guard let grid = view.grid else { return update() }
        // Which gap gives an index depends on whether the stack's cells will leave, and only the answer tells.
        hover?.aim = try Aim(location, in: grid, moving: true)
        update(expectingMove: true)
        if hover?.outcome.proposal.operation == .copy { hover?.aim = try Aim(location, in: grid, moving: false) }
    }

    /// Asks the receiver under the finger for its proposal.
    func update(expectingMove: Bool = false) {
        guard let hover, let receiver = hover.receiver else { return }
        let view = hover.view
        let moving = expectingMove || hover.outcome.proposal.operation != .copy
        let destination = view.grid.flatMap { hover.aim.destination(in: $0, moving: moving) }
        var call = view.call(.dropSessionDidUpdate, or: .sessionDidUpdate, in: .drag)
        (call.dataSourceIndex, call.presentationIndex) = (destination?.index, destination?.cell)
        call.stackCount = drag.entries.count
        var proposal = drag.recorder.record(call, answer: Call.Answer.proposal) {
            receiver.dropSessionDidUpdate(drag.session(for: view), destination: destination?.index)
        }
        if destination == nil { proposal.intent = .unspecified }
        if view.isForeign, proposal.operation == .move { proposal.operation = .copy }
        let outcome =
            switch proposal.operation {
            case .cancel: Drop.Outcome(.declined)
            case .forbidden: Drop.Outcome(.forbidden)
            case .move where !drag.allowsMove: Drop.Outcome(.moveNotAllowed)
            case .move, .copy: Drop.Outcome(proposal)
            }
        if case .origin = hover.aim {
            self.hover?.outcome = Drop.Outcome(outcome.proposal, refusal: .neverMoved)
        } else {
            self.hover?.outcome = outcome
        }
        view.grid?.layout.showsGap = outcome.proposal.intent == .insertAt
    }

    func leave() {
        guard let left = hover.take() else { return }
        left.view.grid?.layout.finger = nil
        guard let receiver = left.receiver else { return }
        drag.recorder.record(left.view.call(.dropSessionDidExit, or: .sessionDidExit, in: .drag)) {
            receiver.dropSessionDidExit(drag.session(for: left.view))
        }
    }

    /// Tells every receiver that was entered, and then the source, that the drag is over.
    func end(with operation: Drop.Operation) {
        for case (let view, let receiver?) in asked {
            drag.recorder.record(view.call(.dropSessionDidEnd, or: .sessionDidEnd, in: .drop)) {
                receiver.dropSessionDidEnd(drag.session(for: view))
            }
        }
        drag.end(with: operation)
    }

    private func enter(_ view: SimulatedView, mayLeaveApp: Bool) {
        drag.touch(view)
        view.grid?.layout.showsGap = false
        var (receiver, refusal): ((any Drop.Receiver)?, Drop.Refusal) = (nil, .noReceiver)
        if view.isForeign, drag.origin == nil {
            // Between two other apps, a drag is none of this one's business.
        } else if view.isForeign, drag.isRestricted || !mayLeaveApp {
            refusal = .restricted
        } else if let candidate = view.dropReceiver {
            (receiver, refusal) = (interested(candidate, of: view), .cannotHandle)
        }
        hover = Hover(view: view, receiver: receiver, aim: .emptySpace, outcome: Drop.Outcome(refusal))
        guard let receiver else { return }
        drag.recorder.record(view.call(.dropSessionDidEnter, or: .sessionDidEnter, in: .drag)) {
            receiver.dropSessionDidEnter(drag.session(for: view))
        }
    }

    private func interested(_ receiver: any Drop.Receiver, of view: SimulatedView) -> (any Drop.Receiver)? {
        if let earlier = asked.first(where: { $0.view === view }) { return earlier.receiver }
        var call = view.call(.canHandle, in: .drag)
        call.stackCount = drag.entries.count
        let canHandle = drag.recorder.record(call, answer: Call.Answer.bool) {
            receiver.canHandle(drag.session(for: view))
        }
        asked.append((view, canHandle ? receiver : nil))
        return canHandle ? receiver : nil
    }
}
