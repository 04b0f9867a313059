import DragDrop
import GalleryInterpreter
import GalleryLanguage
import GalleryModel
import GalleryText

/// `help`: on the commands, the callbacks, the classic bugs and a few topics.
struct Help {
    let narrator: Narrator

    static var topicNames: [String] {
        CommandTable.entries.map(\.name) + HelpTopic.all.map(\.name) + Callback.allCases.map(\.description)
            + Bug.allCases.map(\.rawValue)
    }

    func show(_ word: Word?) throws(Failure) {
        guard let word else { return overview() }
        let name = word.text.lowercased()
        if let entry = CommandTable.entry(named: name) { return show(entry) }
        if let topic = HelpTopic.all.first(where: { $0.name == name || $0.name == name + "s" }) { return show(topic) }
        if let callback = Callback.allCases.first(where: { $0.description.lowercased() == name }) {
            return show(callback)
        }
        if let bug = Bug(rawValue: name) {
            return section(
                bug.rawValue, ["mistake": "The delegate \(bug.mistake).", "cause": bug.cause, "fix": bug.fix])
        }
        let hint = Suggestion.hint(for: name, among: Help.topicNames) ?? "bare `help` lists the commands and topics"
        throw Failure(.notFound, "there is no help on \(word.cited)", hint: hint, at: word.span)
    }

    private func overview() {
        for group in CommandTable.groups {
            narrator.say("\(group.title, .accent)")
            for entry in group.entries {
                // The many forms of `expect` are for its own page.
                let forms =
                    entry.forms.count > 3
                    ? [("\(entry.name) WHAT …", "Fail unless the gallery is as said")] : entry.forms
                define(forms, termWidth: 24)
            }
        }
        narrator.say("")
        narrator.paragraph(
            "More: `help COMMAND`, `help CALLBACK`, or help on " + HelpTopic.all.map(\.name).joined(separator: ", ")
                + ".")
    }

    private func show(_ entry: CommandEntry) {
        define(entry.forms)
        narrator.say("")
        narrator.paragraph(entry.details)
        narrator.say("Example: \(entry.example, .strong)")
        let related = HelpTopic.all.filter { topic in
            entry.forms.contains { $0.usage.contains(topic.name.dropLast().uppercased()) }
        }
        if !related.isEmpty {
            narrator.say("\("See also " + related.map { "`help \($0.name)`" }.joined(separator: ", ") + ".", .dim)")
        }
    }

    private func show(_ topic: HelpTopic) {
        narrator.paragraph(topic.introduction)
        narrator.say("")
        define(topic.rows)
    }

    private func show(_ callback: Callback) {
        let reference = CallbackReference(callback)
        section(
            callback.description, lines: reference.methods,
            ["when": reference.when, "answer": reference.answer, "evidence": reference.evidence])
    }

    /// Terms with their meanings beside them. A term that is too wide has a line to itself.
    private func define(_ rows: [(String, String)], termWidth: Int? = nil) {
        let width = termWidth ?? rows.map(\.0.columns).filter { $0 <= 26 }.max() ?? 0
        for (term, meaning) in rows {
            let isWide = term.columns > width
            if isWide { narrator.say("  \(term, .strong)") }
            for (number, line) in meaning.wrapped(toColumns: 76 - width).enumerated() {
                narrator.say("  \((number == 0 && !isWide ? term : "").padded(toColumns: width), .strong)  \(line)")
            }
        }
    }

    private func section(_ title: String, lines: [String] = [], _ parts: KeyValuePairs<String, String>) {
        narrator.say("\(title, .strong)")
        for line in lines { narrator.say("  \(line)") }
        for (heading, text) in parts { narrator.paragraph(text, under: heading) }
    }
}
