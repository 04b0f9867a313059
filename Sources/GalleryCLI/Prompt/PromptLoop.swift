import GalleryInterpreter
import GalleryLanguage
import GallerySystem
import GalleryTerminal
import GalleryText

/// The prompt: it reads lines, and between keys ends loads and saves.
final class PromptLoop: LineEditorClient {
    private let session: Session
    private let editor: LineEditor
    private let saver: IdleSaver
    private var lineNumber: Int = 0

    init?(_ session: Session) {
        let surroundings = session.surroundings
        let history = surroundings.environment.stateFolder.map { Path.join($0, "history") }
        guard
            let editor = LineEditor(
                historyPath: history, doorbell: surroundings.doorbell, environment: surroundings.environment)
        else { return nil }
        self.session = session
        self.editor = editor
        saver = IdleSaver(session.libraries, doorbell: surroundings.doorbell)
    }

    func run(greeting: Bool) -> Outcome {
        session.confirmsEachCommand = true
        session.text.showsStrips = true
        if !session.libraries.isInScratch { try? session.libraries.furnishIfNew() }
        let opened = session.runUnasked { if greeting { self.greet($0) } }
        guard opened.failure == nil else { return opened }
        while true {
            session.console.flush()
            guard session.console.writeError == nil else { return Outcome() }
            switch editor.read(for: self) {
            case .lines(let lines):
                if answer(lines).hasQuit { return leave() }
            case .interrupted(let hadText):
                if !hadText { interrupt() }
            case .endOfInput:
                return leave()
            case .terminated:
                return Outcome()
            }
        }
    }

    var prompt: Prompt {
        let usesColor = session.colors.areUsed(on: .output, of: session.console)
        return Prompt(PromptText.of(session).runs.map { ($0.text, usesColor ? $0.style.code : nil) })
    }

    func complete(_ textBeforeCursor: String) -> Completion { Completer(session: session).complete(textBeforeCursor) }

    func wake() -> Duration? {
        if let app = session.libraries.current, !app.settings.isTransferManual {
            let ready = app.loads.takeReady()
            if !ready.isEmpty {
                above { _ = session.runUnasked { try $0.transfers.finish(ready: ready) } }
                saver.noteActivity()
            }
            let (done, total) = app.loads.progress
            editor.statusLine =
                app.loads.count == 0 ? nil : TextRenderer.progressLine("loading", done: done, total: total)
        }
        do {
            return try saver.proceed()
        } catch {
            let reason = Failure(error).message
            above { session.narrator().send(.warning("\(reason); your changes are safe in the journal")) }
            return nil
        }
    }

    private func greet(_ interpreter: Interpreter) {
        let (narrator, isEmpty) = (interpreter.narrator, interpreter.app.library.openGallery.images.isEmpty)
        let start = isEmpty ? "`demo`, then `drag 0`" : "`show`, then `drag 0`"
        narrator.say("\("gallery", .strong): try \(start), `tap-add 2`, `drop at 3` and `undo`.")
        narrator.say("Drop photos on this window to add them. `learn` teaches; `help` lists it all.")
    }

    /// Runs a line, or a pasted block until something in it fails.
    private func answer(_ lines: [String]) -> Outcome {
        defer { saver.noteActivity() }
        for text in joiningDroppedFiles(lines) {
            lineNumber += 1
            let outcome = ScriptPlayer(session).answer(
                text, at: Place(file: nil, number: lineNumber, text: text), waits: false)
            Signals.clearInterrupt()
            if outcome.failure?.code == .interrupted { _ = tellOfLoads() }
            if outcome.ends(keepingGoing: false) { return outcome }
        }
        return Outcome()
    }

    /// Some terminals paste dropped files one to a line. They were one drop, so they become one command.
    private func joiningDroppedFiles(_ lines: [String]) -> [String] {
        let filled = lines.filter { !$0.allSatisfy(\.isWhitespace) }
        guard filled.count > 1 else { return lines }
        var words: [String] = []
        for text in filled {
            guard let line = try? session.host.parser().parse(text).get(), line.statements.count == 1,
                case .gesture(.paste(let sources, nil)) = line.statements[0].command
            else { return lines }
            let isOneFile = session.host.finder().namesFile(sources.unsplit)
            words.append(isOneFile ? Quoting.word(sources.unsplit) : sources.unsplit)
        }
        return [words.joined(separator: " ")]
    }

    /// Ctrl-C on an empty line.
    private func interrupt() {
        if session.libraries.current?.hand.isHolding == true {
            _ = answer(["cancel"])
        } else if !tellOfLoads() {
            session.narrator().notice("to leave, type `quit` or press Ctrl-D")
        }
    }

    /// Returns whether anything is loading.
    private func tellOfLoads() -> Bool {
        guard let count = session.libraries.current?.loads.count, count > 0 else { return false }
        session.narrator().notice("still loading \(count.of("picture")); `undo` cancels the drop")
        return true
    }

    /// What was dropped is not lost by leaving, unless Ctrl-C says so. A failure here is the user's news, not a status.
    private func leave() -> Outcome {
        if let app = session.libraries.current, app.loads.count > 0, !app.settings.isTransferManual {
            session.narrator().notice("waiting for \(app.loads.count.of("load")); Ctrl-C leaves without them")
            session.console.flush()
        }
        session.text.showsStrips = false
        let outcome = session.windUp()
        return outcome.failure?.code == .storage ? outcome : Outcome()
    }

    private func above(_ work: () -> Void) {
        editor.printAbove {
            work()
            session.console.flush()
        }
    }
}
