import GalleryModel
import GallerySystem
import GalleryText

/// Turns a path, as it is typed or as a terminal pastes it, into an absolute one.
struct PathResolver: Sendable {
    /// Longer than any system's paths. Longer texts are not worked on, as a line may hold megabytes.
    private static let longestPath: Int = 16_384

    let folder: String
    let home: String?
    let windowsDrives: String

    func path(_ word: SourceWord) -> String {
        guard word.text.utf8.count <= Self.longestPath else { return Path.join(folder, word.text) }
        var text = onDrive(word.raw) ?? onDrive(word.text) ?? word.text
        if Link.scheme(of: text) == "file", case .file(let path) = Link(url: text) {
            text = onDrive(String(decoding: path.utf8.dropFirst(), as: UTF8.self)) ?? path
        }
        return Path.absolute(text, from: folder, home: home)
    }

    /// The path of what the word names, if that exists. Accents may be stored in another Unicode form, as by a Mac.
    func existingPath(_ word: SourceWord) -> String? {
        guard !word.text.isEmpty else { return nil }
        let path = path(word)
        if Files.exists(path) { return path }
        return word.text.utf8.allSatisfy { $0 < 0x80 } && !word.text.utf8.contains(UInt8(ascii: "%"))
            ? nil : match(path) { $0 }
    }

    /// The name of a file that the word misses only by letter case, kind of blank or extension.
    func nearMiss(_ word: SourceWord) -> String? {
        let path = path(word)
        let found = match(path) { name in
            String(Link.file(path: name).name.folded.map { $0.isWhitespace ? " " : $0 })
        }
        guard let found else { return nil }
        let wanted = Path.components(of: path)
        let differing = zip(Path.components(of: found), wanted).drop { $0 == $1 }.map(\.0)
        return differing.isEmpty ? nil : differing.joined(separator: "/")
    }

    /// Follows `path` from the root, taking for each missing name the first that has the same key.
    private func match(_ path: String, by key: (String) -> String) -> String? {
        guard path.utf8.count <= Self.longestPath else { return nil }
        var found = "/"
        for wanted in Path.components(of: path) {
            var name: String? = wanted
            if !Files.exists(Path.join(found, wanted)) {
                let wantedKey = key(wanted)
                name = (try? Files.names(in: found))?.filter { key($0) == wantedKey }.min()
            }
            guard let name else { return nil }
            found = Path.join(found, name)
        }
        return found
    }

    /// Where WSL shows a path such as `C:\Users`.
    private func onDrive(_ text: String) -> String? {
        let start = Array(text.utf8.prefix(3))
        guard start.count == 3, start[0].isASCIILetter, start[1] == UInt8(ascii: ":"), "\\/".utf8.contains(start[2])
        else { return nil }
        let rest = text.utf8.dropFirst(2).map { $0 == UInt8(ascii: "\\") ? UInt8(ascii: "/") : $0 }
        return Path.join(windowsDrives, String(decoding: [start[0] | 0x20] + rest, as: UTF8.self))
    }
}
