import DragDrop
import GalleryLanguage
import GalleryModel
import GalleryRender
import GalleryText

/// `help`: on the commands, the callbacks, the classic bugs and a few topics.
package enum Help {
    case overview
    case command(CommandEntry)
    case topic(HelpTopic)
    case callback(Callback)
    case bug(Bug)

    package static var topicNames: [String] {
        CommandTable.entries.map(\.name) + HelpTopic.all.map(\.name) + Callback.allCases.map(\.description)
            + Bug.allCases.map(\.rawValue)
    }

    init(on word: Word?) throws(Failure) {
        guard let word else {
            self = .overview
            return
        }
        let name = word.text.lowercased()
        let found =
            CommandTable.entry(named: name).map(Help.command)
            ?? HelpTopic.all.first { $0.name == name || $0.name == name + "s" }.map(Help.topic)
            ?? Callback.allCases.first { $0.description.lowercased() == name }.map(Help.callback)
            ?? Bug(rawValue: name).map(Help.bug)
        guard let found else {
            let hint = Suggestion.hint(for: name, among: Help.topicNames) ?? "bare `help` lists the commands and topics"
            throw Failure(.notFound, "there is no help on \(word.cited)", hint: hint, at: word.span)
        }
        self = found
    }
}

extension Help: Report {
    package func write(on page: Page) {
        switch self {
        case .overview: page.overview()
        case .command(let entry): page.show(entry)
        case .topic(let topic): page.show(topic)
        case .callback(let callback): page.show(callback)
        case .bug(let bug):
            page.section(bug.rawValue, ["mistake": "The delegate \(bug.mistake).", "cause": bug.cause, "fix": bug.fix])
        }
    }

    package var facts: JSON? { nil }
}

extension Page {
    fileprivate func overview() {
        for group in CommandTable.groups {
            say("\(group.title, .accent)")
            for entry in group.entries {
                // The many forms of `expect` are for its own page.
                let forms =
                    entry.forms.count > 3
                    ? [("\(entry.name) WHAT …", "Fail unless the gallery is as said")] : entry.forms
                define(forms, termWidth: 24)
            }
        }
        say("")
        paragraph(
            "More: `help COMMAND`, `help CALLBACK`, or help on " + HelpTopic.all.map(\.name).joined(separator: ", ")
                + ".")
    }

    fileprivate func show(_ entry: CommandEntry) {
        define(entry.forms)
        say("")
        paragraph(entry.details)
        say("Example: \(entry.example, .strong)")
        let related = HelpTopic.all.filter { topic in
            entry.forms.contains { $0.usage.contains(topic.name.dropLast().uppercased()) }
        }
        if !related.isEmpty {
            say("\("See also " + related.map { "`help \($0.name)`" }.joined(separator: ", ") + ".", .dim)")
        }
    }

    fileprivate func show(_ topic: HelpTopic) {
        paragraph(topic.introduction)
        say("")
        define(topic.rows)
    }

    fileprivate func show(_ callback: Callback) {
        let reference = CallbackReference(callback)
        section(
            callback.description, lines: reference.methods,
            ["when": reference.when, "answer": reference.answer, "evidence": reference.evidence])
    }

    /// Terms with their meanings beside them. A term that is too wide has a line to itself.
    fileprivate func define(_ rows: [(String, String)], termWidth: Int? = nil) {
        let width = termWidth ?? rows.map(\.0.columns).filter { $0 <= 26 }.max() ?? 0
        for (term, meaning) in rows {
            let isWide = term.columns > width
            if isWide { say("  \(term, .strong)") }
            for (number, line) in meaning.wrapped(toColumns: 76 - width).enumerated() {
                say("  \((number == 0 && !isWide ? term : "").padded(toColumns: width), .strong)  \(line)")
            }
        }
    }

    fileprivate func section(_ title: String, lines: [String] = [], _ parts: KeyValuePairs<String, String>) {
        say("\(title, .strong)")
        for line in lines { say("  \(line)") }
        for (heading, text) in parts { paragraph(text, under: heading) }
    }
}
