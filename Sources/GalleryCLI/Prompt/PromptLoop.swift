import GalleryLanguage
import GalleryRender
import GalleryScripts
import GallerySession
import GallerySystem
import GalleryTerminal
import GalleryText

/// The prompt: it reads lines, and between keys ends loads and saves.
final class PromptLoop: LineEditorClient {
    private let runner: Runner
    private var context: RunContext
    private let editor: LineEditor
    private let saver: IdleSaver
    private var lineNumber: Int = 0

    init?(_ runner: Runner) {
        let services = runner.host.services
        let history = services.environment.stateFolder.map { Path.join($0, "history") }
        guard
            let editor = LineEditor(
                historyPath: history, doorbell: services.doorbell, environment: services.environment)
        else { return nil }
        self.runner = runner
        context = runner.context
        context.hasPrompt = true
        context.confirmsEachCommand = true
        context.request.waitsForLoads = false
        context.request.wantsOverviews = !runner.configuration.isJSON
        self.editor = editor
        saver = IdleSaver(runner.session.saved, doorbell: services.doorbell)
    }

    private var session: Session { runner.session }

    func run(greeting: Bool) -> Outcome {
        if !session.isInScratch { try? session.saved?.addSamplesIfNew() }
        let opened = runner.runUnasked(in: context) { try session.catchUp($0, send: $1) }
        guard opened.failure == nil else { return opened }
        if greeting { tell(.greeting(galleryIsEmpty: session.workspace?.gallery.images.isEmpty ?? true)) }
        while true {
            runner.console.flush()
            guard runner.console.writeError == nil else { return Outcome() }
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
        let usesColor = runner.text.colors.areUsed(on: .output, of: runner.console)
        return Prompt(runner.promptText.runs.map { ($0.text, usesColor ? $0.style.code : nil) })
    }

    func complete(_ textBeforeCursor: String) -> Completion { Completer(runner: runner).complete(textBeforeCursor) }

    func wake() -> Duration? {
        if let workspace = session.workspace, !workspace.settings.isTransferManual {
            let ready = workspace.loads.takeReady()
            if !ready.isEmpty {
                above { _ = runner.runUnasked(in: context) { try session.finish(ready, $0, send: $1) } }
                saver.noteActivity()
            }
            let (done, total) = workspace.loads.progress
            editor.statusLine =
                workspace.loads.count == 0 ? nil : TextRenderer.progressLine("loading", done: done, total: total)
        }
        do {
            return try saver.proceed()
        } catch {
            above { tell(.idleSaveFailed(reason: Failure(error).message)) }
            return nil
        }
    }

    private func tell(_ event: PromptEvent) { runner.tell(event, in: context) }

    /// Runs a line, or a pasted block until something in it fails.
    private func answer(_ lines: [String]) -> Outcome {
        defer { saver.noteActivity() }
        for text in joiningDroppedFiles(lines) {
            lineNumber += 1
            let outcome = ScriptPlayer(runner, in: context).answer(
                text, at: Place(file: nil, number: lineNumber, text: text))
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
            guard let line = try? runner.host.parser(from: context.request.folder.path).parse(text).get(),
                line.statements.count == 1,
                case .gesture(.paste(let sources, nil)) = line.statements[0].command
            else { return lines }
            let isOneFile = runner.host.finder(from: context.request.folder.path).namesFile(sources.unsplit)
            words.append(isOneFile ? Quoting.word(sources.unsplit) : sources.unsplit)
        }
        return [words.joined(separator: " ")]
    }

    /// Ctrl-C on an empty line.
    private func interrupt() {
        if session.workspace?.hand.isHolding == true {
            _ = answer(["cancel"])
        } else if !tellOfLoads() {
            tell(.howToLeave)
        }
    }

    /// Returns whether anything is loading.
    private func tellOfLoads() -> Bool {
        guard let count = session.workspace?.loads.count, count > 0 else { return false }
        tell(.stillLoading(count: count))
        return true
    }

    /// What was dropped is not lost by leaving, unless Ctrl-C says so. A failure here is the user's news, not a status.
    private func leave() -> Outcome {
        if let workspace = session.workspace, workspace.loads.count > 0, !workspace.settings.isTransferManual {
            tell(.waitingToLeave(loadCount: workspace.loads.count))
            runner.console.flush()
        }
        context.request.wantsOverviews = false
        let outcome = runner.windUp(in: context)
        return outcome.failure?.code == .storage ? outcome : Outcome()
    }

    private func above(_ work: () -> Void) {
        editor.printAbove {
            work()
            runner.console.flush()
        }
    }
}
