import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryStore
import GalleryText

/// What a command that has just run becomes in a recording.
struct RecordedForm {
    /// The command as typed.
    let text: String
    let app: App
    let before: Recorder.Mark
    let host: SystemHost
    /// Whether the replay will have made the same last gesture.
    let replayHasGesture: Bool

    func entry(for command: Command, failure: Failure?) -> Recorder.Entry {
        var hasEndedDrag = false
        if case .gesture = command, !app.hand.isHolding {
            hasEndedDrag = before.wasHolding || before.gestureCount != app.hand.gestureCount
        }
        if hasEndedDrag, case .folder = app.hand.gesture?.target {
            // Its transfers took numbers, which would put the pins of later loads out of step.
            return app.loads.count > 0 ? .snapshot : letGo("not replayed")
        }
        // The script names a folder's files one by one, and files named so are never skipped.
        if hasEndedDrag, app.hand.gesture?.skippedDuplicates == true { return .snapshot }
        switch failure?.code {
        case nil: return entry(for: command)
        // The drop itself was made. Its pins say which loads failed.
        case .loadFailed where hasEndedDrag: return entry(for: command)
        case .inconsistentUpdate, .storage, .interrupted: return .snapshot
        default: return hasEndedDrag ? letGo("refused") : .nothing
        }
    }

    /// A drag that changed nothing, but for ending, which clears the selection.
    private func letGo(_ reason: String) -> Recorder.Entry {
        let command =
            before.wasHolding ? "cancel  " : before.hadSelection && app.view.selection.isEmpty ? "select none  " : ""
        return .standIn("\(command)# \(reason): \(text.printable)")
    }

    private func entry(for command: Command) -> Recorder.Entry {
        switch command {
        case .gesture(.dragFrom(let sources)):
            entry("drag from", sources, nil)
        case .gesture(.paste(let sources, nil)) where before.wasHolding, .gesture(.tapAddFrom(let sources)):
            entry("tap-add from", sources, nil)
        case .gesture(.add(let sources, let target)), .gesture(.paste(let sources, let target)):
            entry("add", sources, target)
        case .file(.import(let file)) where !file.text.hasPrefix(GalleryDocument.inlinePrefix):
            .line("import \(Snapshot.word(for: .file(path: host.path(file))))")
        case .file(.export):
            .line("# not replayed: \(text.printable)")
        case .library(.refresh) where before.revision != app.editor.revision:
            .snapshot
        case .look(.view(nil)), .look(.viewNeighbour):
            app.view.cells().firstIndex { $0.image == app.viewer.image }.map { .line("view \($0)") } ?? .nothing
        case .teach(.explain), .expect(.calls):
            replayHasGesture ? .line(text) : .nothing
        case .set(let setting):
            setting?.name == .transfer ? .nothing : .line(text)
        case .transfer(.reload), .control(.echo):
            .line(text)
        case .expect(.error), .file(.defaults), .transfer, .control:
            .nothing
        case .gesture, .look, .library, .file, .teach, .expect:
            .line(text)
        }
    }

    /// The command with its sources as absolute paths. Folders and globs are spelled out, since they may gain files.
    private func entry(_ verb: String, _ sources: Sources, _ target: Target?) -> Recorder.Entry {
        let found = host.lastFound
        // The saved library keeps a pasted picture in a file, and scratch would not.
        guard !found.contains(where: { $0.link.map { Link.scheme(of: $0.url) == "data" } ?? false }) else {
            return .snapshot
        }
        let words = found.map { $0.link.map(Snapshot.word) ?? "text:…" }
        return .line(([verb] + words + [target?.text].compactMap { $0 }).joined(separator: " "))
    }
}
