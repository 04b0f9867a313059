import DragDrop
import GalleryModel

/// The Image Gallery app on one library: its parts, wired together. It does no I/O of its own.
package final class App {
    package let simulator: Simulator = Simulator()
    package let editor: Editor
    package let hand: Hand
    package let loads: Loads
    package let viewer: Viewer = Viewer()
    /// Whether the library lives only in memory.
    package let isScratch: Bool

    private let views: GalleryViews
    private let switches: Switches
    private let outbox: Outbox = Outbox()

    package init(library: Library, journal: (any Journal)?, loader: any Loader, settings: Settings) {
        isScratch = journal == nil
        switches = Switches(settings)
        editor = Editor(library: library, journal: journal)
        loads = Loads(simulator: simulator, drops: LoadingDrops(), outbox: outbox, loader: loader)
        views = GalleryViews(editor: editor, switches: switches, outbox: outbox, loads: loads)
        hand = Hand(
            simulator: simulator, editor: editor, views: views, viewer: viewer, switches: switches, outbox: outbox,
            loads: loads)
        self.settings = settings
    }

    package var library: Library { editor.library }
    package var librarian: Librarian { Librarian(editor: editor, loads: loads) }
    package var timeline: Timeline { Timeline(editor: editor, loads: loads) }

    /// The open gallery's collection view.
    package var view: GalleryView { views.open }
    package func view(of gallery: Gallery.ID) -> GalleryView { views[gallery] }
    package var viewAgreesWithModel: Bool { views.agreesWithModel(library.openGallery.id) }

    package var settings: Settings {
        get { switches.settings }
        set {
            switches.settings = newValue
            simulator.allowsDragsBetweenApps = !newValue.isPhone
        }
    }

    package var bug: Bug? {
        get { views.bug }
        set { views.bug = newValue }
    }

    /// The mistake that a delegate has really made since the last drag began.
    package var mistakeMade: Bug? { outbox.mistake }

    /// The shape of the top of the stack, where that is known before the drop.
    package var stackAspectRatio: Double? {
        (simulator.stack.first?.localObject as? Pickup)?.image(in: editor)?.aspectRatio
    }

    package func reloadData() { views.reload(library.openGallery.id) }

    /// Takes the library as someone else has left it. A drag goes on with those of its images that are still there.
    package func adopt(_ newer: Library, keepingOpenGallery: Bool) throws {
        let (wasOpen, rows) = (library.openGallery.id, library.galleries.map(\.id))
        editor.replace(with: newer.keepingIdentities(of: library, openGallery: keepingOpenGallery))
        if library.openGallery.id != wasOpen || library.galleries.map(\.id) != rows { try hand.clearHover() }
        views.reloadOutdated()
    }
}
