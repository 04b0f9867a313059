import DragDrop
import GalleryModel

/// How one load ended.
package struct Arrival {
    package enum Fate {
        case placed(gallery: Gallery.ID)
        case viewed
        case failed(LoadFailure)
        /// It loaded, but its placeholder had been discarded.
        case refused
        /// It loaded, and the delegate let it go.
        case lost
    }

    package let transfer: Transfer
    package let name: String
    package let link: Link?
    package let fate: Fate
    /// Where its placeholder stood when it ended.
    package let cell: Int?
    package let drop: LoadingDrop?
}

/// The data transfer phase: it runs the loads that a drop asked for, and tells the simulator as each one ends.
package final class Loads {
    let drops: LoadingDrops
    private let simulator: Simulator
    private let outbox: Outbox
    private let loader: any Loader
    private var parcels: [Transfer: Parcel] = [:]
    private var transfersByTicket: [Int: Transfer] = [:]
    /// Loads that have a result and have not been ended yet, in the order they finished.
    private var ready: [Transfer] = []

    init(simulator: Simulator, drops: LoadingDrops, outbox: Outbox, loader: any Loader) {
        self.simulator = simulator
        self.drops = drops
        self.outbox = outbox
        self.loader = loader
    }

    package var pending: [Transfer] { simulator.pendingTransfers }
    package var count: Int { parcels.count }

    /// How far the drops that are still loading have come.
    package var progress: (done: Int, total: Int) {
        let done = drops.all.reduce(0) { $0 + $1.size - $1.pendingCount }
        return (done, done + parcels.count)
    }

    package func name(of transfer: Transfer) -> String? { parcels[transfer]?.name }

    package func isLoading(into gallery: Gallery.ID) -> Bool {
        drops.all.contains { $0.gallery == gallery && !$0.isAbandoned }
    }

    /// Starts those of the loads that are not running yet. With `now`, samples skip their delay.
    package func start(_ transfers: [Transfer], now: Bool = false) {
        for transfer in transfers {
            guard let parcel = parcels[transfer], parcel.ticket == nil, let link = parcel.item.link else { continue }
            let ticket = loader.start(now ? link.undelayed : link)
            parcel.ticket = ticket
            transfersByTicket[ticket] = transfer
        }
    }

    /// Waits for a load that has been started, and ends it.
    package func finish(_ transfer: Transfer, whileWaiting: () -> Void) throws -> Arrival {
        while parcels[transfer]?.ticket != nil, parcels[transfer]?.result == nil {
            collect()
            guard parcels[transfer]?.result == nil else { break }
            whileWaiting()
            try loader.wait()
        }
        return try end(transfer, failingWith: nil)
    }

    /// The loads that can be finished without waiting, in the order they became so.
    package func takeReady() -> [Transfer] {
        collect()
        defer { ready = [] }
        return ready.filter { parcels[$0]?.result != nil }
    }

    package func fail(_ transfer: Transfer) throws -> Arrival {
        try end(transfer, failingWith: LoadFailure("told to fail"))
    }

    /// Returns how many there were.
    @discardableResult
    package func cancelAll() -> Int { cancel { _ in true } }

    func cancel(_ drop: LoadingDrop) -> Int { cancel { $0.drop === drop } }
    func cancel(into gallery: Gallery.ID) -> Int { cancel { $0.drop?.gallery == gallery } }

    /// The URLs that are on their way into a gallery.
    func urls(comingInto gallery: Gallery.ID) -> [String] {
        parcels.values.filter { $0.drop?.gallery == gallery && $0.drop?.isAbandoned == false }
            .compactMap { $0.item.link?.url }
    }

    /// Takes charge of the transfers that a drop has begun.
    func adopt(_ transfers: [Transfer], of drop: LoadingDrop?) {
        if let drop { drops.all.append(drop) }
        for transfer in transfers {
            let parcel = simulator.item(for: transfer)?.localObject as? Parcel
            parcel?.drop = drop
            parcels[transfer] = parcel
        }
    }

    /// Ends the transfers of a drop that broke off halfway.
    func failUnadopted() {
        for transfer in pending where parcels[transfer] == nil { _ = try? end(transfer, failingWith: .cancelled) }
    }

    private func cancel(where isChosen: (Parcel) -> Bool) -> Int {
        let chosen = parcels.filter { isChosen($0.value) }.keys.sorted()
        // A failed load only deletes its placeholder, which cannot go wrong.
        for transfer in chosen { _ = try? end(transfer, failingWith: .cancelled) }
        return chosen.count
    }

    private func collect() {
        for (ticket, result) in loader.collect() {
            guard let transfer = transfersByTicket.removeValue(forKey: ticket) else { continue }
            parcels[transfer]?.result = result
            ready.append(transfer)
        }
    }

    private func end(_ transfer: Transfer, failingWith forced: LoadFailure?) throws -> Arrival {
        let parcel = parcels.removeValue(forKey: transfer)
        let drop = parcel?.drop
        if let ticket = parcel?.ticket, transfersByTicket.removeValue(forKey: ticket) != nil { loader.cancel(ticket) }
        if parcels.isEmpty { ready = [] }
        drop?.pendingCount -= 1
        if drop?.pendingCount == 0 { drops.all.removeAll { $0 === drop } }

        var failure = forced
        if case .failure(let cause) = parcel?.result { failure = failure ?? cause }
        outbox.fate = nil
        if let failure { try simulator.fail(transfer, with: failure) } else { try simulator.deliver(transfer) }
        let lastCall = drop == nil ? nil : simulator.trace.last
        let fate = failure.map(Arrival.Fate.failed) ?? outbox.fate ?? .lost
        return Arrival(
            transfer: transfer, name: parcel?.name ?? transfer.description, link: parcel?.item.link, fate: fate,
            cell: lastCall?.transfer == transfer ? lastCall?.presentationIndex?.item : nil, drop: drop)
    }
}
