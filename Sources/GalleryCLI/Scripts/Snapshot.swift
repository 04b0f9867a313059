import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryStore
import GalleryText

/// The lines that rebuild an app's galleries, viewer, selection and settings in a new scratch library.
struct Snapshot {
    private(set) var lines: [String] = ["scratch", "set transfer manual"]

    init(of app: App) {
        let galleries = app.library.galleries
        // The new library's one gallery cannot be deleted before there is another, and its name may be needed.
        let spare = String(repeating: "_", count: 1 + (galleries.map { $0.name.prefix { $0 == "_" }.count }.max() ?? 0))
        let needsSpare = !Snapshot.isAllSamples(galleries[0])
        if needsSpare { lines.append("rename \(spare)") }
        for (index, gallery) in galleries.enumerated() {
            rebuild(gallery, isFirst: index == 0)
            if gallery.scale != 1 { lines.append("pinch \(gallery.scale)") }
            if let shown = app.viewer.image.flatMap(gallery.images.firstIndex) {
                lines.append("move \(shown) to viewer")
            }
        }
        if needsSpare { lines.append("delete \(spare)") }
        if app.library.openIndex != galleries.count - 1 {
            lines.append("open \(Quoting.name(app.library.openGallery.name))")
        }

        if let image = app.viewer.image, !galleries.contains(where: { $0.images.contains(image) }) {
            lines.append("add \(Snapshot.word(for: image.link)) to viewer; deliver")
        }
        let selected = app.library.openGallery.images.enumerated().filter { app.view.selection.contains($1) }
        if !selected.isEmpty { lines.append("select " + selected.map { String($0.offset) }.joined(separator: " ")) }
        var settings = Settings()
        for name in Settings.Name.allCases where name != .transfer && settings[name] != app.settings[name] {
            settings[name] = app.settings[name]
            lines.append("set \(name.rawValue) \(settings[name])")
        }
        if let bug = app.bug { lines.append("bug \(bug.rawValue)") }
    }

    /// A source that means the same from any folder.
    static func word(for link: Link) -> String {
        Quoting.word(link.location == link.location.printable ? link.location : link.url)
    }

    private mutating func rebuild(_ gallery: Gallery, isFirst: Bool) {
        guard Snapshot.isAllSamples(gallery) else {
            // A document keeps each ratio, and needs neither the files nor the network.
            let images = gallery.images.map { JSON(["url": .string($0.url), "aspectRatio": .number($0.aspectRatio)]) }
            let document = JSON(["name": .string(gallery.name), "images": .array(images)]).text
            return lines.append(
                "import '\(GalleryDocument.inlinePrefix)\(document.percentEncoded(keeping: "{}[]\":,/ "))'")
        }
        if !isFirst || gallery.name != "Main" {
            lines.append("\(isFirst ? "rename" : "new") \(Quoting.name(gallery.name))")
        }
        if !gallery.images.isEmpty {
            lines.append("add " + gallery.images.map { Quoting.word($0.url) }.joined(separator: " ") + "; deliver")
        }
    }

    /// Whether a short `add` brings back just these images.
    private static func isAllSamples(_ gallery: Gallery) -> Bool {
        gallery.images.count <= 100 && gallery.name == gallery.name.printable
            && gallery.images.allSatisfy { image in
                guard case .sample(let sample) = image.link else { return false }
                return sample.image.hasSameContent(as: image) && sample.offersURL && !sample.fails
            }
    }
}
