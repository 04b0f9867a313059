import GalleryModel
import GallerySystem
import GalleryText

/// Gathers items, looking through folders for the files that are pictures.
struct ItemCollector {
    private enum Finding {
        case picture(path: String)
        case folder(path: String, identity: FileStatus.Identity, isLink: Bool)
    }

    private static let mostNotices: Int = 10

    private let limit: Int
    private let cancellation: Cancellation
    private let cursor: FolderCursor = FolderCursor()
    private var items: [OutsideItem] = []
    private var skippedNonImages: Int = 0
    private var notices: [String] = []
    private var unreadableCount: Int = 0
    /// The path that the walk started from.
    private var root: String = ""
    private var visitedFolders: Set<FileStatus.Identity> = []
    /// Kept only for several roots: `**/*` matches a folder, and then each file in it again.
    private var seenPaths: Set<[UInt8]>?

    init(limit: Int, cancellation: Cancellation) {
        self.limit = limit
        self.cancellation = cancellation
    }

    var found: SourceFinder.Found {
        let untold = unreadableCount - notices.count
        return SourceFinder.Found(
            items: items, skippedNonImages: skippedNonImages,
            notices: notices + (untold > 0 ? ["skipped \(untold.grouped) more that cannot be read"] : []))
    }

    mutating func add(_ item: OutsideItem) throws(SourceError) {
        guard items.count < limit else {
            throw SourceError(.limit, "that is more than the limit of \(limit.of("image"))")
        }
        items.append(item)
    }

    /// Adds the pictures among `paths`, and those anywhere below the folders among them.
    mutating func add(picturesAmong paths: [String]) throws(SourceError) {
        visitedFolders = []
        seenPaths = paths.count > 1 ? [] : nil
        for path in paths {
            root = path
            switch try look(at: path, listedAs: nil) {
            case .picture: try add(.picture(.file(path: path)))
            case .folder(_, let identity, _): try walk(from: .folder(path: path, identity: identity, isLink: false))
            case nil: break
            }
        }
    }

    private mutating func walk(from start: Finding) throws(SourceError) {
        var above: Set<FileStatus.Identity>?
        var pending = [start]
        while let next = pending.popLast() {
            switch next {
            case .picture(let path):
                try add(.folderPicture(.file(path: path)))
            case .folder(let path, let identity, let isLink):
                // A link to a folder above the root is a loop too, and would bring in all that lies beside the root.
                if isLink, above == nil { above = Self.folders(above: root) }
                guard above?.contains(identity) != true, visitedFolders.insert(identity).inserted else { continue }
                pending += try findings(in: path).reversed()
            }
        }
    }

    /// Looks at all of a folder at once, while the cursor is there.
    private mutating func findings(in folder: String) throws(SourceError) -> [Finding] {
        let entries: [FolderCursor.Entry]
        do {
            entries = try cursor.entries(in: folder)
        } catch {
            skip(folder, because: error.reason)
            return []
        }
        let shown = entries.filter { $0.name.utf8.first != UInt8(ascii: ".") && !SystemFolders.contains($0.name) }
        var findings: [Finding] = []
        for entry in shown.sortedNaturally(by: \.name) {
            if let finding = try look(at: Path.join(folder, entry.name), listedAs: entry.kind) {
                findings.append(finding)
            }
        }
        return findings
    }

    private mutating func look(at path: String, listedAs kind: FileStatus.Kind?) throws(SourceError) -> Finding? {
        guard !cancellation.isCancelled else { throw .cancelled }
        guard seenPaths?.insert(Array(path.utf8)).inserted != false else { return nil }
        do throws(SystemError) {
            let status = kind == .regular ? nil : try cursor.status(of: path)
            if let status, status.kind == .directory {
                return .folder(path: path, identity: status.identity, isLink: kind == .link)
            }
            if status == nil || status?.kind == .regular, Self.isPicture(try cursor.open(path)) {
                return .picture(path: path)
            }
            skippedNonImages += 1
        } catch {
            if cursor.exists(path), (try? cursor.status(of: path)) == nil {
                // A link that leads nowhere, or to itself.
                skippedNonImages += 1
            } else {
                let isMisnamed = error.isMissing && path.unicodeScalars.contains("\u{FFFD}")
                skip(path, because: isMisnamed ? "its name is not UTF-8" : error.reason)
            }
        }
        return nil
    }

    private mutating func skip(_ path: String, because reason: String) {
        unreadableCount += 1
        guard notices.count < Self.mostNotices else { return }
        let below = String(decoding: path.utf8.dropFirst(root.utf8.count), as: UTF8.self)
        notices.append("skipped `\(Path.lastComponent(of: root))\(below)`: \(reason)")
    }

    private static func isPicture(_ file: File) -> Bool {
        let bytes = Bytes(file, size: file.statusWhenOpened.size)
        guard let format = try? ImageFormat(of: bytes) else { return false }
        return format != .tiff || !TIFF.isCameraRaw(bytes)
    }

    private static func folders(above path: String) -> Set<FileStatus.Identity> {
        let paths = sequence(first: (try? Files.resolved(path)) ?? path) { $0 == "/" ? nil : Path.parent(of: $0) }
        return Set(paths.dropFirst().compactMap { try? Files.status(of: $0).identity })
    }
}
