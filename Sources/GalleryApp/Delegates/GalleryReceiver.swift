import DragDrop
import GalleryModel

/// A gallery's drop delegate. Each classic mistake in `Mistakes.swift` overrides one of its steps.
class GalleryReceiver: Drop.Receiver {
    let gallery: Gallery.ID
    let editor: Editor
    let outbox: Outbox
    private let switches: Switches
    private let loads: Loads

    required init(gallery: Gallery.ID, editor: Editor, switches: Switches, outbox: Outbox, loads: Loads) {
        (self.gallery, self.editor, self.switches, self.outbox, self.loads) = (gallery, editor, switches, outbox, loads)
    }

    func canHandle(_ session: Drop.Session) -> Bool { session.suitsGallery }

    func dropSessionDidUpdate(_ session: Drop.Session, destination: DataSourceIndex?) -> Drop.Proposal {
        Drop.Proposal(session.galleryOperation(switches), intent: destination == nil ? .unspecified : .insertAt)
    }

    func performDrop(with coordinator: any Drop.Coordinator) throws {
        let present = switches.folderFiles.isEmpty ? [] : presentURLs
        let plan = DropPlan(coordinator, into: gallery, editor: editor) {
            switches.folderFiles[$0].map(present.contains) ?? false
        }
        outbox.report = DropReport(gallery: gallery, unsuitable: plan.unsuitable, duplicateCount: plan.duplicateCount)
        let destination = clamped(coordinator.destination?.item ?? 0, toRemaining: plan.remainingCount)
        let outside = plan.loads(at: destination)
        if !outside.isEmpty { try editor.library.checkRoom(for: outside.count + loads.count) }

        let label = try land(plan, at: destination, with: coordinator)
        guard !outside.isEmpty else { return }

        let drop = LoadingDrop(
            into: editor.library.galleries[try editor.index(of: gallery)], names: outside.map(\.item.dragItem.name),
            after: label, editor: editor)
        outbox.report.loading = drop
        for (item, index) in outside {
            let placeholder = try coordinator.insertPlaceholder(for: item, at: DataSourceIndex(item: index))
            try load(item, with: coordinator) { [self] image in
                try end(placeholder, with: image, of: drop, droppedAt: index)
            }
        }
    }

    // MARK: Steps

    /// The destination counts the moved images too, so it can lie beyond those that remain.
    func clamped(_ destination: Int, toRemaining count: Int) -> Int { min(destination, count) }

    /// Lands the stack's own images in one batch. Returns the label of the step, if anything changed.
    func land(_ plan: DropPlan, at destination: Int, with coordinator: any Drop.Coordinator) throws -> String? {
        guard !plan.names.isEmpty else { return nil }
        let changeset = plan.changeset(at: destination)
        let step = plan.step(changeset, inGallery: try editor.index(of: gallery), of: editor.library)
        // Even when the model stays as it is, the images may pass a placeholder on screen.
        try coordinator.performBatchUpdates(
            deleting: changeset.departures.map { DataSourceIndex(item: $0) },
            inserting: changeset.arrivals.map { DataSourceIndex(item: $0) }
        ) {
            if !changeset.changesNothing { try editor.perform(step, shownBy: gallery) }
        }
        let isCopy = coordinator.proposal.operation == .copy
        outbox.report.effect =
            changeset.changesNothing
            ? .stayed(names: plan.names) : .landed(names: plan.names, isCopy: isCopy, index: destination)
        return changeset.changesNothing ? nil : step.label
    }

    /// Loads the URL and the picture, and decides only when both have answered.
    func load(
        _ item: Drop.Item, with coordinator: any Drop.Coordinator, completion: @escaping (Image?) throws -> Void
    ) throws {
        var link: Result<Link, any Error>?
        var picture: Result<Picture, any Error>?
        func decideIfComplete() throws {
            guard let link, let picture else { return }
            try completion(try? Image(url: link.get().url, aspectRatio: picture.get().aspectRatio))
        }
        try coordinator.loadObject(of: Link.self, from: item) {
            link = $0
            try decideIfComplete()
        }
        try coordinator.loadObject(of: Picture.self, from: item) {
            picture = $0
            try decideIfComplete()
        }
    }

    /// Puts an arrival in the model, at the index that the placeholder has now.
    func insert(_ image: Image, of drop: LoadingDrop, at index: DataSourceIndex, droppedAt destination: Int) throws {
        try drop.insert(image, at: index.item)
        outbox.fate = .placed(gallery: gallery)
    }

    // MARK: -

    private func end(_ placeholder: Drop.Placeholder, with image: Image?, of drop: LoadingDrop, droppedAt: Int) throws {
        guard let image else {
            placeholder.deletePlaceholder()
            return
        }
        do {
            let wasThere = try placeholder.commitInsertion { try insert(image, of: drop, at: $0, droppedAt: droppedAt) }
            if !wasThere { outbox.fate = .refused }
        } catch {
            placeholder.deletePlaceholder()
            throw error
        }
    }

    private var presentURLs: Set<String> {
        Set(editor.images(in: gallery).map(\.link.url) + loads.urls(comingInto: gallery))
    }
}

extension Drop.Session {
    /// A gallery takes the app's own drags, and those in which some item offers both an image and its URL.
    var suitsGallery: Bool { localDragSession != nil || items.contains(where: \.offersImageAndURL) }

    func galleryOperation(_ switches: Switches) -> Drop.Operation {
        localDragSession == nil || switches.prefersCopy || beganInViewer ? .copy : .move
    }
}
