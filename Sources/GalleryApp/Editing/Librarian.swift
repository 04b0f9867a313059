import GalleryModel
import GalleryText

/// The edits that are no gesture: on whole galleries, and on the list of them.
package struct Librarian {
    let editor: Editor
    let loads: Loads

    private var library: Library { editor.library }

    /// Adds galleries at the end, each under a free name, and opens the first.
    package func add(_ galleries: [Gallery], label: ([Gallery]) -> String) throws {
        var taken = Set(library.galleries.map(\.name.folded))
        var lastSuffixes: [String: Int] = [:]
        let named = galleries.map { gallery in
            var named = gallery
            while !taken.insert(named.name.folded).inserted {
                lastSuffixes[gallery.name, default: 1] += 1
                named.name = "\(gallery.name) \(lastSuffixes[gallery.name, default: 1])"
            }
            return named
        }
        let end = library.galleries.count
        let additions = named.enumerated().map { Edit.addGallery(at: end + $0, $1) }
        try editor.perform(Step(label: label(named), edits: additions + [.open(from: library.openIndex, to: end)]))
    }

    package func open(_ index: Int, saved: Bool) throws {
        if index != library.openIndex { try editor.change(.open(from: library.openIndex, to: index), saved: saved) }
    }

    package func setScale(_ scale: Double, saved: Bool) throws {
        let old = library.openGallery.scale
        if scale != old { try editor.change(.scale(gallery: library.openIndex, from: old, to: scale), saved: saved) }
    }

    package func rename(_ index: Int, to name: String) throws {
        let old = library.galleries[index].name
        guard old != name else { return }
        try editor.perform(
            Step(label: "rename \(old) to \(name)", edits: [.rename(gallery: index, from: old, to: name)]))
    }

    /// Returns how many loads into the gallery were cancelled.
    package func delete(_ index: Int) throws -> Int {
        let gallery = library.galleries[index]
        var edits: [Edit] = [.removeGallery(at: index, gallery)]
        // Leaving it is part of the step, so that undo comes back to it.
        if index == library.openIndex, library.galleries.count > 1 {
            edits.insert(.open(from: index, to: index == 0 ? 1 : index - 1), at: 0)
        }
        try editor.perform(Step(label: "delete \(gallery.name)", edits: edits))
        return loads.cancel(into: gallery.id)
    }

    /// Opens a gallery with exactly these images in it. Returns how many loads into it were cancelled.
    package func refill(_ index: Int, with images: [Image], label: String) throws -> Int {
        let (id, old) = (library.galleries[index].id, library.galleries[index].images)
        let changeset = Changeset(
            removed: old.enumerated().map { .init($1, at: $0) }, inserted: images.enumerated().map { .init($1, at: $0) }
        )
        let edits: [Edit] = [.open(from: library.openIndex, to: index), .change(gallery: index, changeset)]
        try editor.perform(Step(label: label, edits: edits))
        return loads.cancel(into: id)
    }

    /// Puts the open gallery in an order, given as its present indices. Returns whether anything moved.
    package func reorder(as order: [Int], label: String) throws -> Bool {
        let moves = order.enumerated().filter { $0 != $1 }.map { Changeset.Move(from: $1, to: $0) }
        guard !moves.isEmpty else { return false }
        try editor.perform(Step(label: label, edits: [.change(gallery: library.openIndex, Changeset(moved: moves))]))
        return true
    }

    /// Gives images of the open gallery, by index, new aspect ratios.
    package func reshape(_ ratios: [(index: Int, aspectRatio: Double)]) throws {
        guard !ratios.isEmpty else { return }
        let (name, images) = (library.openGallery.name, library.openGallery.images)
        let changeset = Changeset(
            removed: ratios.map { .init(images[$0.index], at: $0.index) },
            inserted: ratios.map { .init(images[$0.index].copy().updated(aspectRatio: $0.aspectRatio), at: $0.index) })
        try editor.perform(Step(label: "refresh \(name)", edits: [.change(gallery: library.openIndex, changeset)]))
    }
}
