import GalleryModel
import GallerySystem
import GalleryText

/// Gathers items, looking through folders for the files that are pictures.
struct Harvest {
    private static let mostNotices: Int = 10

    private let limit: Int
    private let cancellation: Cancellation
    private var items: [OutsideItem] = []
    private var skippedNonImages: Int = 0
    private var notices: [String] = []
    private var unreadableCount: Int = 0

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
        var visited: Set<FileStatus.Identity> = []
        // `**/*` matches a folder, and then each file in it again.
        var seen: Set<[UInt8]> = []
        for root in paths {
            // A link to a folder above the root is a loop too, and would bring in all that lies beside the root.
            let above = Files.isDirectory(root) ? Self.folders(above: root) : []
            var pending = [(path: root, shown: Path.lastComponent(of: root))]
            while let (path, shown) = pending.popLast() {
                guard !cancellation.isCancelled else { throw .cancelled }
                guard paths.count == 1 || seen.insert(Array(path.utf8)).inserted else { continue }
                switch look(at: path, shownAs: shown) {
                case .picture:
                    try add(path == root ? .picture(.file(path: path)) : .folderPicture(.file(path: path)))
                case .folder(let identity) where !above.contains(identity) && visited.insert(identity).inserted:
                    pending += names(in: path, shownAs: shown).reversed().map {
                        (Path.join(path, $0), Path.join(shown, $0))
                    }
                case .folder, .skipped:
                    break
                }
            }
        }
    }

    private enum Entry {
        case picture, skipped
        case folder(FileStatus.Identity)
    }

    private mutating func look(at path: String, shownAs shown: String) -> Entry {
        do {
            let status = try Files.status(of: path)
            if status.kind == .directory { return .folder(status.identity) }
            if status.kind == .regular, Self.isPicture(Bytes(try File(path), size: status.size)) { return .picture }
            skippedNonImages += 1
        } catch {
            if Files.exists(path), (try? Files.status(of: path)) == nil {
                // A link that leads nowhere, or to itself.
                skippedNonImages += 1
            } else {
                let isMisnamed = error.isMissing && path.unicodeScalars.contains("\u{FFFD}")
                skip(shown, because: isMisnamed ? "its name is not UTF-8" : error.reason)
            }
        }
        return .skipped
    }

    private mutating func names(in folder: String, shownAs shown: String) -> [String] {
        do {
            return try Files.names(in: folder).filter { $0.utf8.first != UInt8(ascii: ".") }.sortedNaturally { $0 }
        } catch {
            skip(shown, because: error.reason)
            return []
        }
    }

    private mutating func skip(_ shown: String, because reason: String) {
        unreadableCount += 1
        if notices.count < Self.mostNotices { notices.append("skipped `\(shown)`: \(reason)") }
    }

    private static func isPicture(_ bytes: Bytes) -> Bool {
        guard let format = try? ImageFormat(of: bytes) else { return false }
        return format != .tiff || !TIFF.isCameraRaw(bytes)
    }

    private static func folders(above path: String) -> Set<FileStatus.Identity> {
        let paths = sequence(first: (try? Files.resolved(path)) ?? path) { $0 == "/" ? nil : Path.parent(of: $0) }
        return Set(paths.dropFirst().compactMap { try? Files.status(of: $0).identity })
    }
}
