/// What one `undo` takes back.
package struct Step: Sendable {
    /// What was done and where, such as `trash E in Demo`.
    package var label: String
    package var edits: [Edit]

    package init(label: String, edits: [Edit]) {
        self.label = label
        self.edits = edits
    }

    /// The step that takes this one back, under the same label.
    package var inverse: Step { Step(label: label, edits: edits.reversed().map(\.inverse)) }

    /// Takes in the later arrivals of the same drop, and their label.
    mutating func extend(with later: Step) {
        label = later.label
        for edit in later.edits {
            guard case .change(let gallery, let arrival) = edit, arrival.departures.isEmpty,
                case .change(gallery, _)? = edits.last, case .change(_, var changeset) = edits.removeLast()
            else {
                edits.append(edit)
                continue
            }
            for insertion in arrival.inserted { changeset.absorb(insertion) }
            edits.append(.change(gallery: gallery, changeset))
        }
    }

    /// Roughly how many bytes it takes in the journal.
    var weight: Int {
        func weight(of image: Image) -> Int { image.url.utf8.count + 32 }
        return edits.reduce(0) { total, edit in
            switch edit {
            case .change(_, let changeset):
                changeset.removed.reduce(total) { $0 + weight(of: $1.image) }
                    + changeset.inserted.reduce(0) { $0 + weight(of: $1.image) } + changeset.moved.count * 14
            case .addGallery(_, let gallery), .removeGallery(_, let gallery):
                gallery.images.reduce(total) { $0 + weight(of: $1) }
            case .rename, .open, .scale:
                total
            }
        }
    }
}
