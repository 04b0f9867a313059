import GalleryModel
import GallerySystem
import GalleryText

/// Keeps a library in a defaults file and its journal. docs/files.md describes the protocol.
///
/// Call `load` first, `reloadIfChanged` before each command, `beginWriting` before each edit, and `save` at exit.
package final class LibraryStore: Journal {
    package struct Reloaded {
        package let library: Library
        /// False if another gallery process wrote, or changes that could not be synced were taken back.
        package let wasEditedByHand: Bool
    }

    package let path: String
    /// Whether, when last read, there was neither a defaults file nor a change in the journal.
    package private(set) var isNew: Bool = false
    /// Whether `append` leaves syncing to `sync`, which must then come before its changes are confirmed.
    package var defersSync: Bool = false

    /// How much the journal may always grow between compactions.
    var journalSlack: Int = 1 << 20
    private(set) var files: StoreFiles
    var file: FileVersion = FileVersion(status: nil, digest: .missing)
    private(set) var journal: JournalFile?
    var hasUnsavedChanges: Bool = false
    var idleSave: IdleSave?
    var notices: [String] = []
    /// A library that was read again, and that the caller has not been given yet.
    private(set) var unclaimed: Reloaded?
    private let lockPatience: Duration
    private var lock: WriterLock?

    package init(path: String, fileSystem: some FileSystem = Disk(), lockPatience: Duration = .seconds(3)) {
        self.path = path
        self.lockPatience = lockPatience
        files = StoreFiles(system: fileSystem, file: path)
    }

    package var isWriting: Bool { lock != nil }

    /// Where `data:` images are to be written.
    package var pastedFolder: String { files.pasted }

    /// Whether `path` is the defaults file or one of those beside it, under any name.
    package func owns(_ path: String) -> Bool { files.located(at: self.path).contains(path) }

    package func takeNotices() -> [String] {
        defer { notices = [] }
        return (notices + (journal?.takeNotices() ?? [])).map(\.printable)
    }

    /// Reads the library. It creates nothing, takes no lock and repairs nothing.
    package func load() throws(StoreError) -> Library {
        unclaimed = nil
        return try read().library
    }

    /// The library, if anybody else has changed it since it was last read.
    package func reloadIfChanged() throws(StoreError) -> Reloaded? {
        try refresh()
        return unclaimed.take()
    }

    /// Takes the lock, for good, and returns the library if it changed before that.
    package func beginWriting(waiting: Bool, cancellation: Cancellation) throws(StoreError) -> Reloaded? {
        try refresh()
        // Root may write to anything, but whoever took all write permission away meant it.
        if let status = file.status, status.permissions & 0o222 == 0 {
            throw StoreError("cannot write \(files.file): it is read-only", hint: "use `--scratch` to try changes")
        }
        if lock?.guards(files) == false { lock = nil }
        while lock == nil {
            lock = try WriterLock(files, patience: waiting ? lockPatience : .zero, cancellation: cancellation)
            try refresh()
        }
        do { try journal?.repair() } catch { throw StoreError(writing: error) }
        return unclaimed.take()
    }

    package func append(_ entries: [JournalEntry]) throws(StoreError) {
        guard !entries.isEmpty else { return }
        // Written once, such a ratio would make the journal and then the file unreadable.
        let arrivals = entries.lazy.flatMap(\.edits).flatMap(\.arrivingImages)
        if let image = arrivals.first(where: { !Image.isValid(aspectRatio: $0.aspectRatio) }) {
            throw StoreError("cannot save \(image.url.shortened(to: 80)) with the aspect ratio \(image.aspectRatio)")
        }
        if !isWriting { unclaimed = try beginWriting(waiting: true, cancellation: Cancellation()) }
        guard let journal, unclaimed == nil, !journal.hasLostLines else {
            throw StoreError("\(files.file) changed while this command ran", hint: "try it again")
        }
        do { try journal.append(.changes(entries), syncing: !defersSync) } catch { throw StoreError(writing: error) }
        hasUnsavedChanges = true
    }

    /// Makes deferred changes last. If it fails they are taken back, and the next reload gives the library without them.
    package func sync() throws(StoreError) {
        do { try journal?.sync() } catch { throw StoreError(writing: error) }
    }

    package func earlierHistory() throws(StoreError) -> History {
        try reading { () throws(SystemError) in try journal?.earlierHistory() ?? History() }
    }

    /// Reads the library again if it has changed, into `unclaimed`.
    func refresh() throws(StoreError) {
        guard journal?.isAsLastSeen != true || !file.isCurrent(at: path, in: files) else { return }
        try sync()
        let (digest, wasAlone) = (file.digest, isWriting && journal?.hasLostLines != true)
        let reading = try read()
        let isByHand = wasAlone || (file.digest != digest && !reading.isMarked)
        unclaimed = Reloaded(library: reading.library, wasEditedByHand: isByHand || unclaimed?.wasEditedByHand == true)
        // Looking must work on a full disk too; the next edit tries again and reports the failure.
        if isWriting { try? journal?.repair() }
    }

    private func read() throws(StoreError) -> Reading {
        let located = files.located(at: path)
        let reading = try Reading.read(located)
        // The worker's drafts have the names that a repair uses.
        idleSave.take()?.abandon()
        if lock?.guards(located) == false { lock = nil }
        notices += (journal?.takeNotices() ?? []) + reading.notices
        (files, file, journal, hasUnsavedChanges) = (located, reading.file, reading.journal, reading.hasUnsavedChanges)
        isNew = file.digest == .missing && !hasUnsavedChanges
        return reading
    }
}

extension Edit {
    fileprivate var arrivingImages: [Image] {
        switch self {
        case .change(_, let changeset): changeset.inserted.map(\.image)
        case .update(_, let updates): updates.map(\.to)
        case .trash(let change): change.inserted.map(\.item.image)
        case .addGallery(_, let gallery): gallery.images
        case .removeGallery, .rename, .open, .scale: []
        }
    }
}
