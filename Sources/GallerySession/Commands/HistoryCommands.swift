import GalleryApp
import GalleryLanguage
import GalleryText

/// `undo`, `redo` and `log`.
struct HistoryCommands: CommandHandler {
    let context: CommandContext

    private var timeline: Timeline { workspace.timeline }

    func undo(_ count: Int) throws {
        let entries = try timeline.undoable(limit: count)
        try require(count, of: entries.count, to: "undo")
        let cancelled = try timeline.undo(entries)
        context.send(.library(.undid(labels: entries.map(\.label))))
        context.send(cancelledLoads: cancelled)
        context.sendOverview()
    }

    func redo(_ count: Int) throws {
        let labels = try timeline.redoable()
        try require(count, of: labels.count, to: "redo")
        try timeline.redo(count)
        context.send(.library(.redid(labels: Array(labels.prefix(count)))))
        context.sendOverview()
    }

    func log() throws {
        let undoable = try timeline.undoable().map { LoggedStep(label: $0.label, isOnlyLoading: $0.isOnlyLoading) }
        context.send(
            .library(.log(undoable: undoable, redoable: try timeline.redoable().map { LoggedStep(label: $0) })))
    }

    private func require(_ count: Int, of available: Int, to verb: String) throws(Failure) {
        guard available < count else { return }
        guard available > 0 else { throw Failure(.outOfRange, "there is nothing to \(verb)") }
        throw Failure(
            .outOfRange, "only \(available.of("step")) can be \(verb)ne",
            hint: "`\(verb) \(available)` goes all the way")
    }
}
