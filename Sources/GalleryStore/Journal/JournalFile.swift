import GalleryModel
import GallerySystem
import GalleryText

/// The journal beside one reading of the defaults file: whether it fits, and how to make it ready for appends.
final class JournalFile {
    /// The defaults file as it was read, from which a journal can start.
    struct Base {
        /// Nil if there is no file.
        let bytes: [UInt8]?
        let mark: JournalLine.Mark
    }

    enum State {
        /// The next change starts one, which is `sound`.
        case absent(Base)
        /// Its lines lead from the file to the library.
        case sound
        /// Its lines from `start` to `end` lead to the library, and what follows cannot be used. Next: `sound`.
        case damaged(Base, start: Int)
        /// It was kept for another state of the file. Next: `absent`.
        case foreign(Base, unsaved: [String])
    }

    private let files: StoreFiles
    private var state: State
    private var writer: JournalWriter?
    /// The good lines as they were read.
    private let earlier: JournalReader?
    private var keptBytes: Int
    /// As this process last saw or left it.
    private var status: FileStatus?
    private var endWhenOpened: Int
    private var notices: [String] = []

    init(_ files: StoreFiles, _ state: State, status: FileStatus?, good: JournalReader? = nil, keptBytes: Int = 0) {
        (self.files, self.state, self.status, self.keptBytes) = (files, state, status, keptBytes)
        (earlier, endWhenOpened) = (good, good?.size ?? 0)
        switch state {
        case .damaged:
            notices = ["\(files.journal) is damaged; the changes after byte \(end.grouped) of it are left out"]
        case .foreign(let base, let unsaved) where base.bytes == nil || !unsaved.isEmpty:
            notices = [misfit(base, unsaved: unsaved, journal: files.journal) + files.recoveryAdvice(base)]
        case .absent, .sound, .foreign:
            break
        }
    }

    var end: Int { writer?.end ?? endWhenOpened }
    var hasLostLines: Bool { writer?.hasLostLines ?? false }
    var isAsLastSeen: Bool { !hasLostLines && files.status(of: files.journal) == status }

    /// Whether it has grown by more than its last compacted size and `slack`, which keeps compaction's cost linear.
    func hasOutgrown(slack: Int) -> Bool { end > 2 * keptBytes + slack }

    func earlierHistory() throws(SystemError) -> History { try earlier?.history() ?? History() }

    func takeNotices() -> [String] {
        defer { notices = [] }
        return notices
    }

    // Everything from here on needs the lock.

    func append(_ line: JournalLine, syncing: Bool = true) throws(SystemError) {
        let writer = try openWriter()
        defer { status = try? writer.file.status() }
        try writer.append(line, syncing: syncing)
    }

    func sync() throws(SystemError) { try writer?.sync() }

    /// Moves aside whatever does not lead to the library.
    func repair() throws(SystemError) {
        switch state {
        case .absent, .sound:
            break
        case .foreign(let base, let unsaved):
            let aside = try files.setAside(withUnsavedChanges: !unsaved.isEmpty)
            (state, status) = (.absent(base), nil)
            notices = [
                misfit(base, unsaved: unsaved, journal: "the journal")
                    + "; it is set aside as \(StoreFiles.journal(of: aside)), "
                    + "and `gallery --defaults \(aside.shellWord)` opens the library as it was"
            ]
        case .damaged(let base, let start):
            guard let earlier else { return }
            let bytes = try earlier.file.read(at: 0, count: earlier.file.status().size)
            let aside = StoreFiles.journal(of: files.unusedAsidePath())
            try files.replace(aside, with: bytes)
            try files.syncFolder()
            let notice = "the journal was damaged after byte \(end.grouped); it is set aside whole as \(aside)"
            try restart(from: base, keeping: Array(bytes.prefix(end)), behind: end - start)
            notices = [notice]
        }
    }

    /// Replaces the journal with just its history. The file of `mark` must be in place and hold every change.
    func compact(for mark: JournalLine.Mark) throws(SystemError) {
        // If this fails, it is not tried again until the journal has doubled.
        keptBytes = end
        let history = try JournalReader(file: openWriter().file, size: end).history()
        var lines: [UInt8] = []
        for step in history.done + history.undone.reversed() { lines += JournalLine.changes([.done(step)]).bytes }
        for step in history.undone { lines += JournalLine.changes([.undone(step.inverse)]).bytes }
        let kept = lines.count
        lines.insert(contentsOf: JournalLine.header(version: JournalLine.version, keptBytes: kept).bytes, at: 0)
        try replace(with: lines, endingIn: mark)
        keptBytes = kept
    }

    private func openWriter() throws(SystemError) -> JournalWriter {
        if let writer { return writer }
        try repair()
        if case .absent(let base) = state {
            try restart(from: base, keeping: JournalLine.header(version: JournalLine.version, keptBytes: 0).bytes)
        }
        // Opening may change its permissions, also if it then fails.
        defer { status = files.status(of: files.journal) }
        let opened = try JournalWriter(files, end: end)
        writer = opened
        return opened
    }

    private func restart(from base: Base, keeping lines: [UInt8], behind: Int = 0) throws(SystemError) {
        if let bytes = base.bytes { try files.replace(files.lastGood, with: bytes) }
        var mark = base.mark
        mark.behind = behind
        try replace(with: lines, endingIn: mark)
    }

    private func replace(with lines: consuming [UInt8], endingIn mark: JournalLine.Mark) throws(SystemError) {
        lines += JournalLine.mark(mark).bytes + JournalLine.confirmed.bytes
        try files.replace(files.journal, with: lines)
        (state, writer, endWhenOpened, status) = (.sound, nil, lines.count, files.status(of: files.journal))
    }

    private func misfit(_ base: Base, unsaved: [String], journal: String) -> String {
        let cause = base.bytes == nil ? "is gone" : "was changed by hand"
        let changes = "\(unsaved.count.of("unsaved change")) (\(unsaved.listed(atMost: 10) { $0.shortened(to: 80) }))"
        return "\(files.file) \(cause), so \(journal) no longer fits, with its undo history"
            + (unsaved.isEmpty ? "" : " and " + changes)
    }
}

extension StoreFiles {
    fileprivate func recoveryAdvice(_ base: JournalFile.Base) -> String {
        "; the next change sets it aside"
            + (base.bytes == nil ? restoreCommand.map { ", and until then `\($0)` brings all back" } ?? "" : "")
    }
}
