import GalleryApp
import GalleryImaging
import GalleryLanguage
import GalleryModel
import GalleryStore
import GalleryText

// `record`: starting, stopping, and what each command becomes in the script.
extension Session {
    func startRecording(to word: Word) throws {
        if let recorder {
            throw Failure(
                .refused, "\(host.display(.file(path: recorder.path))) is being recorded already",
                hint: "`record off` ends it")
        }
        let path = host.path(word)
        try refuseLibraryFile(path, word)
        _ = try libraries.app(for: .read)
        do {
            recorder = try Recorder(path: path)
        } catch  where error.isAlreadyThere {
            throw Failure(
                .exists, "\(word.cited) exists already", hint: "a recording never overwrites; choose a new name",
                at: word.span)
        } catch {
            throw Failure(.cannotWrite, "cannot write \(word.cited): \(error.reason)", at: word.span)
        }
        recorder?.write(["# A recording. It replays in scratch, and ends each load when it really ended."])
        recorder?.catchUp(with: libraries)
        narrator().say("recording to \(host.display(.file(path: path)), .strong); `record off` ends it")
    }

    /// Returns whether there was a recording.
    @discardableResult
    func stopRecording() -> Bool {
        guard let recorder = recorder.take() else { return false }
        recorder.catchUp(with: libraries, evenMidDrag: true)
        if let error = recorder.writeError {
            narrator().send(.warning("the recording stopped short: \(error)"))
        } else {
            narrator().say("recorded \(host.display(.file(path: recorder.path)), .strong)")
        }
        return true
    }

    func record(_ statement: Statement, at place: Place, failure: Failure?, since mark: Recorder.Mark) {
        guard let recorder else { return }
        if libraries.current == nil { _ = try? libraries.app(for: .read) }
        guard let app = libraries.current else { return }
        let text = Line.text(of: statement.span, in: place.text)
        var entry: Recorder.Entry
        switch failure?.code {
        case nil, .loadFailed:
            entry = self.entry(for: statement.command, text: text, app: app, recorder: recorder, since: mark)
        case .inconsistentUpdate, .storage, .interrupted:
            entry = .snapshot
        default:
            // A refused drop ends the drag, and any gesture that got as far as that has cleared the selection.
            let hasEndedDrag = mark.wasHolding && !app.hand.isHolding
            entry = hasEndedDrag ? .line("cancel  # refused: \(text.printable)") : .nothing
            if case .gesture = statement.command, !mark.wasHolding, mark.hadSelection, app.view.selection.isEmpty {
                entry = .line("select none")
            }
        }
        var isUndoOrRedo = false
        if case .library(.undo) = statement.command { isUndoOrRedo = true }
        if case .library(.redo) = statement.command { isUndoOrRedo = true }
        recorder.note(entry, isUndoOrRedo: isUndoOrRedo, since: mark, in: libraries)
        if recorder.writeError != nil { stopRecording() }
    }

    private func entry(for command: Command, text: String, app: App, recorder: Recorder, since mark: Recorder.Mark)
        -> Recorder.Entry
    {
        // A replay must not write the same files again.
        if case .gesture = command, !app.hand.isHolding, case .folder = app.hand.gesture?.target,
            mark.gestureCount != app.hand.gestureCount || mark.wasHolding
        {
            return app.loads.count > 0
                ? .snapshot : .line("\(mark.wasHolding ? "cancel" : "select none")  # not replayed: \(text.printable)")
        }
        switch command {
        case .gesture(.dragFrom(let sources)): return entry("drag from", sources, nil)
        case .gesture(.paste(let sources, nil)) where mark.wasHolding, .gesture(.tapAddFrom(let sources)):
            return entry("tap-add from", sources, nil)
        case .gesture(.add(let sources, let target)), .gesture(.paste(let sources, let target)):
            return entry("add", sources, target)
        case .file(.import(let file)) where !file.text.hasPrefix(GalleryDocument.inlinePrefix):
            return mark.revision == app.editor.revision
                ? .nothing : .line("import \(Snapshot.word(for: .file(path: host.path(file))))")
        case .file(.export):
            return .line("# not replayed: \(text.printable)")
        case .library(.refresh) where mark.revision != app.editor.revision:
            return .snapshot
        case .look(.view(nil)), .look(.viewNeighbour):
            let index = app.view.cells().firstIndex { $0.image == app.viewer.image }
            return index.map { .line("view \($0)") } ?? .nothing
        case .teach(.explain), .expect(.calls):
            return recorder.hasSeenGesture(of: app) && app.hand.gesture?.outcome?.refusal == nil
                ? .line(text) : .nothing
        case .transfer(.reload), .control(.echo), .gesture, .look, .library, .file, .teach:
            return .line(text)
        case .set(let setting):
            return setting?.name == .transfer ? .nothing : .line(text)
        case .expect(.error), .transfer, .control:
            return .nothing
        case .expect:
            return .line(text)
        }
    }

    /// The command with its sources as absolute paths. A folder stays a folder, so that it skips the same files.
    private func entry(_ verb: String, _ sources: Sources, _ target: Target?) -> Recorder.Entry {
        let (found, finder) = (host.lastFound, host.finder())
        // The saved library keeps a pasted picture in a file, and scratch would not.
        guard !found.contains(where: { $0.link.map { Link.scheme(of: $0.url) == "data" } ?? false }) else {
            return .snapshot
        }
        var words = found.map { $0.link.map(Snapshot.word) ?? "text:…" }
        if found.contains(where: { $0.link.map(OutsideItem.folderPicture) == $0 }) {
            guard sources.words.allSatisfy({ finder.namesFile($0.text) }) else { return .snapshot }
            words = sources.words.map { Snapshot.word(for: .file(path: host.path($0))) }
        }
        return .line(([verb] + words + [target?.text].compactMap { $0 }).joined(separator: " "))
    }
}
