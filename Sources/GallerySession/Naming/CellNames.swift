import GalleryApp
import GalleryModel
import GalleryText

/// The names that a view's cells answer to: an image's with or without its extension, and a placeholder's `p1`.
struct CellNames {
    private let entries: [(name: String, fileName: String, isImage: Bool)]
    /// The cells by each folded name.
    private var index: [String: [Int]] = [:]

    init(of view: GalleryView) {
        entries = view.cells().map { cell in
            cell.image.map(\.link).map { ($0.name, $0.fileName, true) } ?? (cell.name, cell.name, false)
        }
        for (cell, entry) in entries.enumerated() {
            let name = entry.name.folded
            let fileName = entry.fileName.folded
            index[name, default: []].append(cell)
            if fileName != name { index[fileName, default: []].append(cell) }
        }
    }

    var all: some Collection<String> { entries.lazy.map(\.name) }

    /// Those that have exactly this name, or if there are none, those that have it in another letter case.
    func cells(named name: String) -> [Int] {
        let loose = index[name.folded] ?? []
        let exact = loose.filter { entries[$0].name == name || entries[$0].fileName == name }
        return exact.isEmpty ? loose : exact
    }

    func images(matching pattern: String) -> [Int] {
        let wildcard = Wildcard(pattern)
        return entries.indices.filter {
            entries[$0].isImage && (wildcard.matches(entries[$0].name) || wildcard.matches(entries[$0].fileName))
        }
    }
}
