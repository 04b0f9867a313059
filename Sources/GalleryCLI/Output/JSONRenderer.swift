import GalleryInterpreter
import GalleryLanguage
import GalleryText

/// Output for programs: one line of JSON for each command. Notices and errors still go to standard error as text.
final class JSONRenderer: Renderer {
    private struct Answer {
        var facts: [(key: String, value: JSON)] = []
        var text: String = ""
        var notices: [JSON] = []
        var trace: [JSON] = []
    }

    private let console: Console
    private let text: TextRenderer
    private let isTracing: () -> Bool
    /// One for each command that has begun and not ended.
    private var answers: [Answer] = []

    init(_ console: Console, text: TextRenderer, isTracing: @escaping () -> Bool) {
        self.console = console
        self.text = text
        self.isTracing = isTracing
    }

    func begin() {
        answers.append(Answer())
        text.begin()
    }

    func render(_ event: Event) {
        switch event {
        case .line(let line) where answers.isEmpty:
            text.write(line, to: .error)
        case .line(let line):
            update { $0.text += line.plain + "\n" }
        case .verbatim(let drawing):
            update { $0.text += drawing }
        case .facts(let facts):
            guard case .object(let members) = facts() else { return }
            update { answer in
                answer.facts.removeAll { old in members.contains { $0.key == old.key } }
                answer.facts += members
            }
        case .calls(let calls):
            update { $0.trace += calls.map(TraceLayout.json) }
        case .notice(let notice), .warning(let notice):
            update { $0.notices.append(.string(notice)) }
            text.render(event)
        case .progress:
            text.render(event)
        case .strip, .loadEnded:
            break
        }
    }

    func end(_ verdict: Verdict) {
        text.end(verdict)
        guard let answer = answers.popLast(), let place = verdict.place else { return }
        let command = verdict.span.map { Line.text(of: $0, in: place.text) } ?? place.text.shortened(to: 1000)
        let error = verdict.failure.map { failure in
            JSON([
                "code": .string(failure.code.rawValue), "message": .string(failure.message),
                "hint": failure.hint.map(JSON.string), "file": place.file.map(JSON.string),
                "line": .integer(place.number),
                "column": .integer(place.column(of: verdict.faultSpan?.lowerBound ?? 0)),
            ])
        }
        let head = JSON([
            "command": .string(command), "ok": .bool(error == nil), "expected": verdict.wasExpected ? .bool(true) : nil,
            "phase": .string(verdict.phase.rawValue), "gallery": verdict.gallery.map(JSON.string), "error": error,
        ])
        let tail = JSON([
            "text": answer.text.isEmpty
                ? nil : .string(answer.text.hasSuffix("\n") ? String(answer.text.dropLast()) : answer.text),
            "notices": answer.notices.isEmpty ? nil : .array(answer.notices),
            "trace": isTracing() || !answer.trace.isEmpty ? .array(answer.trace) : nil,
        ])
        guard case .object(let first) = head, case .object(let last) = tail else { return }
        console.write(JSON.object(first + answer.facts + last).text + "\n", to: .output)
    }

    private func update(_ change: (inout Answer) -> Void) {
        if !answers.isEmpty { change(&answers[answers.count - 1]) }
    }
}
