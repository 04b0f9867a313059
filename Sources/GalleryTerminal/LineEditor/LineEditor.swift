import GallerySystem

/// The program behind a prompt.
package protocol LineEditorClient: AnyObject {
    /// Asked for after each `wake`, and drawn again if it has changed.
    var prompt: Prompt { get }

    func complete(_ textBeforeCursor: String) -> Completion

    /// Called when reading starts, when the doorbell has rung, and when the duration it last returned has passed.
    /// It may call `printAbove` and set `statusLine`.
    func wake() -> Duration?
}

/// Reads commands from the terminal through libedit, while its client goes on with work of its own.
package final class LineEditor {
    package enum Input: Equatable, Sendable {
        /// One line, or those of a pasted block.
        case lines([String])
        case interrupted(hadText: Bool)
        case endOfInput
        /// `Signals.termination` says by what.
        case terminated
    }

    /// A line of progress, kept just above the prompt while `read` runs.
    package var statusLine: String?

    let libedit: Libedit
    let area: PromptArea
    let doorbell: Doorbell
    private let history: HistoryFile?

    /// Nil unless standard input is a terminal. The editor draws on that terminal even if output is redirected.
    package init?(historyPath: String?, doorbell: Doorbell, environment: Environment) {
        guard let mode = TerminalMode(of: StandardStream.input.descriptor) else { return nil }
        defer { mode.restore() }
        let make = { Libedit(drawingOn: $0, terminalType: environment["TERM"] ?? "dumb") }
        let output = [StandardStream.output, .error].first(where: \.isTerminal)
        guard let libedit = output.flatMap(make) ?? Terminal.withDevice(make) else { return nil }
        let isPlainXterm = environment["XTERM_VERSION"] != nil && environment["TERM"]?.hasPrefix("xterm") == true
        self.libedit = libedit
        self.doorbell = doorbell
        area = PromptArea(libedit: libedit, rewraps: !isPlainXterm)
        history = historyPath.map(HistoryFile.init)
        for line in history?.load() ?? [] { libedit.remember(line) }
    }

    /// Waits for Enter. Whenever this is not running, the terminal is as it was found.
    /// A Ctrl-C from before the call is forgotten, and one that ends it is not left pending.
    package func read(for client: some LineEditorClient) -> Input {
        let input = LineReading(editor: self, client: client).run()
        if case .lines(let lines) = input {
            for line in lines.suffix(HistoryFile.entryLimit) where HistoryFile.keeps(line) { libedit.remember(line) }
            history?.append(lines)
        }
        return input
    }

    /// Lets `write` print whole lines where the prompt is. The half-typed line comes back below them.
    package func printAbove(_ write: () -> Void) {
        area.erase()
        libedit.flush()
        write()
    }
}
