import GalleryModel
import GallerySystem
import GalleryText

/// The library as the defaults file and its journal gave it at one moment. Reading changes nothing on the disk.
struct Reading {
    private(set) var library: Library
    let file: FileVersion
    let journal: JournalFile
    private(set) var hasUnsavedChanges: Bool = false
    /// Whether the journal knows the file byte for byte.
    private(set) var isMarked: Bool = false
    let notices: [String]

    static func read(_ files: StoreFiles) throws(StoreError) -> Reading {
        for _ in 0..<100 {
            guard let pair = try OpenPair(files) else { continue }
            do {
                return try Reading(pair, files)
            } catch {
                // An editor that writes in place may have been halfway.
                guard files.status(of: files.file) != pair.fileStatus else { throw error }
            }
        }
        throw StoreError("cannot read \(files.file): it keeps changing")
    }

    private init(_ pair: OpenPair, _ files: StoreFiles) throws(StoreError) {
        // An empty file, as from `mktemp`, is a new library, unless it had contents before.
        let bytes = pair.bytes?.isEmpty == true && files.restoreCommand == nil ? nil : pair.bytes
        var adjustments: [String] = []
        do {
            (library, adjustments) = try bytes.map(DefaultsFile.decode) ?? (Library(), [])
        } catch {
            throw StoreError(error, in: files)
        }
        notices = adjustments.map { "in \(files.file), \($0)" }
        file = FileVersion(status: pair.fileStatus, digest: bytes.map { Digest(of: $0) } ?? .missing)

        // Needed only if the file is not one that a journal knows.
        let (saved, digest) = (library, file.digest)
        lazy var base = JournalFile.Base(
            bytes: bytes, mark: .init(bytes: digest, content: bytes == nil ? .missing : Digest(contentOf: saved)))
        guard let reader = pair.journal, reader.size > 0 else {
            journal = JournalFile(files, .absent(base), status: pair.journalStatus)
            return
        }
        let header = try reading { () throws(SystemError) in try reader.header() }
        if let header, header.version > JournalLine.version {
            throw StoreError(.newer(version: header.version), in: files, path: files.journal)
        }
        let anchors = try reading { () throws(SystemError) in try reader.anchors() }
        let exact = anchors.last { $0.mark.bytes == digest }
        guard let anchor = exact ?? anchors.last(where: { $0.mark.content == base.mark.content }) else {
            let unsaved = try reading { () throws(SystemError) in try reader.changes(from: anchors.first?.start ?? 0) }
            journal = JournalFile(files, .foreign(base, unsaved: unsaved), status: pair.journalStatus)
            return
        }
        let replay = try reading { () throws(SystemError) in try reader.replay(from: anchor.start, on: saved) }
        (library, hasUnsavedChanges, isMarked) = (replay.library, replay.hasChanges, exact != nil)
        journal = JournalFile(
            files, replay.isDamaged ? .damaged(base, start: anchor.start) : .sound, status: pair.journalStatus,
            good: JournalReader(file: reader.file, size: replay.end), keptBytes: header?.keptBytes ?? 0)
    }
}

/// The defaults file's bytes, and its journal as it stood while that file was in place.
private struct OpenPair {
    let bytes: [UInt8]?
    let fileStatus: FileStatus?
    let journal: JournalReader?
    let journalStatus: FileStatus?

    /// Gives nil if a writer replaced the file meanwhile.
    init?(_ files: StoreFiles) throws(StoreError) {
        do throws(SystemError) {
            let file = try files.openIfPresent(files.file)
            fileStatus = try file?.status()
            let journalFile = try files.openIfPresent(files.journal)
            let status = try journalFile?.status()
            guard files.status(of: files.file)?.identity == fileStatus?.identity else { return nil }
            journalStatus = status
            journal = journalFile.map { JournalReader(file: $0, size: status?.size ?? 0) }
            let size = fileStatus?.size ?? 0
            guard size <= Limits.documentBytes else {
                throw SystemError(.tooLarge(limit: Limits.documentBytes), path: files.file)
            }
            bytes = try file?.read(at: 0, count: size)
        } catch {
            throw StoreError(reading: error)
        }
    }
}

func reading<Value>(_ body: () throws(SystemError) -> Value) throws(StoreError) -> Value {
    do { return try body() } catch { throw StoreError(reading: error) }
}

extension StoreError {
    fileprivate init(_ fault: DefaultsFile.Fault, in files: StoreFiles, path: String? = nil) {
        let path = path ?? files.file
        let wayBack =
            files.restoreCommand.map { "get the last good copy back with `\($0)`" }
            ?? "move it away to start a new library (there is no earlier copy)"
        switch fault {
        case .damaged(let reason):
            self.init("\(path) is damaged: \(reason)", hint: "it was left as it is; mend it, or \(wayBack)")
        case .overLimit(let reason):
            self.init("\(path) is past a limit: \(reason)", hint: "cut it down, or \(wayBack)", isLimit: true)
        case .newer(let version):
            self.init(
                "\(path) has `FormatVersion` \(version), and this gallery reads only \(DefaultsFile.version)",
                hint: "use a newer gallery" + (path == files.file ? ", or \(wayBack)" : ""))
        }
    }
}
