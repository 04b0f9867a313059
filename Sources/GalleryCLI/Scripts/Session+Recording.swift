import GalleryLanguage
import GalleryModel

// `record`.
extension Session {
    func startRecording(to word: Word) throws {
        if let recorder {
            throw Failure(
                .refused, "\(host.display(.file(path: recorder.path))) is being recorded already",
                hint: "`record off` ends it")
        }
        let path = host.path(word)
        try OverwriteGuard(word, in: self).checkNotOurs()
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
        // After `scratch off`, the library to go on with may not have been opened yet.
        guard let app = libraries.current ?? (try? libraries.app(for: .read).app) else { return }
        let form = RecordedForm(
            text: Line.text(of: statement.span, in: place.text), app: app, before: mark, host: host,
            replayHasGesture: recorder.hasSeenGesture(of: app))
        recorder.note(
            form.entry(for: statement.command, failure: failure), of: statement.command, since: mark, in: libraries)
        if recorder.writeError != nil { stopRecording() }
    }
}
