import GalleryApp
import GalleryInterpreter
import GalleryLanguage
import GalleryModel
import GalleryPictures
import GalleryStore
import GallerySystem
import GalleryText

/// `export`.
struct Exporter {
    let session: Session
    let app: App
    let narrator: Narrator

    private var gallery: Gallery { app.library.openGallery }

    func export(_ kind: Command.ExportKind, to word: Word, force: Bool) throws {
        let isFolder = kind == .folder || kind == .html
        guard word.raw != "-" else {
            guard !isFolder else {
                throw Failure(
                    .refused, "a folder cannot go to standard output", hint: "name a new folder", at: word.span)
            }
            return try print(kind)
        }
        let place = OverwriteGuard(word, in: session)
        let path = place.path
        do {
            if isFolder {
                try place.checkEmptyFolder()
                try writeFolder(kind, at: path)
            } else {
                try place.checkFile(force: force, isContactSheet: kind == .png)
                try Files.replace(path, with: try bytes(kind))
            }
        } catch let error as SystemError {
            throw Failure(.cannotWrite, "cannot write \(word.cited): \(error.reason)", at: word.span)
        } catch let error as ExportFailure {
            throw error.failure
        }
        let written = session.host.display(.file(path: kind == .html ? Path.join(path, "index.html") : path))
        narrator.say("exported \(kind == .diagram ? "the last drag" : gallery.name, .strong) to \(written)")
        narrator.facts(["path": .string(path)])
    }

    private func print(_ kind: Command.ExportKind) throws {
        guard kind == .png else { return narrator.send(.verbatim(String(decoding: try bytes(kind), as: UTF8.self))) }
        guard !session.options.isJSON, !session.console.isCapturing, !session.console.isTerminal(.output) else {
            throw Failure(.refused, "a PNG cannot be printed here", hint: "name a file, or use `show`")
        }
        session.console.write(try bytes(kind), to: .output)
    }

    private func bytes(_ kind: Command.ExportKind) throws -> [UInt8] {
        switch kind {
        case .diagram:
            guard !app.simulator.trace.isEmpty else {
                throw Failure(
                    .notFound, "there has been no drag to draw", hint: "make one first, such as `move 0 at end`")
            }
            return Array(SequenceDiagram.mermaid(for: app.simulator.trace).utf8)
        case .png:
            let sheet = try ContactSheet.png(
                of: gallery, thumbnails: session.surroundings.thumbnails, cancellation: .bySignal,
                progress: showProgress)
            tell(sheet.failures, fate: "is an error tile")
            return sheet.bytes
        case .list: return GalleryDocument.list(for: gallery)
        case .json, .folder, .html: return GalleryDocument.json(for: gallery)
        }
    }

    private func writeFolder(_ kind: Command.ExportKind, at path: String) throws {
        guard kind == .html else {
            return try session.host.write(gallery.images.map(\.link), toFolder: path, narrator: narrator)
        }
        let failures = try WebPage.write(
            gallery, to: path, originals: session.surroundings.originals, cancellation: .bySignal,
            progress: showProgress)
        tell(failures, fate: "is left out")
    }

    private func showProgress(_ done: Int) {
        narrator.send(.progress("exporting", done: done, total: gallery.images.count))
    }

    private func tell(_ failures: [(name: String, reason: String)], fate: String) {
        for failure in failures.prefix(8) { narrator.send(.warning("\(failure.name) \(fate): \(failure.reason)")) }
        if failures.count > 8 {
            narrator.send(.warning("\((failures.count - 8).grouped) more could not be loaded either"))
        }
    }
}

extension ExportFailure: FailureConvertible {
    package var failure: Failure { wasCancelled ? .interrupted : Failure(.cannotWrite, message) }
}
