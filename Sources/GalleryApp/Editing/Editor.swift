import GalleryModel

/// Keeps the views in step with the library.
protocol LibraryDisplay: AnyObject {
    /// Calls `apply` once, and shows what it did.
    func show(_ edit: Edit, apply: () -> Void) throws
}

/// The one way to change the library: check, append to the journal, apply, update the views.
package final class Editor {
    package private(set) var library: Library
    /// How many steps have been done in this run, less those undone.
    package private(set) var depth: Int = 0
    /// Goes up with everything that history records.
    package private(set) var revision: Int = 0
    /// Where images last came or went.
    package private(set) var lastChange: (gallery: Gallery.ID, index: Int)?

    weak var display: (any LibraryDisplay)?
    private let journal: (any Journal)?
    private var recent: History = History()
    /// Steps from earlier runs are decoded only when they are needed.
    private var hasEarlierHistory: Bool

    init(library: Library, journal: (any Journal)?) {
        self.library = library
        self.journal = journal
        hasEarlierHistory = journal != nil
    }

    func images(in gallery: Gallery.ID) -> [Image] {
        library.index(of: gallery).map { library.galleries[$0].images } ?? []
    }

    func index(of gallery: Gallery.ID) throws(Library.Misfit) -> Int {
        guard let index = library.index(of: gallery) else { throw .stale }
        return index
    }

    /// Makes a step, or with `extending` adds to the last one. The view of `shownBy` is left to the caller's batch.
    func perform(_ step: Step, extending: Bool = false, shownBy gallery: Gallery.ID? = nil) throws {
        let checked = Step(label: step.label, edits: try library.checked(step.edits))
        try commit([extending ? .extended(checked) : .done(checked)], shownBy: gallery)
    }

    /// Makes a change of view, which is no undo step. Looking must always work, so one that cannot be saved is made
    /// all the same, and lasts for this run.
    func change(_ edit: Edit, saved: Bool) throws {
        let entry = JournalEntry.unrecorded(try library.checked([edit]))
        if saved { try? journal?.append([entry]) }
        try apply(entry, shownBy: nil)
    }

    /// The history, with at least `count` steps to undo if there are that many, and all that can be redone.
    func history(reaching count: Int = .max) throws -> History {
        if hasEarlierHistory, !recent.hasForgotten, recent.done.count < count, let journal {
            let earlier = try journal.earlierHistory()
            let isUntouched = recent.done.isEmpty && recent.undone.isEmpty
            recent = History(done: earlier.done + recent.done, undone: isUntouched ? earlier.undone : recent.undone)
            hasEarlierHistory = false
        }
        return recent
    }

    func undo(_ count: Int) throws {
        try replay(try history(reaching: count).done.suffix(count).reversed().map(\.inverse), as: JournalEntry.undone)
    }

    func redo(_ count: Int) throws {
        try replay(try history().undone.suffix(count).reversed(), as: JournalEntry.redone)
    }

    /// Makes the library as it stands the beginning, as after a lesson's set-up.
    package func forgetHistory() { (recent, hasEarlierHistory) = (History(), false) }

    /// Takes the library as someone else has left it. History is then the journal's.
    func replace(with newer: Library) {
        library = newer
        recent = History()
        hasEarlierHistory = journal != nil
        revision += 1
    }

    /// Checks all the steps first, so that the journal gets all of them or none.
    private func replay(_ steps: [Step], as entry: (Step) -> JournalEntry) throws {
        var checked = try library.checked(steps.flatMap(\.edits))[...]
        let entries = steps.map { step in
            defer { checked = checked.dropFirst(step.edits.count) }
            return entry(Step(label: step.label, edits: Array(checked.prefix(step.edits.count))))
        }
        if !entries.isEmpty { try commit(entries, shownBy: nil) }
    }

    private func commit(_ entries: [JournalEntry], shownBy gallery: Gallery.ID?) throws {
        try journal?.append(entries)
        for entry in entries {
            recent.record(entry)
            revision += 1
            switch entry {
            case .done, .redone: depth += 1
            case .undone: depth -= 1
            case .extended, .unrecorded: break
            }
            try apply(entry, shownBy: gallery)
        }
    }

    private func apply(_ entry: JournalEntry, shownBy shown: Gallery.ID?) throws {
        for edit in entry.edits {
            var isShown = false
            if case .change(let index, let changeset) = edit {
                let gallery = library.galleries[index].id
                let place = changeset.moved.first?.to ?? (changeset.inserted.first ?? changeset.removed.first)?.index
                lastChange = (gallery, place ?? 0)
                isShown = gallery == shown
            }
            if let display, !isShown {
                try display.show(edit) { library.apply(checked: edit) }
            } else {
                library.apply(checked: edit)
            }
        }
    }
}
