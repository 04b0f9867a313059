import GallerySystem

/// The terminal as editing needs it: raw, marking pastes, and telling of resizes. `leave` undoes all of that.
final class EditingMode {
    private let libedit: Libedit
    private let doorbell: Doorbell
    /// The mode to go back to; nil when not editing.
    private(set) var normal: TerminalMode?

    init(libedit: Libedit, doorbell: Doorbell) {
        self.libedit = libedit
        self.doorbell = doorbell
    }

    /// Returns false if the terminal has gone, or the process is to end.
    @discardableResult
    func enter() -> Bool {
        normal = TerminalMode(of: StandardStream.input.descriptor)
        guard let normal else { return false }
        normal.beginRescue(marksPastes: libedit.canMoveUp)
        ScreenSignal.startCatching(ringing: doorbell)
        libedit.setRawMode(true)
        if libedit.canMoveUp { libedit.write("\u{1B}[?2004h") }
        return true
    }

    func leave() {
        guard let normal = exchange(&normal, with: nil) else { return }
        if libedit.canMoveUp { libedit.write("\u{1B}[?2004l") }
        libedit.flush()
        libedit.setRawMode(false)
        // libedit has its own idea of normal.
        normal.restore()
        normal.endRescue()
        ScreenSignal.stopCatching()
    }
}
