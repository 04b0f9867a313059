import GallerySession
import GallerySystem

/// Rewrites the defaults file once the prompt has been quiet for a moment. The writing is done on a worker.
final class IdleSaver {
    private static let quiet: Duration = .milliseconds(300)

    private let saved: SavedLibrary?
    private let doorbell: Doorbell
    /// When the next save may begin. Nil once it has, so that one which fails is not tried again until the next command.
    private var due: ContinuousClock.Instant? = .now

    init(_ saved: SavedLibrary?, doorbell: Doorbell) {
        self.saved = saved
        self.doorbell = doorbell
    }

    func noteActivity() { due = .now + IdleSaver.quiet }

    /// Does whatever is next without waiting. Returns when to call again, apart from when the doorbell rings.
    func proceed() throws -> Duration? {
        guard let store = saved?.store else { return nil }
        try store.finishIdleSave()
        // A change made during a save stays due until that save rings.
        guard let due, store.needsSave, !store.isSavingIdly else { return nil }
        guard due <= .now else { return due - .now }
        self.due = nil
        if let library = try saved?.contentsToSave(), store.needsSave {
            store.beginIdleSave(library, ringing: doorbell)
        }
        return nil
    }
}
