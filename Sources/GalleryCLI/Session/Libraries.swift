import GalleryApp
import GalleryInterpreter
import GalleryLanguage
import GalleryModel
import GalleryStore
import GallerySystem

/// The libraries of a run: the saved one, opened when first needed, and any in memory that stand in front of it.
final class Libraries {
    /// What a command needs of the saved library.
    enum Access {
        case read
        case write
        /// A change of view, which is saved if that is possible at once.
        case writeIfFree
    }

    var scratch: App?
    var lesson: App?
    /// Nil in a run that is all scratch.
    let store: LibraryStore?
    /// Goes up whenever someone else's change has been taken in.
    private(set) var reloadCount: Int = 0

    private let surroundings: Surroundings
    private let console: Console
    private let isAllScratch: Bool
    private var settings: Settings = Settings()
    private var base: App?

    init(_ options: Options, in surroundings: Surroundings, console: Console) {
        self.surroundings = surroundings
        self.console = console
        isAllScratch = options.isScratch
        settings.isTracing = options.isTracing
        store =
            options.isScratch ? nil : Libraries.defaultsPath(options, in: surroundings).map { LibraryStore(path: $0) }
        store?.defersSync = true
        console.confirm = { [store] in try store?.sync() }
    }

    static func defaultsPath(_ options: Options, in surroundings: Surroundings) -> String? {
        let environment = surroundings.environment
        let named = options.defaultsPath ?? environment["GALLERY_DEFAULTS"]
        return named.map { Path.absolute($0, from: surroundings.folder, home: environment.home) }
            ?? environment.dataFolder.map { Path.join($0, "defaults.json") }
    }

    /// The app in front, unless that is one that has not been opened yet.
    var current: App? { lesson ?? scratch ?? base }
    var isInScratch: Bool { isAllScratch || lesson != nil || scratch != nil }
    var isTracing: Bool { (current?.settings ?? settings).isTracing }

    func makeScratch() -> App {
        App(
            library: Library(), journal: nil,
            loader: ThreadLoader(in: surroundings, console: console, pastedFolder: nil), settings: settings)
    }

    /// The app in front, up to date with its file. `saves` is whether its changes can be written now.
    func app(for access: Access) throws -> (app: App, saves: Bool) {
        if let app = lesson ?? scratch { return (app, true) }
        let app = try base ?? openBase()
        guard let store else { return (app, true) }
        var (reloaded, saves): (LibraryStore.Reloaded?, Bool) = (nil, access != .read)
        do {
            if saves { reloaded = try store.beginWriting(waiting: access == .write, cancellation: .bySignal) }
        } catch {
            guard access == .writeIfFree else { throw Cancellation.bySignal.isCancelled ? Failure.interrupted : error }
            saves = false
        }
        if !saves { reloaded = try store.reloadIfChanged() }
        try adopt(reloaded)
        return (app, saves)
    }

    /// The saved library as it is in memory, brought up to date for writing it out.
    func savedLibrary() throws -> Library? {
        guard let store, let base, store.isWriting else { return nil }
        try adopt(store.reloadIfChanged())
        return base.library
    }

    /// Brings the defaults file up to date.
    func save() throws {
        guard let library = try savedLibrary(), let store, store.needsSave || store.wantsCompaction else { return }
        try store.save(library)
    }

    /// Gives a library that has never been saved the six samples, so that there is something to drag.
    func furnishIfNew() throws {
        guard base == nil, let path = store?.path, !Files.exists(path) else { return }
        // A store of its own, so that the lock is let go again: the user has not edited anything yet.
        let first = LibraryStore(path: path)
        var library = try first.load()
        // A notice means that the file was deleted, and an edit now would spoil the way back that it gives.
        guard first.takeNotices().isEmpty else { return }
        guard first.isNew, try first.beginWriting(waiting: false, cancellation: .bySignal) == nil else { return }
        let samples = Sample.standard.enumerated().map { Changeset.Placement($1.image, at: $0) }
        try first.append([.unrecorded(library.apply([.change(gallery: 0, Changeset(inserted: samples))]))])
        try first.save(library)
    }

    /// Another process's `open` must not change the gallery under this user's hands. A person's edit may.
    private func adopt(_ reloaded: LibraryStore.Reloaded?) throws {
        guard let reloaded else { return }
        reloadCount += 1
        try base?.adopt(reloaded.library, keepingOpenGallery: !reloaded.wasEditedByHand)
    }

    private func openBase() throws -> App {
        guard store != nil || isAllScratch else {
            throw Failure(
                .storage, "there is no home folder to keep the library in",
                hint: "set HOME, or use `--defaults FILE` or `--scratch`")
        }
        let app =
            try store.map { store in
                let loader = ThreadLoader(in: surroundings, console: console, pastedFolder: store.pastedFolder)
                return App(library: try store.load(), journal: store, loader: loader, settings: settings)
            } ?? makeScratch()
        base = app
        return app
    }
}

extension StoreError: FailureConvertible {
    package var failure: Failure { Failure(.storage, message, hint: hint) }
}
