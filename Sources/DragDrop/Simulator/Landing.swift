/// The moment of one drop: it calls `performDrop`, and keeps what its coordinators share.
final class Landing {
    let drag: ActiveDrag
    let proposal: Drop.Proposal
    private let pending: PendingTransfers
    private(set) var transfers: [Transfer] = []
    private var transfersByItem: [Int: Transfer] = [:]
    private var layouts: [Layout] = []
    private(set) var isOpen: Bool = true

    init(of drag: ActiveDrag, proposal: Drop.Proposal, pending: PendingTransfers) {
        self.drag = drag
        self.proposal = proposal
        self.pending = pending
    }

    func perform(in view: SimulatedView, at destination: Aim.Destination?, receiver: any Drop.Receiver) throws {
        defer { close() }
        let coordinator = coordinator(for: view, destination: destination?.index)
        var call = view.call(.performDrop, in: .drop)
        (call.dataSourceIndex, call.presentationIndex) = (destination?.index, destination?.cell)
        (call.stackCount, call.operation) = (drag.entries.count, proposal.operation)
        try drag.recorder.record(call) { try receiver.performDrop(with: coordinator) }
        close()

        guard view.grid == nil else { return }
        for item in coordinator.session.items {
            drag.recorder.record(view.call(.previewForDropping, in: .drop)) { receiver.previewForDropping(item) }
        }
        drag.recorder.record(view.call(.concludeDrop, in: .drop)) { receiver.concludeDrop(coordinator.session) }
    }

    func coordinator(for view: SimulatedView, destination: DataSourceIndex?) -> SimulatedCoordinator {
        if let layout = view.grid?.layout {
            // With no gap under the finger, cells land ahead of any placeholders where they are put.
            if layout.finger == nil { layout.finger = (destination?.section ?? 0, Gap(items: 0, placeholders: 0)) }
            layout.isLanding = true
            layouts.append(layout)
        }
        let session = drag.session(for: view)
        let positions = view.grid?.liftedPositions ?? []
        let items = drag.entries.indices.map { id in
            let entry = drag.entries[id]
            let liftNumber = entry.view === view ? entry.liftNumber : nil
            let source = liftNumber.flatMap { positions.indices.contains($0) ? positions[$0] : nil }
            return Drop.Item(id: id, dragItem: session.items[id], sourceIndex: source)
        }
        return SimulatedCoordinator(landing: self, view: view, session: session, destination: destination, items: items)
    }

    /// The item's one transfer, which its placeholder and all its loads share.
    func transfer(for item: Drop.Item) throws(DragDropError) -> Transfer {
        guard isOpen else { throw DragDropError(.wrongPhase, "data can be asked for only during performDrop") }
        guard drag.entries.indices.contains(item.id) else {
            throw DragDropError(.notFound, "the stack has no item \(item.id)")
        }
        if let transfer = transfersByItem[item.id] { return transfer }
        let transfer = pending.begin(for: drag.entries[item.id].item)
        transfersByItem[item.id] = transfer
        transfers.append(transfer)
        return transfer
    }

    func load(_ request: PendingTransfers.Request, from item: Drop.Item) throws(DragDropError) {
        let transfer = try transfer(for: item)
        drag.recorder.note(.load(transfer, request.type))
        pending.add(request, to: transfer)
    }

    private func close() {
        isOpen = false
        for layout in layouts { layout.isLanding = false }
    }
}
