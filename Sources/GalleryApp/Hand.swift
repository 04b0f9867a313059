import DragDrop
import GalleryModel

/// The user's hand on the app: it turns a gesture on the gallery's screen into one of the simulator's.
package final class Hand {
    package enum Origin {
        case gallery, viewer, outside
    }

    package enum Target {
        case gap(Drop.Location)
        case gallery(Gallery.ID)
        case trash
        case viewer
        case folder(path: String)
        case outside
    }

    /// What there is to say of the latest drag, during it and after.
    package struct Gesture {
        package let origin: Origin
        /// Whether anything came up at all.
        package let didBegin: Bool
        /// Where the finger was last put.
        package var target: Target?
        /// Nil until it is dropped, and after a cancel.
        package var outcome: Drop.Outcome?
        /// What a delegate's update threw, at the drop or at an arrival.
        package var crash: DragDropError?
        package var reorderedSeveral: Bool = false
        /// Whether the drop passed over files of a folder that the gallery had already.
        package var skippedDuplicates: Bool = false
    }

    package private(set) var gesture: Gesture?
    /// Goes up whenever the trace starts afresh.
    package private(set) var gestureCount: Int = 0

    private let simulator: Simulator
    private let editor: Editor
    private let views: GalleryViews
    private let switches: Switches
    private let outbox: Outbox
    private let loads: Loads
    private let trash: PlainView
    private let viewer: PlainView
    private let folder: PlainView

    init(
        simulator: Simulator, editor: Editor, views: GalleryViews, viewer held: Viewer, switches: Switches,
        outbox: Outbox, loads: Loads
    ) {
        (self.simulator, self.editor, self.views) = (simulator, editor, views)
        (self.switches, self.outbox, self.loads) = (switches, outbox, loads)
        let delegate = ViewerDelegate(viewer: held, editor: editor, switches: switches, outbox: outbox)
        viewer = PlainView("viewer", dragSource: delegate, dropReceiver: delegate)
        trash = PlainView("trash", dropReceiver: TrashReceiver(editor: editor, viewer: held, outbox: outbox))
        folder = PlainView("folder", dropReceiver: FolderReceiver(outbox: outbox), isInAnotherApp: true)
        views.list.dropReceiver = ListReceiver(editor: editor, switches: switches, views: views, simulator: simulator)
    }

    package var isHolding: Bool { simulator.phase == .lift || simulator.phase == .drag }

    package func lift(cell: Int) throws -> Bool {
        try begin(in: .gallery) { try simulator.lift(at: PresentationIndex(item: cell), in: enabled(views.open)) }
    }

    package func liftFromViewer() throws -> Bool {
        try begin(in: .viewer) { try simulator.lift(in: enabled(viewer)) }
    }

    package func bring(_ items: [OutsideItem]) throws -> Bool {
        let didBegin = try begin(in: .outside) {
            try simulator.beginDrag(fromAnotherApp: items.map { Parcel($0).dragItem })
        }
        if didBegin { noteFolderFiles(among: items, from: 0) }
        return didBegin
    }

    package func startMoving() throws { try simulator.startMoving() }

    package func tapAdd(cell: Int) throws -> Bool {
        try simulator.tapAdd(at: PresentationIndex(item: cell), in: enabled(views.open))
    }

    package func tapAdd(_ items: [OutsideItem]) throws -> Bool {
        let position = simulator.stack.count
        let didAdd = try simulator.tapAdd(fromAnotherApp: items.map { Parcel($0).dragItem })
        if didAdd { noteFolderFiles(among: items, from: position) }
        return didAdd
    }

    package func hover(over target: Target) throws {
        switch target {
        case .gap(let location): try simulator.hover(location, over: views.open)
        case .gallery(let gallery):
            if simulator.hoveredView !== views.list { views.list.reloadData() }
            try simulator.hover(.onto(PresentationIndex(item: try editor.index(of: gallery))), over: views.list)
        case .trash: try simulator.hover(over: trash)
        case .viewer: try simulator.hover(over: viewer)
        case .folder: try simulator.hover(over: folder)
        case .outside: try simulator.leave()
        }
        gesture?.target = target
    }

    /// The finger stays down while the screen changes under it.
    package func clearHover() throws {
        guard simulator.phase == .drag else { return }
        try simulator.leave()
        gesture?.target = nil
    }

    /// Lifts the finger, over `target` or else where it is.
    package func drop(on target: Target?, copying: Bool) throws -> (outcome: Drop.Outcome, report: DropReport) {
        switches.prefersCopy = copying
        defer { switches.prefersCopy = false }
        if let target { try hover(over: target) } else if copying { try simulator.nudge() }

        let isReorder = simulator.prospect?.proposal == Drop.Proposal(.move, intent: .insertAt)
        gesture?.reorderedSeveral = isReorder && views.open.liftedCells.count > 1
        outbox.report = DropReport()
        defer { tidyUp() }
        let outcome: Drop.Outcome
        do {
            outcome = try noticingCrash { try simulator.drop() }
        } catch {
            loads.failUnadopted()
            throw error
        }
        gesture?.outcome = outcome
        gesture?.skippedDuplicates = outbox.report.duplicateCount > 0
        if case .folder = gesture?.target {
            for transfer in outcome.transfers { try simulator.deliver(transfer) }
        } else {
            loads.adopt(outcome.transfers, of: outbox.report.loading)
        }
        return (outcome, outbox.report)
    }

    package func cancel() throws {
        try simulator.cancel()
        tidyUp()
    }

    /// Runs something in which a delegate updates a view, and remembers if UIKit would have crashed.
    package func noticingCrash<Value>(_ body: () throws -> Value) throws -> Value {
        do {
            return try body()
        } catch let error as DragDropError where error.code == .inconsistentUpdate {
            gesture?.crash = error
            throw error
        }
    }

    private func begin(in origin: Origin, _ lift: () throws -> Bool) throws -> Bool {
        let didBegin = try lift()
        gesture = Gesture(origin: origin, didBegin: didBegin)
        gestureCount += 1
        outbox.mistake = nil
        return didBegin
    }

    private func enabled<View: SimulatedView>(_ view: View) -> View {
        view.dragInteractionEnabled = switches.settings.isDragEnabled
        return view
    }

    /// `position` is that of the first item in the stack.
    private func noteFolderFiles(among items: [OutsideItem], from position: Int) {
        for case (let offset, .folderPicture(let link)) in items.enumerated() {
            switches.folderFiles[position + offset] = link.url
        }
    }

    private func tidyUp() {
        if !switches.folderFiles.isEmpty { switches.folderFiles = [:] }
        if !views.open.selection.isEmpty { views.open.selection = [] }
    }
}
