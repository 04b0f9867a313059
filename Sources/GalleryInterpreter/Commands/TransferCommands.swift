import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// Ends loads, and says how they ended.
package struct TransferCommands {
    /// A drop with more items than this reports a total, not each arrival.
    private static let mostToldSingly: Int = 8

    let app: App
    let narrator: Narrator

    package func run(_ command: Command.Transfer) throws {
        switch command {
        case .wait:
            try deliver(app.loads.pending, tellingEach: false)
        case .deliver(let placeholders):
            let named = try transfers(placeholders, for: "deliver")
            try deliver(named.isEmpty ? app.loads.pending : named, tellingEach: !named.isEmpty)
        case .fail(let placeholders):
            var failed: [Arrival] = []
            for transfer in try transfers(placeholders, for: "fail") {
                failed.append(try noted(app.loads.fail(transfer)))
                narrator.say(
                    "\(transfer.description, .warning) failed: \(failed[failed.count - 1].name, .strong) is left out")
            }
            tellFacts(failed)
            narrator.strip(of: app)
        case .reload:
            let count = app.view.numberOfCells() - app.library.openGallery.images.count
            app.reloadData()
            narrator.say(
                "reloaded \(app.library.openGallery.name)\(count > 0 ? ", which discarded \(count.of("placeholder"))" : "")"
            )
            narrator.facts(["discarded": .integer(count)])
            narrator.strip(of: app)
        }
    }

    /// Ends loads that have finished behind the prompt.
    package func finish(ready transfers: [Transfer]) throws {
        try conclude(finish(transfers) { tell($0, each: false) })
    }

    /// At the end of input: waits for what is loading by itself, and cancels what would never end.
    package func windUp() throws {
        if app.hand.isHolding {
            try app.hand.cancel()
            narrator.send(.warning("the drag was never dropped, so it is cancelled"))
        }
        guard app.loads.count > 0 else { return }
        guard app.settings.isTransferManual else { return try deliver(app.loads.pending, tellingEach: false) }
        narrator.send(.warning("cancelled \(app.loads.cancelAll().of("load")) that had not been delivered"))
    }

    /// Waits for the loads of one drop, and reports them together in the stack's order.
    func finishDrop(_ transfers: [Transfer], phases: StyledText) throws {
        let arrivals = try finish(transfers) { _ in }
        var added: [(arrival: Arrival, gallery: Gallery.ID)] = []
        for arrival in arrivals {
            switch arrival.fate {
            case .placed(let gallery): added.append((arrival, gallery))
            case .viewed: narrator.say("the viewer holds \(arrival.name, .strong)\(phases)")
            case .refused, .lost: tell(arrival, each: true)
            case .failed: break
            }
        }
        if let first = added.first {
            narrator.say(
                "added \(added.listed(by: \.arrival.name), .strong) \(place(of: first.arrival, in: first.gallery))\(phases)"
            )
        }
        try conclude(arrivals)
    }

    private func deliver(_ transfers: [Transfer], tellingEach: Bool) throws {
        guard !transfers.isEmpty else { return narrator.notice("nothing is loading") }
        app.loads.start(transfers, now: app.settings.isTransferManual)
        try conclude(finish(transfers) { tell($0, each: tellingEach) })
    }

    private func finish(_ transfers: [Transfer], then tell: (Arrival) -> Void) throws -> [Arrival] {
        var arrivals: [Arrival] = []
        for transfer in transfers {
            let showProgress = { narrator.send(.progress("loading", done: arrivals.count, total: transfers.count)) }
            do {
                let arrival = try app.hand.noticingCrash { try app.loads.finish(transfer, whileWaiting: showProgress) }
                arrivals.append(noted(arrival))
                tell(arrival)
            } catch {
                // After a failure to save or a crash, nothing more should come in unseen.
                if Failure(error).code != .interrupted, !app.settings.isTransferManual { app.loads.cancelAll() }
                throw error
            }
        }
        return arrivals
    }

    private func noted(_ arrival: Arrival) -> Arrival {
        narrator.send(.loadEnded(arrival.transfer, succeeded: arrival.failure == nil))
        return arrival
    }

    private func tell(_ arrival: Arrival, each: Bool) {
        let (label, name) = (arrival.transfer.description, arrival.name)
        if let drop = arrival.drop, drop.size > TransferCommands.mostToldSingly, !each {
            guard drop.pendingCount == 0 else { return }
            let missing = drop.arrivedCount < drop.size ? ", of \(drop.size.grouped) dropped" : ""
            return narrator.say(
                "added \(drop.arrivedCount.of("image"), .strong) to \(app.library.name(of: drop.gallery))\(missing)")
        }
        switch arrival.fate {
        case .placed(let gallery):
            narrator.say("\(label, .good) arrived: \(name, .strong) \(place(of: arrival, in: gallery))")
        case .viewed: narrator.say("\(label, .good) arrived: \(name, .strong) in the viewer")
        case .refused: narrator.notice("\(label) loaded, but its placeholder was discarded, so \(name) is refused")
        case .lost: narrator.notice("\(label) loaded, but the delegate deleted its placeholder, so \(name) is lost")
        case .failed: break
        }
    }

    /// Shows the gallery if a drop is complete, and fails if any load did.
    private func conclude(_ arrivals: [Arrival]) throws(Failure) {
        tellFacts(arrivals)
        let open = app.library.openGallery.id
        let drops = arrivals.lazy.compactMap(\.drop).filter { $0.gallery == open && $0.arrivedCount > 0 }
        if drops.contains(where: { $0.pendingCount == 0 || app.settings.isTransferManual }) { narrator.strip(of: app) }

        let failures = arrivals.compactMap { arrival in arrival.failure.map { "\(arrival.source): \($0)" } }
        guard let first = failures.first else { return }
        guard failures.count > 1 else { throw Failure(.loadFailed, "could not load \(first)") }
        for failure in failures.prefix(TransferCommands.mostToldSingly) { narrator.notice("could not load \(failure)") }
        throw Failure(.loadFailed, "\(failures.count.grouped) of \(arrivals.count.of("picture")) could not be loaded")
    }

    private func tellFacts(_ arrivals: [Arrival]) {
        narrator.facts([
            "loads": .array(
                arrivals.map { arrival in
                    JSON([
                        "placeholder": .string(arrival.transfer.description), "name": .string(arrival.name),
                        "result": .string(arrival.fate.word), "index": arrival.cell.map(JSON.integer),
                        "reason": arrival.failure.map { .string($0.description) },
                    ])
                })
        ])
    }

    private func place(of arrival: Arrival, in gallery: Gallery.ID) -> String {
        (gallery == app.library.openGallery.id ? "" : "in \(app.library.name(of: gallery)) ")
            + "at \(arrival.cell ?? 0)"
    }

    private func transfers(_ placeholders: [Command.Placeholder], for command: String) throws(Failure) -> [Transfer] {
        guard app.settings.isTransferManual else {
            throw Failure(
                .wrongPhase, "loads end by themselves, so `\(command)` has nothing to do",
                hint: "`set transfer manual` before the drop puts them in your hands")
        }
        if let unknown = placeholders.first(where: { app.loads.name(of: $0.transfer) == nil }) {
            let hint =
                app.loads.count == 0 ? "nothing is loading" : "pending: \(app.loads.pending.listed(by: \.description))"
            throw Failure(.notFound, "\(unknown.transfer) is not loading", hint: hint, at: unknown.span)
        }
        var seen: Set<Transfer> = []
        return placeholders.map(\.transfer).filter { seen.insert($0).inserted }
    }
}

extension Arrival {
    /// Enough to find it again. A download's name alone often says little.
    fileprivate var source: String {
        if case .web(let url) = link { url.shortened(to: 120) } else { link?.fileName ?? name }
    }

    fileprivate var failure: LoadFailure? {
        if case .failed(let failure) = fate { failure } else { nil }
    }
}

extension Arrival.Fate {
    fileprivate var word: String {
        switch self {
        case .placed, .viewed: "arrived"
        case .failed: "failed"
        case .refused: "refused"
        case .lost: "lost"
        }
    }
}
