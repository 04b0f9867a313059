import GalleryModel
import GalleryText

/// One drop into a gallery whose outside items have not all ended. It keeps their arrivals in one undo step.
package final class LoadingDrop {
    package let gallery: Gallery.ID
    /// How many loads it began with.
    package let size: Int
    /// How many of them have become images.
    package private(set) var arrivedCount: Int = 0
    package internal(set) var pendingCount: Int

    /// The editor's depth at the drop, which is where it stands in history until something arrives.
    let depthAtDrop: Int
    /// The depth of each step that it has made.
    private(set) var stepDepths: [Int] = []
    private(set) var label: String
    /// Whether its placeholders have been discarded, so that nothing more can arrive.
    var isAbandoned: Bool = false

    private let editor: Editor
    /// The editor's revision after this drop's latest edit. While it is still that, an arrival joins the same step.
    private var revision: Int?
    private var localLabel: String?
    private var namesInStep: [String] = []

    /// `localLabel` is that of the step which the stack's own images have just made, if they made one.
    init(into gallery: Gallery, names: [String], after localLabel: String?, editor: Editor) {
        self.gallery = gallery.id
        self.editor = editor
        self.localLabel = localLabel
        (size, pendingCount, depthAtDrop) = (names.count, names.count, editor.depth)
        label = "add \(names.listed { $0 }) to \(gallery.name)"
        if localLabel != nil { (stepDepths, revision) = ([editor.depth], editor.revision) }
    }

    var isEmptySoFar: Bool { stepDepths.isEmpty && !isAbandoned }

    /// Puts an arrival in the model. The placeholder's commit shows it.
    func insert(_ image: Image, at index: Int) throws {
        let joinsStep = revision == editor.revision
        if !joinsStep { (namesInStep, localLabel) = ([], nil) }
        namesInStep.append(image.name)
        let names = namesInStep.listed { $0 }
        let edit = Edit.change(gallery: try editor.index(of: gallery), Changeset(inserted: [.init(image, at: index)]))
        let label =
            localLabel.map { "\($0), and add \(names)" } ?? "add \(names) to \(editor.library.name(of: gallery))"
        do {
            try editor.perform(Step(label: label, edits: [edit]), extending: joinsStep, shownBy: gallery)
        } catch {
            namesInStep.removeLast()
            throw error
        }
        revision = editor.revision
        arrivedCount += 1
        if !joinsStep { stepDepths.append(editor.depth) }
    }
}

/// The drops that are still loading, oldest first.
final class LoadingDrops {
    var all: [LoadingDrop] = []

    func abandon(into gallery: Gallery.ID) {
        for drop in all where drop.gallery == gallery { drop.isAbandoned = true }
    }
}
