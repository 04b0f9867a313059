import GalleryApp
import GalleryImaging
import GalleryLanguage
import GalleryModel
import GallerySession
import GalleryStore
import GallerySystem

/// Decides whether a path may be written. The saved library and its pictures are kept from harm in scratch too.
package struct OverwriteGuard {
    package let path: String
    private let host: SystemHost
    private let word: Word
    private let filesInUse: [String]

    package init(_ word: Word, for request: Request, host: SystemHost) {
        self.host = host
        self.word = word
        filesInUse = request.filesInUse
        path = host.path(word, from: request.folder)
    }

    /// A store of its own, since reading through the session's would change what that one has seen.
    private var savedStore: LibraryStore? { host.defaultsPath.map { LibraryStore(path: $0) } }

    package func checkNotOurs() throws(Failure) {
        if savedStore?.owns(path) == true { throw refusal("where the library is saved") }
        if filesInUse.contains(where: isSameFile) { throw refusal("being recorded") }
    }

    func checkEmptyFolder() throws {
        try checkNotOurs()
        guard Files.exists(path) else { return }
        // A Mac leaves this file in any folder that has been looked at.
        if Files.isDirectory(path), try Files.names(in: path).allSatisfy({ $0 == ".DS_Store" }) { return }
        throw Failure(
            .exists, "\(word.cited) is not an empty folder", hint: "name a new folder, or an empty one", at: word.span)
    }

    /// Any picture may be one that a gallery, or its history, links to. Only an earlier contact sheet can go.
    func checkFile(force: Bool, for export: Export) throws(Failure) {
        try checkNotOurs()
        guard Files.exists(path) else { return }
        let format = try? host.services.originals.open(.file(path: path), cancellation: host.makeCancellation()).header
            .format
        if format != nil, format != .png || export.kind != .png { throw refusal("a picture") }
        guard force else {
            throw Failure(.exists, "\(word.cited) exists already", hint: "add `force` to overwrite it", at: word.span)
        }
        let libraries = [export.workspace.library, export.workspace.shared.isScratch ? try? savedStore?.load() : nil]
        let identity = try? Files.status(of: path).identity
        for image in libraries.lazy.flatMap({ $0?.galleries ?? [] }).flatMap(\.images) {
            guard case .file(let linked) = image.link, let identity else { continue }
            if (try? Files.status(of: linked).identity) == identity { throw refusal("one of your pictures") }
        }
    }

    private func isSameFile(as other: String) -> Bool {
        (try? Files.status(of: path).identity == Files.status(of: other).identity) ?? false
    }

    private func refusal(_ what: String) -> Failure {
        Failure(
            .refused, "\(word.cited) is \(what), and is never overwritten", hint: "choose another name", at: word.span)
    }
}
