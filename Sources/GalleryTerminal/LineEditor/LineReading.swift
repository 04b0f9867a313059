import GallerySystem

/// One call of `LineEditor.read`. It feeds keys to libedit, and between them attends to signals and the client.
final class LineReading: LibeditDelegate {
    private let editor: LineEditor
    private let client: any LineEditorClient
    private let mode: EditingMode
    private var keys: KeyQueue = KeyQueue()
    private var pastes: Pastes = Pastes()
    private var prompt: Prompt = Prompt([])
    private var nextWake: ContinuousClock.Instant?
    /// Why the line is being given up, once it is.
    private var ending: LineEditor.Input?
    private var hasJustClosedSearch: Bool = false

    private var libedit: Libedit { editor.libedit }
    private var area: PromptArea { editor.area }

    init(editor: LineEditor, client: any LineEditorClient) {
        self.editor = editor
        self.client = client
        mode = EditingMode(libedit: editor.libedit, doorbell: editor.doorbell)
    }

    func run() -> LineEditor.Input {
        Signals.clearInterrupt()
        wakeClient()
        guard mode.enter() else { return endOfTerminal }
        defer {
            keys.leaveForNextReader()
            area.forget()
            mode.leave()
        }
        if libedit.isEnabled { keys.collectTypedAhead(from: .input) } else { keys.collectLeftOver() }
        area.begin(prompt: prompt, status: editor.statusLine)
        let text = libedit.read(with: self)
        if let ending { return ending }
        if let text { return .lines(pastes.lines(of: String(text.unicodeScalars.dropLast()))) }
        area.leave()
        return .endOfInput
    }

    // MARK: Calls from libedit

    func nextCharacter() -> Unicode.Scalar? {
        // Never twice running, as pasted text can look like a search.
        let mayCloseSearch = !exchange(&hasJustClosedSearch, with: false)
        while ending == nil {
            attendToSignals()
            guard ending == nil else { break }
            area.show(prompt: prompt, status: editor.statusLine)
            keys.dropReplies()
            // The search would take the first byte of an arrow key as its end, and the rest as text.
            if mayCloseSearch, keys.bytes.leadingControlSequence != nil, libedit.isSearching { return closeSearch() }
            if keys.takePasteStart() { return Libedit.pasteKey }
            guard let character = keys.takeCharacter() else {
                waitForKeys()
                continue
            }
            if let character = intercept(character) { return character }
        }
        guard mode.normal != nil else { return nil }
        // A search is closed first, so that its own line is erased.
        if mayCloseSearch, libedit.isSearching { return closeSearch() }
        area.leave(mark: ending == .endOfInput || ending == .terminated ? "" : "^C")
        return nil
    }

    func complete() -> Bool {
        let (text, cursor) = libedit.line
        let before = text[..<cursor].split(separator: "\n", omittingEmptySubsequences: false).last ?? []
        let completion = client.complete(String(String.UnicodeScalarView(before)))
        let typed = before.suffix(completion.replacing)
        guard !completion.candidates.isEmpty else { return false }
        if let replacement = completion.replacement(for: String(String.UnicodeScalarView(typed))) {
            area.show(prompt: prompt, status: editor.statusLine)
            libedit.insert(replacement, replacing: typed.count)
        } else {
            area.erase()
            for line in completion.listing(columns: libedit.columns, rows: libedit.rows / 2) {
                libedit.write(line + "\n")
            }
            area.show(prompt: prompt, status: editor.statusLine)
        }
        return true
    }

    func paste() {
        var pasted: [UInt8] = []
        while ending == nil, !keys.takePaste(into: &pasted) {
            waitForKeys()
            // Arriving alone, it was pressed and not pasted: the way out if the end mark never comes.
            if keys.bytes.count == 1, keys.bytes.first == mode.normal?.interruptKey {
                keys = KeyQueue()
                interrupt()
            }
            if ending == nil { area.show(prompt: prompt, status: editor.statusLine) }
        }
        if ending == nil { libedit.insert(pastes.insertion(for: pasted, fits: area.hasRoom)) }
    }

    // MARK: Between keys

    /// Acts on the keys that are not libedit's business. Returns what libedit should get in their place.
    private func intercept(_ character: Unicode.Scalar) -> Unicode.Scalar? {
        switch character {
        case mode.normal?.interruptKey.map(Unicode.Scalar.init):
            interrupt()
            return nil
        case mode.normal?.suspendKey.map(Unicode.Scalar.init):
            suspend(mark: "^Z", by: ScreenSignal.stopJob)
            return nil
        case "\r", "\n", "\u{0C}":
            // After Enter or Ctrl-L the status line would be out of reach.
            area.show(prompt: prompt, status: nil)
            return character
        case "\u{80}"..."\u{9F}":
            // libedit would take these for Alt with a control key.
            return nil
        case "\u{100}"...
        where (character.value & 0x7F < 0x20 || character.value & 0xFF == 0x7F) && libedit.isSearching:
            // The search looks a key up by its low byte, and would end here. In its pattern a dot fits anything.
            return "."
        default:
            return character
        }
    }

    private func closeSearch() -> Unicode.Scalar {
        hasJustClosedSearch = true
        return Unicode.Scalar(KeyQueue.escape)
    }

    /// Waits for the keyboard, the doorbell or the client's next turn.
    private func waitForKeys() {
        let input = StandardStream.input
        let event = editor.doorbell.waitForEvent(input: input.descriptor, limit: nextWake.map { $0 - .now })
        if event.hasInput {
            if let bytes = try? input.read(), !bytes.isEmpty { keys.append(bytes) } else { ending = endOfTerminal }
        }
        // Where the area lies after a resize must be settled before the client prints over it.
        attendToSignals()
        if ending == nil, event.hasRung || nextWake.map({ $0 <= .now }) == true {
            wakeClient()
            keys.collectLeftOver()
        }
    }

    private func wakeClient() {
        nextWake = client.wake().map { .now + min($0, .seconds(3600)) }
        prompt = client.prompt
    }

    private func attendToSignals() {
        if ScreenSignal.askedToStop.take() { suspend(mark: "", by: ScreenSignal.stopProcess) }
        if ScreenSignal.continued.take() {
            // SIGSTOP gave no warning, and the shell has had the terminal since.
            area.forget()
            suspend(mark: "") {}
        }
        if ScreenSignal.resized.take() { area.resize() }
        if Signals.isInterrupted { interrupt() }
        if Signals.termination != nil { ending = .terminated }
    }

    private func interrupt() {
        Signals.clearInterrupt()
        ending = .interrupted(hadText: !libedit.line.text.isEmpty)
    }

    private func suspend(mark: String, by stop: () -> Void) {
        area.leave(mark: mark)
        mode.leave()
        stop()
        if mode.enter() { libedit.measureTerminal() } else { ending = endOfTerminal }
    }

    private var endOfTerminal: LineEditor.Input { Signals.termination == nil ? .endOfInput : .terminated }
}
