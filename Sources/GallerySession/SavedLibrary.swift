import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryStore
import GallerySystem

/// The library in the defaults file: opened when first needed, kept up to date with the file, and saved.
package final class SavedLibrary {
    /// Nil if there is nowhere to keep it, which only the commands that need it mind.
    package let store: LibraryStore?
    private(set) var workspace: Workspace?

    /// Changes reach the disk only with `sync()`, which must come before they are confirmed to anyone.
    package init(path: String?) {
        store = path.map { LibraryStore(path: $0) }
        store?.defersSync = true
    }

    package func sync() throws { try store?.sync() }

    /// What the store has had to say since the last call, such as that it has recovered from a crash.
    package func takeNotices() -> [String] { store?.takeNotices() ?? [] }

    /// The library as it is in memory, brought up to date for writing it out. Nil if this run has not written to it.
    package func contentsToSave() throws -> Library? {
        guard let store, let workspace, store.isWriting else { return nil }
        try adopt(store.reloadIfChanged())
        return workspace.library
    }

    /// Brings the defaults file up to date.
    package func save() throws {
        guard let library = try contentsToSave(), let store, store.needsSave || store.wantsCompaction else { return }
        try store.save(library)
    }

    /// Gives a library that has never been saved the six samples, so that there is something to drag.
    package func addSamplesIfNew() throws {
        guard workspace == nil, let path = store?.path, !Files.exists(path) else { return }
        // A store of its own, so that the lock is let go again: the user has not edited anything yet.
        let first = LibraryStore(path: path)
        var library = try first.load()
        // A notice means that the file was deleted, and an edit now would spoil the way back that it gives.
        guard first.takeNotices().isEmpty else { return }
        guard first.isNew, try first.beginWriting(waiting: false, cancellation: Cancellation()) == nil else { return }
        let samples = Sample.standard.enumerated().map { Changeset.Placement($1.image, at: $0) }
        try first.append([.unrecorded(library.apply([.change(gallery: 0, Changeset(inserted: samples))]))])
        try first.save(library)
    }

    /// The workspace, up to date with the file. `saves` is whether its changes can be written now.
    func open(for access: Command.Access, host: any Host, settings: Settings) throws
        -> (workspace: Workspace, saves: Bool)
    {
        guard let store else {
            throw Failure(
                .storage, "there is no home folder to keep the library in",
                hint: "set HOME, or use `--defaults FILE` or `--scratch`")
        }
        let workspace =
            try workspace
            ?? Workspace(
                SharedLibrary(store.load(), journal: store),
                loader: host.makeLoader(pastedFolder: store.pastedFolder), settings: settings)
        self.workspace = workspace
        if access == .write || access == .writeIfFree {
            do {
                let cancellation = host.makeCancellation()
                try adopt(store.beginWriting(waiting: access == .write, cancellation: cancellation))
                return (workspace, true)
            } catch  where access == .write {
                throw host.isInterrupted ? Failure.interrupted : error
            } catch {
                // A change of view lasts for this run.
            }
        }
        try adopt(store.reloadIfChanged())
        return (workspace, false)
    }

    /// The changes are safe in the journal, so a failure here can wait for the save at the end to report it.
    func compactIfDue() {
        if store?.wantsCompaction == true { try? save() }
    }

    /// Another process's `open` must not change the gallery under this user's hands. A person's edit may.
    private func adopt(_ reloaded: LibraryStore.Reloaded?) throws {
        if let reloaded { try workspace?.shared.replace(with: reloaded.library, reopening: reloaded.wasEditedByHand) }
    }
}

extension StoreError: FailureConvertible {
    package var failure: Failure { Failure(.storage, message, hint: hint) }
}
