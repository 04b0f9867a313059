import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GallerySystem

/// Writes a script that ends in the same state as the run, from any folder.
///
/// The script runs under `set transfer manual`, and each load's end is written down as it really happens. Whatever
/// cannot be replayed, such as an undo of something from before the recording, is made good by a new snapshot.
final class Recorder {
    /// How things stood before a command.
    struct Mark {
        let wasHolding: Bool
        let hadSelection: Bool
        let revision: Int
        let gestureCount: Int
    }

    /// What a command is in the script.
    enum Entry {
        case line(String)
        /// It stands in for a gesture that is not replayed, so the replay's trace is another.
        case standIn(String)
        case nothing
        /// It cannot be replayed.
        case snapshot
    }

    let path: String
    private(set) var writeError: SystemError?
    private let file: File
    private var pins: [String] = []
    /// The app that the script mirrors. Nil while a snapshot is owed, and nothing is written until it is made.
    private weak var mirrored: App?
    /// Whether the script so far leaves a drag open.
    private var isHolding: Bool = false
    private var reloadCount: Int = 0
    private var gestureCount: Int = 0
    /// The editor's depths that the replay's own history can reach.
    private var reach: ClosedRange<Int> = 0...0

    init(path: String) throws(SystemError) {
        self.path = path
        file = try File(path, .createNew)
    }

    /// Whether the replay has made the same last gesture, so that its trace is the same.
    func hasSeenGesture(of app: App) -> Bool { app.hand.gestureCount != gestureCount }

    func mark(_ libraries: Libraries) -> Mark {
        let app = libraries.current
        return Mark(
            wasHolding: app?.hand.isHolding ?? false, hadSelection: app?.view.selection.isEmpty == false,
            revision: app?.editor.revision ?? 0, gestureCount: app?.hand.gestureCount ?? 0)
    }

    func pin(_ transfer: Transfer, succeeded: Bool) { pins.append("\(succeeded ? "deliver" : "fail") \(transfer)") }

    func note(_ entry: Entry, of command: Command, since mark: Mark, in libraries: Libraries) {
        if let app = mirrored, app === libraries.current, reloadCount == libraries.reloadCount {
            let depth = app.editor.depth
            switch command {
            case .library(.undo), .library(.redo): break
            default: if app.editor.revision != mark.revision { reach = min(reach.lowerBound, depth)...depth }
            }
            switch entry {
            case .line(let line) where reach.contains(depth): write([line])
            case .standIn(let line):
                write([line])
                gestureCount = app.hand.gestureCount
            case .line, .snapshot: mirrored = nil
            case .nothing: break
            }
        }
        catchUp(with: libraries)
    }

    /// Writes the loads that have ended, or the snapshot that is owed as soon as there is no drag to cut into.
    func catchUp(with libraries: Libraries, evenMidDrag: Bool = false) {
        defer { pins = [] }
        guard let app = libraries.current else { return }
        if mirrored === app, reloadCount == libraries.reloadCount {
            // Only a load behind the prompt can have made a step that `note` has not seen.
            if app.editor.depth > reach.upperBound { reach = reach.lowerBound...app.editor.depth }
            isHolding = app.hand.isHolding
            return write(pins)
        }
        mirrored = nil
        guard app.simulator.phase == .idle || evenMidDrag else { return }
        write((isHolding ? ["cancel"] : []) + ["", "# The galleries as they stood."] + Snapshot(of: app).lines + [""])
        isHolding = false
        (mirrored, reloadCount, gestureCount) = (app, libraries.reloadCount, app.hand.gestureCount)
        reach = app.editor.depth...app.editor.depth
    }

    func write(_ lines: [String]) {
        guard !lines.isEmpty, writeError == nil else { return }
        guard lines.allSatisfy({ $0.utf8.count <= Line.limit }) else {
            writeError = SystemError(.tooLarge(limit: Line.limit), path: path)
            return
        }
        do { try file.write(Array(lines.map { $0 + "\n" }.joined().utf8)) } catch { writeError = error }
    }
}
