import GalleryLanguage
import GalleryModel
import GalleryPictures
import GallerySession
import GalleryStore
import GallerySystem

extension SystemHost {
    package func write(_ export: Export, to word: Word, force: Bool, _ request: Request, send: (Event) -> Void) throws {
        let place = OverwriteGuard(word, for: request, host: self)
        do {
            if export.isFolder {
                try place.checkEmptyFolder()
                try writeFolder(export, at: place.path, send: send)
            } else {
                try place.checkFile(force: force, for: export)
                try Files.replace(place.path, with: try document(export, send: send))
            }
        } catch let error as SystemError {
            throw Failure(.cannotWrite, "cannot write \(word.cited): \(error.reason)", at: word.span)
        }
    }

    package func document(_ export: Export, send: (Event) -> Void) throws -> [UInt8] {
        switch export.kind {
        case .diagram:
            guard !export.trace.isEmpty else {
                throw Failure(
                    .notFound, "there has been no drag to draw", hint: "make one first, such as `move 0 at end`")
            }
            let diagram = SequenceDiagram(of: export.trace)
            return Array((export.isSVG ? diagram.svg : diagram.mermaid).utf8)
        case .png:
            let sheet = try ContactSheet.png(
                of: export.gallery, thumbnails: services.thumbnails, cancellation: makeCancellation()
            ) { send(export.progress($0)) }
            if !sheet.failures.isEmpty { send(export.event(forUnloadable: sheet.failures)) }
            return sheet.bytes
        case .list: return GalleryDocument.list(for: export.gallery)
        case .json, .folder, .html: return GalleryDocument.json(for: export.gallery)
        }
    }

    private func writeFolder(_ export: Export, at path: String, send: (Event) -> Void) throws {
        guard export.kind == .html else {
            return try copy(export.gallery.images.map(\.link), toFolder: path, send: send)
        }
        let failures = try WebPage.write(
            export.gallery, to: path, originals: services.originals, cancellation: makeCancellation()
        ) { send(export.progress($0)) }
        if !failures.isEmpty { send(export.event(forUnloadable: failures)) }
    }
}

extension Export {
    fileprivate func progress(_ done: Int) -> Event { .progress(.exporting, done: done, total: gallery.images.count) }

    fileprivate func event(forUnloadable failures: [(name: String, reason: String)]) -> Event {
        .file(.unloadable(failures.map { FileEvent.Unloadable(name: $0.name, reason: $0.reason) }, in: kind))
    }
}

extension ExportFailure: FailureConvertible {
    package var failure: Failure { wasCancelled ? .interrupted : Failure(.cannotWrite, message) }
}
