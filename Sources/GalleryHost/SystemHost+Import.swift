import GalleryImaging
import GalleryLanguage
import GalleryModel
import GallerySession
import GalleryStore
import GallerySystem
import GalleryText

extension SystemHost {
    /// A bad entry is named, and then there are no galleries at all.
    package func galleries(in file: Word, for library: Library, from folder: WorkingFolder, send: (Event) -> Void)
        throws
        -> [Gallery]
    {
        let isInline = file.text.hasPrefix(GalleryDocument.inlinePrefix)
        let path = isInline ? Path.join(folder.path, "Imported") : path(file, from: folder)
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
        case .list(let entries):
            let list = List(entries: entries, path: path, name: folder.display(path: path), span: file.span)
            galleries = [Gallery(name: "", images: try images(in: list, for: library, send: send))]
        }
        for index in galleries.indices where galleries[index].name.isEmpty {
            galleries[index].name = Link.file(path: path).name
        }
        return galleries
    }

    private struct List {
        let entries: [(line: Int, text: String)]
        let path: String
        /// What errors call it, and where they point.
        let name: String
        let span: Span
    }

    private func images(in list: List, for library: Library, send: (Event) -> Void) throws -> [Image] {
        let finder = finder(from: Path.parent(of: list.path))
        var links: [(line: Int, link: Link)] = []
        for (line, text) in list.entries {
            // Explorer's "Copy as path" puts quotes around each.
            let isQuoted =
                text.count > 2 && text.first == text.last && "\"'".contains(text.prefix(1)) && !finder.namesFile(text)
            let bare = isQuoted ? String(text.dropFirst().dropLast()) : text
            do {
                let found = try finder.find(
                    [SourceWord(text: bare, raw: bare, isQuoted: false)], unsplit: bare,
                    cancellation: makeCancellation())
                links += found.items.compactMap(\.link).map { (line, $0) }
            } catch {
                throw error.failure(at: list.span, prefix: "\(list.name), line \(line): ")
            }
            try library.checkRoom(for: links.count)
        }
        return try zip(links, measure(links.map(\.link), refetching: false, send: send)).map {
            entry, result in
            do throws(LoadFailure) {
                return Image(url: entry.link.url, aspectRatio: try result.get().aspectRatio)
            } catch {
                throw Failure(
                    .loadFailed, "\(list.name), line \(entry.line): could not load \(entry.link.name): \(error)",
                    hint: "nothing was imported; mend that line or take it out", at: list.span)
            }
        }
    }
}
