import GalleryLanguage
import GallerySession
import GalleryText

extension LibraryEvent: Report {
    package func write(on page: Page) {
        switch self {
        case .undid(let labels):
            for label in labels { page.say("undid: \(label)") }
        case .redid(let labels):
            for label in labels { page.say("redid: \(label)") }
        case .log(let undoable, let redoable):
            Self.writeLog(undoable, redoable, on: page)
        case .galleries(let rows, let open):
            page.table(
                rows.enumerated().map {
                    ["\($0 == open ? "▸" : " ", .accent) \($1.name, .strong)", "\($1.imageCount.of("image"))"]
                })
        case .created(let name):
            page.say("made and opened \(name, .strong)")
        case .opened(let row):
            page.say("opened \(row.name, .strong): \(row.imageCount.of("image"))")
        case .renamed(let old, let new):
            page.say("renamed \(old) to \(new, .strong)")
        case .deleted(let row, let opened):
            let then = opened.map { ", and opened \($0)" } ?? ""
            page.say("deleted \(row.name, .strong) with \(row.imageCount.of("image"))\(then)")
        case .sorted(let gallery, let key, let reversed, let didChange):
            let how = "by \(key.rawValue)\(reversed ? ", reversed" : "")"
            page.say(didChange ? "sorted \(gallery, .strong) \(how)" : "\(gallery, .strong) is sorted \(how) already")
        case .undated(let count):
            page.notice("\(count.of("image")) with no date went to the end")
        case .refreshed(let count, let changedCount, let missing):
            page.say("measured \(count.of("image")): \(changedCount.grouped) changed, \(missing.count.grouped) missing")
            page.table(missing.map { ["\($0.cell, .dim)", "\($0.name, .strong)", "\($0.reason, .warning)"] })
        case .filledDemo(let names):
            page.say("Demo holds \(names.isEmpty ? "nothing" : names.listed(atMost: 8) { $0 }, .strong)")
        }
    }

    package var facts: JSON? {
        switch self {
        case .undid(let labels), .redid(let labels):
            return JSON(["steps": .strings(labels)])
        case .log(let undoable, let redoable):
            return JSON(["undo": .strings(undoable.map(\.label)), "redo": .strings(redoable.map(\.label))])
        case .galleries(let rows, let open):
            return JSON(["galleries": .array(rows.enumerated().map { $1.json(isOpen: $0 == open) })])
        case .sorted(_, _, _, let didChange):
            return JSON(["changed": .bool(didChange)])
        case .refreshed(_, let changedCount, let missing):
            let entries = missing.map {
                JSON(["index": .integer($0.cell), "name": .string($0.name), "reason": .string($0.reason)])
            }
            return JSON(["changed": .bool(changedCount > 0), "missing": .array(entries)])
        case .filledDemo(let names):
            return JSON(["count": .integer(names.count)])
        case .created, .opened, .renamed, .deleted, .undated:
            return nil
        }
    }

    /// Oldest first. Each step is shown with the command that would reach it.
    private static func writeLog(_ undoable: [LoggedStep], _ redoable: [LoggedStep], on page: Page) {
        if undoable.isEmpty, redoable.isEmpty { page.say("no steps yet") }
        let done = undoable.enumerated().reversed().map { number, step -> [StyledText] in
            ["\("undo \(number + 1)", .dim)", "\(step.label)\(step.isOnlyLoading ? " (loading)" : "", .warning)"]
        }
        page.table(done + redoable.enumerated().map { ["\("redo \($0 + 1)", .dim)", "\($1.label, .dim)"] })
    }
}

extension Scene.Row {
    func json(isOpen: Bool? = nil) -> JSON {
        JSON(["name": .string(name), "count": .integer(imageCount), "open": isOpen.map(JSON.bool)])
    }
}
