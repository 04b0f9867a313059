import GallerySystem

/// Appends to the journal, and takes back whatever could not be made to last.
final class JournalWriter {
    let file: any OpenFile
    /// The end of the last good line.
    private(set) var end: Int
    /// Whether lines were taken back after `append` had accepted them.
    private(set) var hasLostLines: Bool = false
    private var syncedEnd: Int
    /// Whether bytes follow `end`, which must go before anything else is written.
    private var hasTornTail: Bool

    init(_ files: StoreFiles, end: Int) throws(SystemError) {
        file = try files.openForAppending(files.journal)
        // Whoever put the journal in place may have died before its name was on the disk.
        try files.syncFolder()
        (self.end, syncedEnd) = (end, end)
        hasTornTail = try file.status().size > end
    }

    var hasUnsyncedLines: Bool { syncedEnd < end }

    func append(_ line: JournalLine, syncing: Bool) throws(SystemError) {
        let bytes = line.bytes
        do {
            try dropTornTail()
            try file.write(bytes)
        } catch {
            takeBack(to: end)
            throw error
        }
        if syncing { try sync(upTo: end + bytes.count) }
        end += bytes.count
    }

    func sync() throws(SystemError) {
        if hasUnsyncedLines { try sync(upTo: end) }
    }

    private func sync(upTo newEnd: Int) throws(SystemError) {
        do {
            try file.sync()
            syncedEnd = newEnd
        } catch {
            // A second try could succeed with the data lost, so all since the last good sync is given up.
            hasLostLines = hasLostLines || hasUnsyncedLines
            takeBack(to: syncedEnd)
            throw error
        }
    }

    private func takeBack(to size: Int) {
        (end, hasTornTail) = (size, true)
        try? dropTornTail()
    }

    private func dropTornTail() throws(SystemError) {
        guard hasTornTail else { return }
        try file.truncate(to: end)
        // Or a power cut could bring back a line whose command had failed. Lines that await a sync keep waiting for
        // it, so that its failure is theirs.
        if !hasUnsyncedLines { try file.sync() }
        hasTornTail = false
    }
}
