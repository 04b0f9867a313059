import GalleryText

/// Everything that is saved: at least one gallery, and which is open.
package struct Library: Sendable {
    /// Why an edit does not fit the library.
    package enum Misfit: Error, Equatable {
        case nameTaken(String)
        case lastGallery
        case tooManyImages
        /// The edit was made for another state of the library.
        case stale
    }

    package private(set) var galleries: [Gallery]
    package private(set) var openIndex: Int
    package var unknownKeys: [UnknownKey]

    /// With no galleries given, it has an empty one named `Main`.
    package init(galleries: [Gallery] = [], openIndex: Int = 0, unknownKeys: [UnknownKey] = []) {
        self.galleries = galleries.isEmpty ? [Gallery(name: "Main")] : galleries
        self.openIndex = self.galleries.indices.contains(openIndex) ? openIndex : 0
        self.unknownKeys = unknownKeys
    }

    package var openGallery: Gallery { galleries[openIndex] }
    package var imageCount: Int { galleries.reduce(0) { $0 + $1.images.count } }

    package func index(named name: String) -> Int? {
        let folded = name.folded
        return galleries.firstIndex { $0.name == name } ?? galleries.firstIndex { $0.name.folded == folded }
    }

    package func index(of id: Gallery.ID) -> Int? { galleries.firstIndex { $0.id == id } }

    package func name(of id: Gallery.ID) -> String { index(of: id).map { galleries[$0].name } ?? "a deleted gallery" }

    /// Whether the two would be saved alike.
    package func hasSameContent(as other: Library) -> Bool {
        openIndex == other.openIndex && unknownKeys == other.unknownKeys
            && galleries.elementsEqual(other.galleries) { $0.hasSameContent(as: $1) }
    }

    /// Checks edits without making them, and returns them as they would be applied: with what they really replace.
    package func checked(_ edits: [Edit]) throws(Misfit) -> [Edit] {
        var rehearsal = self
        var result: [Edit] = []
        var census: Census?
        for (index, edit) in edits.enumerated() {
            let checked = try rehearsal.checked(edit, census: &census)
            if index < edits.count - 1 { rehearsal.apply(checked: checked) }
            result.append(checked)
        }
        return result
    }

    /// Makes all the edits or none, and returns them as applied.
    @discardableResult
    package mutating func apply(_ edits: [Edit]) throws(Misfit) -> [Edit] {
        let edits = try checked(edits)
        for edit in edits { apply(checked: edit) }
        return edits
    }

    /// Makes an edit that `checked(_:)` returned for this state.
    package mutating func apply(checked edit: Edit) {
        switch edit {
        case .change(let index, let changeset):
            changeset.apply(to: &galleries[index].images)
        case .addGallery(let index, let gallery):
            galleries.insert(gallery, at: index)
            if index <= openIndex { openIndex += 1 }
        case .removeGallery(let index, _):
            galleries.remove(at: index)
            if index < openIndex || openIndex == galleries.count { openIndex -= 1 }
        case .rename(let index, _, let name):
            galleries[index].name = name
        case .open(_, let index):
            openIndex = index
        case .scale(let index, _, let scale):
            galleries[index].scale = scale
        }
    }

    /// What a run of added galleries is checked against, so that the library is not gone through again for each.
    private typealias Census = (names: Set<String>, imageCount: Int)

    private func checked(_ edit: Edit, census: inout Census?) throws(Misfit) -> Edit {
        var earlier = census.take()
        switch edit {
        case .change(let index, let changeset):
            guard let checked = changeset.checked(against: try gallery(at: index).images) else { throw .stale }
            try checkRoom(for: changeset.inserted.count - changeset.removed.count)
            return .change(gallery: index, checked)
        case .addGallery(let index, let gallery):
            guard (0...galleries.count).contains(index) else { throw .stale }
            var known = earlier.take() ?? (Set(galleries.map(\.name.folded)), imageCount)
            guard known.names.insert(gallery.name.folded).inserted else { throw .nameTaken(gallery.name) }
            known.imageCount += gallery.images.count
            guard gallery.images.isEmpty || known.imageCount <= Limits.images else { throw .tooManyImages }
            census = known
            return edit
        case .removeGallery(let index, let expected):
            let gallery = try gallery(at: index)
            guard gallery.name == expected.name, gallery.images.count == expected.images.count else { throw .stale }
            guard galleries.count > 1 else { throw .lastGallery }
            return .removeGallery(at: index, gallery)
        case .rename(let index, let old, let new):
            guard try gallery(at: index).name == old else { throw .stale }
            if let clash = self.index(named: new), clash != index { throw .nameTaken(galleries[clash].name) }
            return edit
        case .open(let old, let new):
            _ = try gallery(at: new)
            return .open(from: galleries.indices.contains(old) ? old : openIndex, to: new)
        case .scale(let index, _, let new):
            guard Gallery.scaleRange.contains(new) else { throw .stale }
            return .scale(gallery: index, from: try gallery(at: index).scale, to: new)
        }
    }

    private func gallery(at index: Int) throws(Misfit) -> Gallery {
        guard galleries.indices.contains(index) else { throw .stale }
        return galleries[index]
    }

    package func checkRoom(for count: Int) throws(Misfit) {
        guard count <= 0 || count <= Limits.images - imageCount else { throw .tooManyImages }
    }
}
