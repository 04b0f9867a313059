import CSystem
import CTerminal

/// A terminal's settings as they were found, to be put back.
struct TerminalMode {
    private let descriptor: Int32
    private let settings: termios

    /// A background job waits here for its turn, as the settings until then are its shell's.
    /// Nil if there is no terminal, or the process is told to end first.
    init?(of descriptor: Int32) {
        while Signals.termination == nil, tcdrain(descriptor) != 0, gallery_errno() == EINTR {}
        var settings = termios()
        guard Signals.termination == nil, tcgetattr(descriptor, &settings) == 0 else { return nil }
        self.descriptor = descriptor
        self.settings = settings
    }

    /// Usually Ctrl-C.
    var interruptKey: UInt8? { key(VINTR) }
    /// Usually Ctrl-Z.
    var suspendKey: UInt8? { key(VSUSP) }

    /// Has each key handed over at once, unechoed.
    func switchToSingleKeys() {
        var changed = settings
        gallery_make_keywise(&changed)
        tcsetattr(descriptor, TCSANOW, &changed)
    }

    func restore() {
        var settings = settings
        tcsetattr(descriptor, TCSANOW, &settings)
    }

    /// Has the settings put back even by a crash or SIGQUIT, until `endRescue()`.
    func beginRescue(marksPastes: Bool) {
        withUnsafePointer(to: settings) { gallery_rescue_begin($0, marksPastes) }
    }

    func endRescue() { gallery_rescue_end() }

    private func key(_ index: Int32) -> UInt8? {
        withUnsafePointer(to: settings) { UInt8(exactly: gallery_control_key($0, index)) }
    }
}
