import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// The commands that play the finger. Each works out all that it names first, so that a mistake changes nothing.
struct GestureCommands {
    let app: App
    let host: any Host
    let narrator: Narrator
    let waits: Bool

    private var hand: Hand { app.hand }
    private var wording: DragWording { DragWording(app: app) }

    func run(_ command: Command.Gesture) throws {
        switch command {
        case .lift(let items):
            try lift(items, moving: false)
        case .drag(let items) where items.isEmpty:
            try requireStack()
            try hand.startMoving()
            reportStack()
        case .drag(let items):
            try lift(items, moving: true)
        case .dragViewer:
            try app.requireFreeHands(toRun: "drag viewer")
            guard try hand.liftFromViewer() else { throw wording.refusalToBegin(from: .viewer, name: "") }
            try hand.startMoving()
            reportStack()
        case .dragFrom(let sources):
            try app.requireFreeHands(toRun: "drag from", hint: "`tap-add from` adds to the stack")
            try bring(host.find(sources, narrator: narrator))
            reportStack()
        case .tapAdd(let items):
            try requireStack()
            let cells = try CellFinder(app).cells(items, liftable: true)
            try hand.startMoving()
            try tap(cells)
            reportStack()
        case .paste(let sources, nil) where hand.isHolding, .tapAddFrom(let sources):
            try requireStack()
            let items = try host.find(sources, narrator: narrator)
            guard !app.settings.isPhone else { throw wording.refusalToBegin(from: .outside, name: "") }
            try hand.startMoving()
            _ = try hand.tapAdd(items)
            reportStack()
        case .hover(let target):
            try requireStack()
            try hover(over: CellFinder(app).target(target, host: host))
        case .drop(let target, let copying):
            try requireStack()
            try drop(on: target.map { try CellFinder(app).target($0, host: host) }, copying: copying)
        case .cancel:
            try requireStack()
            try hand.cancel()
            narrator.say("cancelled the drag")
        case .select(let items):
            let images = try CellFinder(app).cells(items, liftable: true).compactMap { app.view[$0]?.image }
            app.view.selection = Set(images)
            narrator.say("selected \(images.isEmpty ? "nothing" : images.listed(by: \.name), .strong)")
            narrator.facts(["selection": .array(images.map { .string($0.name) })])
        case .add(let sources, let target), .paste(let sources, let target):
            try app.requireFreeHands(toRun: "add", hint: "`tap-add from` adds to the stack, and `drop` ends the drag")
            let place = try target.map { try CellFinder(app).target($0, host: host) } ?? .gap(.end())
            try bring(host.find(sources, narrator: narrator))
            try drop(on: place, copying: false)
        case .carry(let items, let target, let copying):
            try carry(items, to: target, copying: copying)
        }
    }

    private func requireStack() throws(Failure) {
        guard hand.isHolding else {
            throw Failure(.wrongPhase, "nothing is being dragged", hint: "start with `drag ITEM`")
        }
    }

    private func lift(_ items: [Item], moving: Bool) throws {
        guard !hand.isHolding else {
            throw Failure(
                .wrongPhase, "a drag is already under way",
                hint: "`tap-add` adds to the stack, and `cancel` ends the drag")
        }
        let cells = try CellFinder(app).cells(items, liftable: true)
        try press(cells[0])
        if moving { try hand.startMoving() }
        let lifted = Set(app.view.liftedCells.map(\.item))
        try tap(cells.filter { !lifted.contains($0) })
        reportStack()
    }

    private func press(_ cell: Int) throws {
        guard try hand.lift(cell: cell) else {
            throw wording.refusalToBegin(from: .gallery, name: app.view[cell]?.name ?? "")
        }
    }

    private func bring(_ items: [OutsideItem]) throws {
        guard try hand.bring(items) else { throw wording.refusalToBegin(from: .outside, name: "") }
    }

    private func tap(_ cells: [Int]) throws {
        let refused = try cells.filter { try !hand.tapAdd(cell: $0) }
        guard !refused.isEmpty else { return }
        let reasons = refused.map { cell in
            let isLocked = app.view[cell]?.image?.link.sample?.isLocked == true
            return !app.settings.isDragEnabled ? "not draggable" : isLocked ? "locked" : "already in the stack"
        }
        for reason in Set(reasons).sorted() {
            let group = zip(refused, reasons).filter { $1 == reason }.map(\.0)
            let names = group.listed { app.view[$0]?.name ?? "" }
            let (verb, object) = group.count == 1 ? ("is", "it") : ("are", "them")
            narrator.notice("\(names) \(verb) \(reason), so the tap only selected \(object)")
        }
    }

    /// A whole gesture on exactly these items. It is refused unless all of them come up.
    private func carry(_ items: [Item], to target: Target, copying: Bool) throws {
        let isTrash = target.kind == .trash
        try app.requireFreeHands(
            toRun: isTrash ? "trash ITEMS" : copying ? "copy" : "move",
            hint: isTrash ? "bare `trash` drops the stack there, and `cancel` ends the drag" : nil)
        let finder = CellFinder(app)
        let (cells, place) = (try finder.cells(items, liftable: true), try finder.target(target, host: host))
        let selection = app.view.selection
        if !selection.isEmpty { app.view.selection = [] }
        do {
            try press(cells[0])
            try hand.startMoving()
            for cell in cells.dropFirst() where try !hand.tapAdd(cell: cell) {
                throw wording.refusalToBegin(from: .gallery, name: app.view[cell]?.name ?? "")
            }
        } catch {
            if hand.isHolding { try hand.cancel() }
            app.view.selection = selection
            throw error
        }
        try drop(on: place, copying: copying)
    }

    private func hover(over target: Hand.Target) throws {
        try hand.hover(over: target)
        guard let prospect = app.simulator.prospect else { return }
        narrator.say(wording.hoverLine(prospect, host: host))
        narrator.facts([
            "proposal": DragWording.json(for: prospect.proposal), "gap": app.view.gap.map { .integer($0.item) },
        ])
        if app.view.gap != nil { narrator.strip(of: app) }
    }

    private func drop(on target: Hand.Target?, copying: Bool) throws {
        let (outcome, report) = try hand.drop(on: target, copying: copying)
        try DropTeller(app: app, host: host, narrator: narrator).tell(outcome, report, waits: waits)
    }

    private func reportStack() {
        let names = wording.stackNames
        narrator.say("\(app.simulator.phase == .lift ? "lifted" : "dragging") \(names.listed { $0 }, .strong)")
        narrator.facts(["stack": .array(names.map(JSON.string))])
    }
}
