import GallerySystem
import GalleryText

/// Expands `*`, `?`, `[…]` and `**` a name at a time. libc's `glob` cannot be interrupted, and has no `**`.
enum Glob {
    static func isPattern(_ text: String) -> Bool { text.utf8.contains { "*?[".utf8.contains($0) } }

    /// The paths that fit an absolute pattern, in natural order. A name that exists as written is no pattern.
    static func paths(matching pattern: String, cancellation: Cancellation) throws(SourceError) -> [String] {
        var paths = ["/"]
        for component in Path.components(of: pattern) where !paths.isEmpty {
            var (next, seen): ([String], Set<[UInt8]>) = ([], [])
            var pending = Array(paths.reversed())
            while let folder = pending.popLast() {
                guard !cancellation.isCancelled else { throw .cancelled }
                guard seen.insert(Array(folder.utf8)).inserted else { continue }
                if Files.exists(Path.join(folder, component)) {
                    next.append(Path.join(folder, component))
                } else if component == "**" {
                    next.append(folder)
                    pending += children(of: folder, matching: "*").filter(isRealFolder).reversed()
                } else if isPattern(component) {
                    next += children(of: folder, matching: component)
                }
            }
            paths = next
        }
        return paths
    }

    private static func children(of folder: String, matching pattern: String) -> [String] {
        let names = ((try? Files.names(in: folder)) ?? []).filter(Wildcard(pattern, for: .fileName).matches)
        return names.sortedNaturally { $0 }.map { Path.join(folder, $0) }
    }

    private static func isRealFolder(_ path: String) -> Bool {
        (try? Files.status(of: path, followingLinks: false))?.kind == .directory
    }
}
