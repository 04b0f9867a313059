/// The simulator's coordinator for one view.
struct SimulatedCoordinator: Drop.Coordinator {
    let landing: Landing
    let view: SimulatedView
    let session: Drop.Session
    let destination: DataSourceIndex?
    let items: [Drop.Item]

    var proposal: Drop.Proposal { landing.proposal }

    func performBatchUpdates(
        deleting deletions: [DataSourceIndex], inserting insertions: [DataSourceIndex], updateModel: () throws -> Void
    ) throws {
        try grid().performBatchUpdates(deleting: deletions, inserting: insertions, updateModel: updateModel)
    }

    func insertPlaceholder(for item: Drop.Item, at index: DataSourceIndex) throws -> Drop.Placeholder {
        let grid = try grid()
        _ = try Batch.split(deleting: [], inserting: [index], in: grid.layout)
        let slot = Slot(for: try landing.transfer(for: item), section: index.section)
        let recorder = landing.drag.recorder
        recorder.note(.placeholder(slot.transfer, view: view.name, at: index))
        grid.layout.sections[index.section].insert(slot, beforeItem: index.item)

        let call = { [view] (callback: Callback) -> Call in
            var call = view.call(callback, in: .transfer)
            let place = grid.layout.place(of: slot)
            (call.transfer, call.dataSourceIndex, call.presentationIndex) = (slot.transfer, place?.index, place?.cell)
            return call
        }
        return Drop.Placeholder { updateModel in
            try recorder.record(call(.commitInsertion), answer: Call.Answer.bool) {
                try grid.commit(slot, updateModel: updateModel)
            }
        } deletePlaceholder: {
            recorder.record(call(.deletePlaceholder), answer: Call.Answer.bool) {
                guard let place = grid.layout.place(of: slot) else { return false }
                grid.layout.sections[slot.section].remove(rank: place.rank, becomingItem: false)
                return true
            }
        }
    }

    func loadObject<Value>(
        of type: Value.Type, from item: Drop.Item, completion: @escaping (Result<Value, any Error>) throws -> Void
    ) throws {
        let request = PendingTransfers.Request(type: type) { provider in
            try completion(Result { try provider.get().makeObject(of: type) })
        }
        try landing.load(request, from: item)
    }

    func reloadData() { view.grid?.reloadData() }

    private func grid() throws(DragDropError) -> any CellGrid {
        guard let grid = view.grid else { throw DragDropError(.inconsistentUpdate, "\(view.name) has no cells") }
        return grid
    }
}
