import DragDrop
import GalleryModel

// Delegates that really make the classic mistakes. Each differs from the right one in a single step.

extension Bug {
    var receiverType: GalleryReceiver.Type {
        switch self {
        case .staleSources: StaleSources.self
        case .unclamped: Unclamped.self
        case .commitAtDestination: CommitAtDestination.self
        case .modelNotUpdated: ModelNotUpdated.self
        case .reloadOnDrop: ReloadOnDrop.self
        case .loadRace: LoadRace.self
        case .indexInLocalObject: GalleryReceiver.self
        }
    }
}

/// Moves the items one by one, though each move shifts the indices of the rest.
private final class StaleSources: GalleryReceiver {
    override func land(_ plan: DropPlan, at destination: Int, with coordinator: any Drop.Coordinator) throws -> String?
    {
        let sources = plan.changeset(at: destination).moved.map(\.from)
        guard sources.count > 1, sources.count == plan.names.count else {
            return try super.land(plan, at: destination, with: coordinator)
        }
        outbox.mistake = .staleSources
        let target = min(coordinator.destination?.item ?? 0, editor.images(in: gallery).count - 1)
        var step = plan.step(Changeset(), inGallery: try editor.index(of: gallery), of: editor.library)
        for (number, source) in sources.enumerated() {
            step.edits = [
                .change(gallery: try editor.index(of: gallery), .init(moved: [.init(from: source, to: target)]))
            ]
            try coordinator.performBatchUpdates(deleting: [.init(item: source)], inserting: [.init(item: target)]) {
                try editor.perform(step, extending: number > 0, shownBy: gallery)
            }
        }
        outbox.report.effect = .landed(names: plan.names, isCopy: false, index: target)
        return step.label
    }
}

/// Inserts at the destination as given, though the removal has made the list shorter.
private final class Unclamped: GalleryReceiver {
    override func clamped(_ destination: Int, toRemaining count: Int) -> Int {
        if destination > count { outbox.mistake = .unclamped }
        return destination
    }
}

/// Inserts an arrival where it was dropped, not where its placeholder is now.
private final class CommitAtDestination: GalleryReceiver {
    override func insert(_ image: Image, of drop: LoadingDrop, at index: DataSourceIndex, droppedAt destination: Int)
        throws
    {
        if destination != index.item { outbox.mistake = .commitAtDestination }
        // Past the end of the model, the array would trap and the view would be left one item short.
        guard destination <= editor.images(in: gallery).count else { return }
        try super.insert(image, of: drop, at: DataSourceIndex(item: destination), droppedAt: destination)
    }
}

/// Tells the view to delete and then to insert, and never touches the model.
private final class ModelNotUpdated: GalleryReceiver {
    override func land(_ plan: DropPlan, at destination: Int, with coordinator: any Drop.Coordinator) throws -> String?
    {
        guard !plan.names.isEmpty else { return nil }
        outbox.mistake = .modelNotUpdated
        let changeset = plan.changeset(at: destination)
        if !changeset.departures.isEmpty {
            try coordinator.performBatchUpdates(deleting: changeset.departures.map { .init(item: $0) }, inserting: []) {
            }
        }
        try coordinator.performBatchUpdates(deleting: [], inserting: changeset.arrivals.map { .init(item: $0) }) {}
        return nil
    }

    override func insert(_ image: Image, of drop: LoadingDrop, at index: DataSourceIndex, droppedAt destination: Int) {
        outbox.mistake = .modelNotUpdated
    }
}

/// Reloads after the drop, to be on the safe side.
private final class ReloadOnDrop: GalleryReceiver {
    override func performDrop(with coordinator: any Drop.Coordinator) throws {
        try super.performDrop(with: coordinator)
        coordinator.reloadData()
        guard let drop = outbox.report.loading else { return }
        drop.isAbandoned = true
        outbox.mistake = .reloadOnDrop
    }
}

/// Decides as soon as the URL has loaded, trusting that the picture has too.
private final class LoadRace: GalleryReceiver {
    override func load(
        _ item: Drop.Item, with coordinator: any Drop.Coordinator, completion: @escaping (Image?) throws -> Void
    ) throws {
        var aspectRatio: Double?
        try coordinator.loadObject(of: Picture.self, from: item) { aspectRatio = try? $0.get().aspectRatio }
        try coordinator.loadObject(of: Link.self, from: item) { [outbox] result in
            guard let link = try? result.get() else { return try completion(nil) }
            if aspectRatio == nil { outbox.mistake = .loadRace }
            try completion(aspectRatio.map { Image(url: link.url, aspectRatio: $0) })
        }
    }
}

/// Remembers where an image stood, not which image it was.
final class IndexInLocalObject: GallerySource {
    private final class IndexPickup: Pickup {
        var index: Int = 0
        var outbox: Outbox?

        override func image(in editor: Editor) -> Image? {
            let image = gallery.flatMap { editor.images(in: $0).dropFirst(index).first }
            if image != super.image(in: editor) { outbox?.mistake = .indexInLocalObject }
            return image
        }
    }

    private let outbox: Outbox

    init(gallery: Gallery.ID, editor: Editor, switches: Switches, outbox: Outbox) {
        self.outbox = outbox
        super.init(gallery: gallery, editor: editor, switches: switches)
    }

    override func pickup(_ image: Image, at index: DataSourceIndex) -> Pickup {
        let pickup = IndexPickup(image, from: gallery)
        (pickup.index, pickup.outbox) = (index.item, outbox)
        return pickup
    }
}
