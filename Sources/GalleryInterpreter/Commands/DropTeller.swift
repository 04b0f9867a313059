import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// Sees a drop through once the finger is up, and says what came of it.
struct DropTeller {
    let app: App
    let host: any Host
    let narrator: Narrator

    func tell(_ outcome: Drop.Outcome, _ report: DropReport, waits: Bool) throws {
        let target = app.hand.gesture?.target
        narrator.facts(["proposal": DragWording.json(for: outcome.proposal)])
        if let objection = DragWording(app: app).objection(outcome.refusal, at: target) {
            throw Failure(.refused, "the drop was refused: \(objection.reason)", hint: objection.hint)
        }
        guard outcome.refusal == nil else {
            let how = target == nil ? "let go without hovering anywhere" : "let go over nothing"
            return narrator.say("\(how), so nothing changed")
        }
        tellSkipped(report)
        if case .folder(let path) = target {
            try host.write(report.exported, toFolder: path, narrator: narrator)
            narrator.say(
                "copied \(report.exported.count.of("picture"), .strong) to \(host.display(.file(path: path)))\(phases(transfer: true))"
            )
            return narrator.facts(["folder": .string(path), "count": .integer(report.exported.count)])
        }
        if let effect = report.effect {
            tell(effect, gallery: report.gallery, phases: outcome.transfers.isEmpty ? phases(transfer: false) : "")
        } else if outcome.transfers.isEmpty {
            narrator.say("nothing changed\(phases(transfer: false))")
        }
        if !outcome.transfers.isEmpty { return try load(outcome.transfers, for: report, waits: waits) }
        if report.effect.changesOrder { narrator.strip(of: app) }
    }

    private func tell(_ effect: DropReport.Effect, gallery: Gallery.ID?, phases: StyledText) {
        switch effect {
        case .landed(let names, let isCopy, let index):
            let cell = gallery.flatMap { app.view(of: $0).cell(ofImageAt: index) } ?? index
            let place = otherGallery(gallery).map { "\($0) at \(cell)" } ?? String(cell)
            narrator.say("\(isCopy ? "copied" : "moved") \(names.listed { $0 }, .strong) to \(place)\(phases)")
            narrator.facts([isCopy ? "copied" : "moved": .array(names.map(JSON.string)), "index": .integer(cell)])
        case .stayed(let names):
            narrator.say("\(names.listed { $0 }, .strong) stayed in place\(phases)")
            narrator.facts(["moved": .array([])])
        case .trashed(let names):
            narrator.say("trashed \(names.listed { $0 }, .strong)\(phases)")
            narrator.facts(["trashed": .array(names.map(JSON.string))])
        case .emptiedViewer:
            narrator.say("emptied the viewer\(phases)")
        case .viewing(let image):
            narrator.say("the viewer holds \(image.name, .strong)\(phases)")
            narrator.facts(["viewer": .string(image.name)])
        }
    }

    private func load(_ transfers: [Transfer], for report: DropReport, waits: Bool) throws {
        let isManual = app.settings.isTransferManual
        if !isManual { app.loads.start(transfers) }
        let place = report.gallery == nil ? " on the viewer" : otherGallery(report.gallery).map { " into \($0)" } ?? ""
        guard isManual || !waits else {
            return try TransferCommands(app: app, narrator: narrator).finishDrop(
                transfers, phases: phases(transfer: true))
        }
        let names = transfers.listed { app.loads.name(of: $0) ?? "" }
        let placeholders =
            transfers.count > 3
            ? "\(transfers[0])…\(transfers[transfers.count - 1])" : transfers.listed(by: \.description)
        narrator.say("dropped \(names, .strong)\(place), loading as \(placeholders)\(phases(transfer: true))")
        narrator.facts(["placeholders": .array(transfers.map { .string($0.description) })])
        // Behind the prompt, arrivals usually follow at once and bring a strip of their own.
        if isManual, place.isEmpty {
            narrator.strip(of: app, around: app.view.cells().firstIndex(of: .placeholder(transfers[0])))
        }
    }

    private func tellSkipped(_ report: DropReport) {
        if !report.unsuitable.isEmpty {
            narrator.notice("skipped \(report.unsuitable.listed { $0 }): an item must offer both an image and its URL")
        }
        if report.duplicateCount > 0, let gallery = report.gallery {
            narrator.notice(
                "skipped \(report.duplicateCount.of("file")) that \(app.library.name(of: gallery)) already has")
        }
    }

    private func phases(transfer: Bool) -> StyledText {
        let text =
            switch (app.hand.gesture?.origin == .outside, transfer) {
            case (false, false): "   (lift → drag → drop; no transfer: local)"
            case (false, true): "   (lift → drag → drop → transfer)"
            case (true, false): "   (drag → drop)"
            case (true, true): "   (drag → drop → transfer)"
            }
        return StyledText(text, .dim)
    }

    private func otherGallery(_ gallery: Gallery.ID?) -> String? {
        gallery == app.library.openGallery.id ? nil : gallery.map(app.library.name)
    }
}

extension DropReport.Effect? {
    fileprivate var changesOrder: Bool {
        switch self {
        case .landed, .trashed: true
        case .stayed, .emptiedViewer, .viewing, nil: false
        }
    }
}
