import GalleryApp
import GalleryImaging
import GalleryInterpreter
import GalleryLanguage
import GalleryModel
import GalleryStore
import GallerySystem
import GalleryText

/// Makes galleries from a document or a list. A bad entry is named, and then nothing changes.
struct Importer {
    let host: SystemHost
    let app: App
    let narrator: Narrator

    func `import`(_ file: Word) throws {
        try app.requireFreeHands(toRun: "import")
        let isInline = file.text.hasPrefix(GalleryDocument.inlinePrefix)
        let path = isInline ? Path.join(host.folder, "Imported") : host.path(file)
        guard isInline || Files.exists(path) else {
            throw Failure(.notFound, "there is no file \(file.cited)", at: file.span)
        }
        guard isInline || !Files.isDirectory(path) else {
            throw Failure(
                .badFile, "\(file.cited) is a folder, not a document", hint: "`add \(file.raw)` adds its pictures",
                at: file.span)
        }
        let contents: GalleryDocument.Contents
        do {
            contents = try isInline ? GalleryDocument.read(inline: file.text) : GalleryDocument.read(path)
        } catch {
            throw Failure(error.isLimit ? .limit : .badFile, error.message, hint: error.hint, at: file.span)
        }

        var galleries: [Gallery]
        switch contents {
        case .galleries(let found): galleries = found.isEmpty ? [Gallery(name: "")] : found
        case .list(let entries): galleries = [Gallery(name: "", images: try images(in: entries, of: path, word: file))]
        }
        for index in galleries.indices where galleries[index].name.isEmpty {
            galleries[index].name = Link.file(path: path).name
        }
        try app.librarian.add(galleries) { "import \($0.listed(by: \.name))" }
        let added = app.library.galleries.suffix(galleries.count)
        for gallery in added { narrator.say("imported \(gallery.name, .strong): \(gallery.images.count.of("image"))") }
        narrator.facts([
            "galleries": .array(added.map { JSON(["name": .string($0.name), "count": .integer($0.images.count)]) })
        ])
    }

    private func images(in entries: [(line: Int, text: String)], of path: String, word: Word) throws -> [Image] {
        let (finder, name) = (host.finder(from: Path.parent(of: path)), host.display(.file(path: path)))
        var links: [(line: Int, link: Link)] = []
        for (line, text) in entries {
            // Explorer's "Copy as path" puts quotes around each.
            let isQuoted =
                text.count > 2 && text.first == text.last && "\"'".contains(text.prefix(1)) && !finder.namesFile(text)
            let bare = isQuoted ? String(text.dropFirst().dropLast()) : text
            do {
                let found = try finder.find(
                    [SourceWord(text: bare, raw: bare, isQuoted: false)], unsplit: bare, cancellation: .bySignal)
                links += found.items.compactMap(\.link).map { (line, $0) }
            } catch {
                throw error.failure(at: word.span, prefix: "\(name), line \(line): ")
            }
            try app.library.checkRoom(for: links.count)
        }
        return try zip(links, host.measure(links.map(\.link), refetching: false, narrator: narrator)).map {
            entry, result in
            do throws(LoadFailure) {
                return Image(url: entry.link.url, aspectRatio: try result.get().aspectRatio)
            } catch {
                throw Failure(
                    .loadFailed, "\(name), line \(entry.line): could not load \(entry.link.name): \(error)",
                    hint: "nothing was imported; mend that line or take it out", at: word.span)
            }
        }
    }
}
