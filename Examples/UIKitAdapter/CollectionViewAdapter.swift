// The tests compile and audit this file against HeadlessUIKit. It has never met the real framework or a device:
// copy it into an app as a starting point, and check the two places marked CHECK.

import DragDrop

#if canImport(UIKit)
    import UIKit
#else
    import HeadlessUIKit
#endif

/// Lets a `Drag.Source` and a `Drop.Receiver` serve a real collection view.
///
///     adapter = CollectionViewAdapter(
///         source: AlbumSource(album: album), receiver: AlbumReceiver(album: album), bridges: [photoBridge],
///         placeholderIdentifier: "Spinner", onError: { [weak self] in self?.show($0) })
///     collectionView.dragDelegate = adapter
///     collectionView.dropDelegate = adapter
///
/// Keep the adapter in a property, since the view does not retain its delegates.
@MainActor
final class CollectionViewAdapter: NSObject {
    /// The views that a `Drop.PreviewTarget` may name. Any other name stands for the collection view.
    var containers: [String: UIView] = [:]

    private let source: any Drag.Source
    private let receiver: any Drop.Receiver
    fileprivate let bridges: [TypeBridge]
    /// The reuse identifier of a cell that the view has registered.
    fileprivate let placeholderIdentifier: String
    /// Gets what the receiver throws, which UIKit has no place for.
    fileprivate let onError: (any Error) -> Void
    /// UIKit tells a collection view's drag delegate no operation, so only a drop in this same view is known.
    private var lastOperation: Drop.Operation = .cancel

    init(
        source: any Drag.Source, receiver: any Drop.Receiver, bridges: [TypeBridge], placeholderIdentifier: String,
        onError: @escaping (any Error) -> Void
    ) {
        self.source = source
        self.receiver = receiver
        self.bridges = bridges
        self.placeholderIdentifier = placeholderIdentifier
        self.onError = onError
    }
}

/// How one of the app's types travels between apps: as data, under a uniform type identifier.
struct TypeBridge {
    fileprivate let type: Any.Type
    fileprivate let identifier: String
    fileprivate let encode: (ItemProvider) throws -> Data
    fileprivate let decode: (Data) throws -> Any
    fileprivate let advertise: (ItemProvider) -> ItemProvider

    init<Value>(
        _ type: Value.Type, identifier: String, encode: @escaping (Value) throws -> Data,
        decode: @escaping (Data) throws -> Value
    ) {
        self.type = type
        self.identifier = identifier
        self.encode = { try encode($0.makeObject(of: type)) }
        self.decode = { try decode($0) }
        // A receiver only asks a provider what it offers. The data comes through the coordinator.
        advertise = { $0.offering(type) { throw AdapterError.noData } }
    }
}

enum AdapterError: Error {
    case noData, noSuchItem, noBridge
}

// MARK: Dragging

extension CollectionViewAdapter: UICollectionViewDragDelegate {
    func collectionView(_ view: UICollectionView, itemsForBeginning session: any UIDragSession, at path: IndexPath)
        -> [UIDragItem]
    {
        lastOperation = .cancel
        return items(for: session) { source.itemsForBeginning(&$0, at: DataSourceIndex(path)) }
    }

    func collectionView(
        _ view: UICollectionView, itemsForAddingTo session: any UIDragSession, at path: IndexPath, point: CGPoint
    ) -> [UIDragItem] {
        items(for: session) { source.itemsForAdding(to: &$0, at: DataSourceIndex(path)) }
    }

    func collectionView(_ view: UICollectionView, dragSessionWillBegin session: any UIDragSession) {
        source.dragSessionWillBegin(dragSession(session))
    }

    func collectionView(_ view: UICollectionView, dragSessionAllowsMoveOperation session: any UIDragSession) -> Bool {
        source.dragSessionAllowsMoveOperation(dragSession(session))
    }

    func collectionView(
        _ view: UICollectionView, dragSessionIsRestrictedToDraggingApplication session: any UIDragSession
    ) -> Bool {
        source.dragSessionIsRestrictedToDraggingApplication(dragSession(session))
    }

    func collectionView(_ view: UICollectionView, dragSessionDidEnd session: any UIDragSession) {
        source.dragSessionDidEnd(dragSession(session), with: lastOperation)
    }

    private func items(for session: any UIDragSession, ask: (inout Drag.Session) -> [Drag.Item]) -> [UIDragItem] {
        var copy = dragSession(session)
        let items = ask(&copy)
        session.localContext = copy.localContext
        return items.map { item in
            let result = UIDragItem(itemProvider: export(item.itemProvider))
            result.localObject = item.localObject
            return result
        }
    }

    /// Promises each type that has a bridge. The data is made on the main thread, and only if a drop asks for it.
    private func export(_ provider: ItemProvider) -> NSItemProvider {
        let result = NSItemProvider()
        result.suggestedName = provider.suggestedName
        for bridge in bridges where provider.canLoadObject(of: bridge.type) {
            let makeData: @MainActor () throws -> Data = { try bridge.encode(provider) }
            result.registerDataRepresentation(forTypeIdentifier: bridge.identifier, visibility: .all) {
                @Sendable finish in
                Task {
                    do { finish(try await makeData(), nil) } catch { finish(nil, error) }
                }
                return nil
            }
        }
        return result
    }

    private func dragSession(_ session: any UIDragSession) -> Drag.Session {
        Drag.Session(items: session.items.map(dragItem), localContext: session.localContext)
    }

    private func dragItem(_ item: UIDragItem) -> Drag.Item {
        var provider = ItemProvider(suggestedName: item.itemProvider.suggestedName)
        for bridge in bridges where item.itemProvider.hasItemConformingToTypeIdentifier(bridge.identifier) {
            provider = bridge.advertise(provider)
        }
        return Drag.Item(itemProvider: provider, localObject: item.localObject)
    }
}

// MARK: Dropping

extension CollectionViewAdapter: UICollectionViewDropDelegate {
    func collectionView(_ view: UICollectionView, canHandle session: any UIDropSession) -> Bool {
        receiver.canHandle(dropSession(session, over: view))
    }

    func collectionView(_ view: UICollectionView, dropSessionDidEnter session: any UIDropSession) {
        receiver.dropSessionDidEnter(dropSession(session, over: view))
    }

    func collectionView(
        _ view: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath path: IndexPath?
    ) -> UICollectionViewDropProposal {
        let proposal = receiver.dropSessionDidUpdate(
            dropSession(session, over: view), destination: path.map { .init($0) })
        return UICollectionViewDropProposal(operation: proposal.operation.uiKit, intent: proposal.intent.uiKit)
    }

    func collectionView(_ view: UICollectionView, dropSessionDidExit session: any UIDropSession) {
        receiver.dropSessionDidExit(dropSession(session, over: view))
    }

    func collectionView(_ view: UICollectionView, performDropWith base: any UICollectionViewDropCoordinator) {
        let proposal = Drop.Proposal(
            base.proposal.operation == .move ? .move : .copy,
            intent: Drop.Intent.allCases.first { $0.uiKit == base.proposal.intent } ?? .unspecified)
        let items = base.items.enumerated().map { id, item in
            Drop.Item(id: id, dragItem: dragItem(item.dragItem), sourceIndex: item.sourceIndexPath.map { .init($0) })
        }
        let coordinator = UIKitCoordinator(
            adapter: self, view: view, base: base, session: dropSession(base.session, over: view), proposal: proposal,
            destination: base.destinationIndexPath.map { .init($0) }, items: items)
        do {
            try receiver.performDrop(with: coordinator)
            lastOperation = proposal.operation
        } catch {
            onError(error)
        }
    }

    func collectionView(_ view: UICollectionView, dropSessionDidEnd session: any UIDropSession) {
        receiver.dropSessionDidEnd(dropSession(session, over: view))
    }

    private func dropSession(_ session: any UIDropSession, over view: UICollectionView) -> Drop.Session {
        var result = Drop.Session(
            items: session.items.map(dragItem), localDragSession: session.localDragSession.map(dragSession),
            allowsMoveOperation: session.allowsMoveOperation)
        result.itemUnderFinger = view.indexPathForItem(at: session.location(in: view)).map { .init($0) }
        return result
    }
}

/// The protocol belongs to no actor, so `@preconcurrency` has each call check that it is on the main one.
@MainActor
private struct UIKitCoordinator: @preconcurrency Drop.Coordinator {
    let adapter: CollectionViewAdapter
    let view: UICollectionView
    let base: any UICollectionViewDropCoordinator
    let session: Drop.Session
    let proposal: Drop.Proposal
    let destination: DataSourceIndex?
    let items: [Drop.Item]

    func performBatchUpdates(
        deleting deletions: [DataSourceIndex], inserting insertions: [DataSourceIndex], updateModel: () throws -> Void
    ) throws {
        try perform(BatchUpdate(deletions: deletions, insertions: insertions), updateModel: updateModel)
    }

    func perform(_ update: BatchUpdate, updateModel: () throws -> Void) throws {
        var failure: (any Error)?
        view.performBatchUpdates {
            do {
                try updateModel()
                view.deleteSections(IndexSet(update.sectionDeletions))
                view.insertSections(IndexSet(update.sectionInsertions))
                view.reloadSections(IndexSet(update.sectionReloads))
                for move in update.sectionMoves { view.moveSection(move.from, toSection: move.to) }
                view.deleteItems(at: update.deletions.map(\.path))
                view.insertItems(at: update.insertions.map(\.path))
                view.reloadItems(at: update.reloads.map(\.path))
                for move in update.moves { view.moveItem(at: move.from.path, to: move.to.path) }
            } catch {
                failure = error
            }
        }
        if let failure { throw failure }
    }

    func drop(_ item: Drop.Item, toItemAt index: DataSourceIndex) throws {
        base.drop(try original(of: item), toItemAt: index.path)
    }

    func drop(_ item: Drop.Item, intoItemAt index: DataSourceIndex, rect: Drop.Rect) throws {
        let rect = CGRect(x: rect.x, y: rect.y, width: rect.width, height: rect.height)
        base.drop(try original(of: item), intoItemAt: index.path, rect: rect)
    }

    func drop(_ item: Drop.Item, to target: Drop.PreviewTarget) throws {
        let container = adapter.containers[target.container] ?? view
        let center = CGPoint(x: target.x, y: target.y)
        base.drop(try original(of: item), to: UIDragPreviewTarget(container: container, center: center))
    }

    func insertPlaceholder(for item: Drop.Item, at index: DataSourceIndex) throws -> Drop.Placeholder {
        // CHECK: the order of several placeholders at one index. The simulator keeps them in the order put;
        // Apple's guide says only to put them at the destination.
        let cell = UICollectionViewDropPlaceholder(
            insertionIndexPath: index.path, reuseIdentifier: adapter.placeholderIdentifier)
        let context = base.drop(try original(of: item), to: cell)
        return Drop.Placeholder { updateModel in
            // CHECK: that `updateModel` cannot throw in your app. UIKit offers no way back out of a commit.
            var failure: (any Error)?
            let wasThere = context.commitInsertion { path in
                do { try updateModel(DataSourceIndex(path)) } catch { failure = error }
            }
            if let failure { throw failure }
            return wasThere
        } deletePlaceholder: {
            context.deletePlaceholder()
        }
    }

    func loadObject<Value>(
        of type: Value.Type, from item: Drop.Item, completion: @escaping (Result<Value, any Error>) throws -> Void
    ) throws {
        guard let bridge = adapter.bridges.first(where: { $0.type == type }) else { throw AdapterError.noBridge }
        let finish: @MainActor (Data?, (any Error)?) -> Void = { [adapter] data, error in
            let result = Result<Value, any Error> {
                guard let data, let value = try bridge.decode(data) as? Value else {
                    throw error ?? AdapterError.noData
                }
                return value
            }
            do { try completion(result) } catch { adapter.onError(error) }
        }
        // The provider may answer on any thread.
        _ = try original(of: item).itemProvider.loadDataRepresentation(forTypeIdentifier: bridge.identifier) {
            @Sendable data, error in
            Task { await finish(data, error) }
        }
    }

    func reloadData() { view.reloadData() }

    private func original(of item: Drop.Item) throws -> UIDragItem {
        guard base.items.indices.contains(item.id) else { throw AdapterError.noSuchItem }
        return base.items[item.id].dragItem
    }
}

// MARK: Values

extension DataSourceIndex {
    fileprivate init(_ path: IndexPath) { self.init(item: path.item, section: path.section) }

    fileprivate var path: IndexPath { IndexPath(item: item, section: section) }
}

extension Drop.Operation {
    fileprivate var uiKit: UIDropOperation {
        switch self {
        case .cancel: .cancel
        case .forbidden: .forbidden
        case .copy: .copy
        case .move: .move
        }
    }
}

extension Drop.Intent {
    fileprivate var uiKit: UICollectionViewDropProposal.Intent {
        switch self {
        case .unspecified: .unspecified
        case .insertAt: .insertAtDestinationIndexPath
        case .insertInto: .insertIntoDestinationIndexPath
        }
    }
}
