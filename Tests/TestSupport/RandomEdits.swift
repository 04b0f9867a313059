import GalleryModel

extension SeededGenerator {
    package mutating func image() -> Image { Sample(name: "i\(below(1_000_000))").image }

    /// A change that fits a list of `images`.
    package mutating func changeset(for images: [Image]) -> Changeset {
        let leaving = distinct(below(images.count + 1), below: images.count)
        let movedCount = below(leaving.count + 1)
        let insertedCount = below(6)
        let newCount = images.count - (leaving.count - movedCount) + insertedCount
        let coming = distinct(movedCount + insertedCount, below: newCount)
        return Changeset(
            removed: leaving.dropFirst(movedCount).map { .init(images[$0], at: $0) },
            inserted: coming.dropFirst(movedCount).map { .init(image(), at: $0) },
            moved: zip(leaving.prefix(movedCount), coming).map { .init(from: $0, to: $1) })
    }

    /// A step that fits `library`.
    package mutating func step(for library: Library) -> Step {
        let index = below(library.galleries.count)
        let gallery = library.galleries[index]
        let name = "G\(next())"
        switch below(10) {
        case 0:
            let new = Gallery(name: name, images: (0..<below(30)).map { _ in image() })
            return Step(label: "new \(name)", edits: [.addGallery(at: index, new)])
        case 1 where library.galleries.count > 1:
            return Step(label: "delete \(gallery.name)", edits: [.removeGallery(at: index, gallery)])
        case 2:
            return Step(label: "rename", edits: [.rename(gallery: index, from: gallery.name, to: name)])
        default:
            return Step(label: "change", edits: [.change(gallery: index, changeset(for: gallery.images))])
        }
    }
}
