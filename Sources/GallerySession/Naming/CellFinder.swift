import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// Turns ITEMS into cells of the open gallery, as they stand on screen now.
final class CellFinder {
    private let context: CommandContext
    private let view: GalleryView
    private lazy var names: [(name: String, fileName: String, isImage: Bool)] = view.cells().map { cell in
        cell.image.map(\.link).map { ($0.name, $0.fileName, true) } ?? (cell.name, cell.name, false)
    }
    /// The cells by each folded name that they answer to.
    private lazy var index: [String: [Int]] = names.enumerated().reduce(into: [:]) { index, entry in
        let name = entry.element.name.folded
        let fileName = entry.element.fileName.folded
        index[name, default: []].append(entry.offset)
        if fileName != name { index[fileName, default: []].append(entry.offset) }
    }

    init(_ context: CommandContext) {
        self.context = context
        view = context.workspace.view
    }

    private var workspace: Workspace { context.workspace }
    private var galleryName: String { workspace.gallery.name }

    /// The cells in the order named, each once.
    func cells(_ items: [Item], liftable: Bool = false) throws(Failure) -> [Int] {
        var found: [Int] = []
        var seen: Set<Int> = []
        for item in items {
            let cells = try cells(item)
            if liftable { try checkLiftable(cells, item) }
            found += items.count == 1 ? cells : cells.filter { seen.insert($0).inserted }
        }
        return found
    }

    func cell(_ item: Item) throws(Failure) -> Int {
        let cells = try cells(item)
        guard let only = cells.first else { throw emptiness(item) }
        guard cells.count == 1 else {
            throw Failure(
                .ambiguous, "\(item.word.cited) names \(cells.count.of("cell")), and one is needed", at: item.word.span)
        }
        return only
    }

    func image(_ item: Item) throws(Failure) -> (image: Image, cell: Int) {
        let cell = try cell(item)
        guard let image = view[cell]?.image else { throw stillLoading(cell, item) }
        return (image, cell)
    }

    func target(_ target: Target) throws(Failure) -> Gesture.Target {
        switch target.kind {
        case .index(let index):
            let count = view.numberOfCells()
            guard index <= count else {
                throw Failure(
                    .outOfRange, "\(galleryName) has \(count.of("cell")), so there is no such place",
                    hint: count == 0 ? "say `at 0`" : "give an index from 0 to \(count), or say `at end`",
                    at: target.span)
            }
            return .gap(.at(PresentationIndex(item: index)))
        case .before(let item):
            guard let cell = try cells(item).first else { throw emptiness(item) }
            return .gap(.before(PresentationIndex(item: cell)))
        case .after(let item):
            guard let cell = try cells(item).last else { throw emptiness(item) }
            return .gap(.after(PresentationIndex(item: cell)))
        case .end: return .gap(.end())
        case .emptySpace: return .gap(.emptySpace)
        case .gallery(let name):
            return .gallery(workspace.library.galleries[try workspace.library.index(ofGallery: name)].id)
        case .trash: return .trash
        case .viewer: return .viewer
        case .folder(let path): return .folder(path: context.host.path(path, from: context.request.folder))
        case .outside: return .outside
        }
    }

    private func cells(_ item: Item) throws(Failure) -> [Int] {
        let count = view.numberOfCells()
        switch item.kind {
        case .index(let index):
            guard index < count else { throw outOfRange(item) }
            return [index]
        case .range(let range):
            guard range.upperBound < count else { throw outOfRange(item) }
            return Array(range)
        case .last:
            guard count > 0 else { throw emptiness(item) }
            return [count - 1]
        case .all:
            return (0..<count).filter { view[$0]?.image != nil }
        case .this:
            guard let cursor = context.request.cursor else { return [try viewersCell(item)] }
            guard (0..<count).contains(cursor) else { throw outOfRange(item) }
            context.send(.cursorMeant(item.word.span, cell: cursor))
            return [cursor]
        case .name(let name):
            return [try cell(named: name, item)]
        case .pattern(let pattern):
            let wildcard = Wildcard(pattern)
            let cells = names.indices.filter {
                names[$0].isImage && (wildcard.matches(names[$0].name) || wildcard.matches(names[$0].fileName))
            }
            guard cells.isEmpty else { return cells }
            throw Failure(
                .notFound, "no name in \(galleryName) fits \(item.word.cited)", hint: "`ls` lists them",
                at: item.word.span)
        }
    }

    private func cell(named name: String, _ item: Item) throws(Failure) -> Int {
        let loose = index[name.folded] ?? []
        let exact = loose.filter { names[$0].name == name || names[$0].fileName == name }
        let cells = exact.isEmpty ? loose : exact
        guard let first = cells.first else {
            throw Failure(
                .notFound, "\(galleryName) has no image \(item.word.cited)", hint: hint(forUnknown: name),
                at: item.word.span)
        }
        guard cells.count == 1 else {
            throw Failure(
                .ambiguous, "\(item.word.cited) fits the images at \(cells.listed(atMost: 12) { String($0) })",
                hint: "give the index of the one you mean, such as `\(first)`", at: item.word.span)
        }
        return first
    }

    private func hint(forUnknown name: String) -> String {
        if name.contains(";") { return "put a blank after `;`" }
        if name.contains("/") { return "to bring in a file, use `add PATH` or `drag from PATH`" }
        return Suggestion.hint(for: name, among: names.lazy.map(\.name)) ?? "`ls` lists the names"
    }

    private func viewersCell(_ item: Item) throws(Failure) -> Int {
        guard let image = workspace.viewer.image else {
            throw Failure(
                .notFound, "`this` is the viewer's image, and the viewer is empty", hint: "start with `view 0`",
                at: item.word.span)
        }
        guard let cell = workspace.viewer.index(in: workspace.gallery).flatMap(view.cell(ofImageAt:)) else {
            throw Failure(
                .notFound, "the viewer's image, \(image.name), is not in \(galleryName)", hint: "`view next` goes on",
                at: item.word.span)
        }
        return cell
    }

    private func checkLiftable(_ cells: [Int], _ item: Item) throws(Failure) {
        guard !cells.isEmpty else { throw emptiness(item) }
        guard workspace.loads.count > 0, let placeholder = cells.first(where: { view[$0]?.image == nil }) else {
            return
        }
        throw stillLoading(placeholder, item)
    }

    private func stillLoading(_ cell: Int, _ item: Item) -> Failure {
        Failure(
            .refused, "cell \(cell) is the placeholder \(view[cell]?.name ?? ""), not an image yet",
            hint: "`wait` until it has loaded", at: item.word.span)
    }

    private func emptiness(_ item: Item) -> Failure {
        let code: Failure.Code = item.kind == .all ? .notFound : .outOfRange
        return Failure(code, "\(galleryName) has no images", hint: "`add` some, or try `demo`", at: item.word.span)
    }

    private func outOfRange(_ item: Item) -> Failure {
        let count = view.numberOfCells()
        guard count > 0 else { return emptiness(item) }
        let hint =
            index[item.word.text] == nil
            ? "indices run from 0 to \(count - 1)" : "for the image of that name, quote it: \"\(item.word.text)\""
        return Failure(
            .outOfRange, "\(item.word.cited) is out of range: \(galleryName) has \(count.of("cell"))", hint: hint,
            at: item.word.span)
    }
}
