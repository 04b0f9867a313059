import GalleryApp
import GalleryLanguage
import GalleryText

/// `undo`, `redo` and `log`.
struct HistoryCommands {
    let app: App
    let narrator: Narrator

    func undo(_ count: Int) throws {
        try app.requireFreeHands(toRun: "undo", hint: "`cancel` ends the drag, and then `undo` works")
        let entries = try app.timeline.undoable(limit: count)
        try require(count, of: entries.count, to: "undo")
        let cancelled = try app.timeline.undo(entries)
        tell("undid", entries.map(\.label))
        narrator.cancelled(loads: cancelled)
        narrator.strip(of: app)
    }

    func redo(_ count: Int) throws {
        try app.requireFreeHands(toRun: "redo", hint: "`cancel` ends the drag, and then `redo` works")
        let labels = try app.timeline.redoable()
        try require(count, of: labels.count, to: "redo")
        try app.timeline.redo(count)
        tell("redid", Array(labels.prefix(count)))
        narrator.strip(of: app)
    }

    /// Oldest first. Each step is shown with the command that would reach it.
    func log() throws {
        let (done, undone) = (try app.timeline.undoable(), try app.timeline.redoable())
        if done.isEmpty, undone.isEmpty { narrator.say("no steps yet") }
        let doneRows = done.enumerated().reversed().map { number, entry -> [StyledText] in
            ["\("undo \(number + 1)", .dim)", "\(entry.label)\(entry.isOnlyLoading ? " (loading)" : "", .warning)"]
        }
        narrator.table(doneRows + undone.enumerated().map { ["\("redo \($0 + 1)", .dim)", "\($1, .dim)"] })
        narrator.facts(["undo": .array(done.map { .string($0.label) }), "redo": .array(undone.map(JSON.string))])
    }

    private func require(_ count: Int, of available: Int, to verb: String) throws(Failure) {
        guard available < count else { return }
        guard available > 0 else { throw Failure(.outOfRange, "there is nothing to \(verb)") }
        throw Failure(
            .outOfRange, "only \(available.of("step")) can be \(verb)ne",
            hint: "`\(verb) \(available)` goes all the way")
    }

    private func tell(_ verb: String, _ labels: [String]) {
        for label in labels { narrator.say("\(verb): \(label)") }
        narrator.facts(["steps": .array(labels.map(JSON.string))])
    }
}
