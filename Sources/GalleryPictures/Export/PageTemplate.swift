import GalleryModel
import GalleryText

/// The text of `index.html`, from the files in `Page`. Without JavaScript each picture still links to its large copy.
enum PageTemplate {
    struct Entry {
        let name: String
        let caption: String?
        let size: Size
        /// Paths from the page.
        let large: String
        let small: String
    }

    static func html(title: String, entries: [Entry]) -> String {
        let fields = [
            "title": title.escapedForMarkup,
            "count": entries.count.of("picture"),
            "pictures": entries.map(link).joined(),
            "style": String(decoding: PackageResources.page_css, as: UTF8.self),
            "script": String(decoding: PackageResources.page_js, as: UTF8.self),
        ]
        // In one pass, so that a caption that looks like a field stays text.
        return String(decoding: PackageResources.page_html, as: UTF8.self).split(separator: "{{").map { piece in
            let name = piece.prefix { $0 != "}" }
            return fields[String(name)].map { $0 + piece.dropFirst(name.count + 2) } ?? String(piece)
        }.joined()
    }

    /// A sliver of a picture gets a cell that is large enough to be clicked, and stands whole in it.
    private static func link(for entry: Entry) -> String {
        let ratio = min(max(entry.size.aspectRatio, 0.2), 30)
        // The alt text has already said it to a screen reader.
        let caption = entry.caption.map { #"<span dir="auto" aria-hidden="true">\#($0.escapedForMarkup)</span>"# }
        return """
            <a href="\(entry.large)" style="--ratio:\((ratio * 1000).rounded() / 1000)">\
            <img src="\(entry.small)" alt="\((entry.caption ?? entry.name).escapedForMarkup)" loading="lazy">\
            \(caption ?? "")</a>

            """
    }
}
