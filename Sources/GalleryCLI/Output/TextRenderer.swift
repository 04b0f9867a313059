import GalleryInterpreter
import GalleryLanguage
import GalleryTerminal
import GalleryText

/// Output for people.
final class TextRenderer: Renderer {
    /// Whether each change is followed by a strip of the gallery, as at the prompt.
    var showsStrips: Bool = false
    /// Transcripts leave out where an error is, so that they outlive edits.
    var showsPlaces: Bool = true

    private let console: Console
    private let usesColor: (output: Bool, error: Bool)
    private var nextProgress: ContinuousClock.Instant?

    init(_ console: Console, colors: Colors) {
        self.console = console
        usesColor = (colors.areUsed(on: .output, of: console), colors.areUsed(on: .error, of: console))
    }

    func begin() { nextProgress = nil }

    func render(_ event: Event) {
        switch event {
        case .line(let line):
            write(line, to: .output)
        case .verbatim(let text):
            console.write(text, to: .output)
            console.flush()
        case .strip(let strip):
            if showsStrips { write(strip(StandardStream.output.size?.columns ?? 80), to: .output) }
        case .calls(let calls):
            for line in TraceLayout.lines(for: calls) { write(line, to: .output) }
        case .notice(let text):
            write("\("note:", .accent) \(text)", to: .error)
        case .warning(let text):
            write("\("warning:", .warning) \(text)", to: .error)
        case .progress(let label, let done, let total):
            showProgress(label, done: done, total: total)
        case .facts, .loadEnded:
            break
        }
    }

    func end(_ verdict: Verdict) {
        console.clearProgress()
        guard let failure = verdict.failure else { return }
        let place = showsPlaces && !verdict.wasExpected ? verdict.place : nil
        let location = place.flatMap { place in
            place.file.map { "\($0):\(place.number):\(place.column(of: verdict.faultSpan?.lowerBound ?? 0)): " }
        }
        if verdict.isRelayed, !verdict.wasExpected {
            if let location { write("\(location, .strong)\("note:", .accent) \(failure.message)", to: .error) }
            return
        }
        let label: StyledText = verdict.wasExpected ? "\("expected error:", .warning)" : "\("error:", .bad)"
        write("\(location ?? "", .strong)\(label) \(failure.message)", to: .error)
        if let place, let span = verdict.faultSpan, failure.code != .interrupted { point(at: span, in: place.text) }
        if let hint = failure.hint { write("\("hint:", .accent) \(hint)", to: .error) }
    }

    func write(_ line: StyledText, to stream: Console.Stream) {
        console.write(line.rendered(inColor: stream == .output ? usesColor.output : usesColor.error), to: stream)
    }

    static func progressLine(_ label: String, done: Int, total: Int) -> String {
        guard total > 1 else { return label + "…" }
        let filled = 20 * min(done, total) / total
        let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: 20 - filled)
        return "\(label) \(bar) \(done.grouped) of \(total.grouped)"
    }

    /// Shows the line, or the part of it near the fault, with a caret under the fault.
    private func point(at span: Span, in line: String) {
        func visible(_ span: Span) -> String {
            String(Line.text(of: span, in: line).map { $0 == "\t" ? " " : $0 }).printable
        }
        let context = 400
        var before = visible(max(0, span.lowerBound - context)..<span.lowerBound)
        if before.count > 48 { before = "…" + before.suffix(40) }
        let fault = visible(span.prefix(context)).clipped(toColumns: 60)
        let after = visible(span.upperBound..<span.upperBound + context).clipped(
            toColumns: max(8, 76 - before.columns - fault.columns))
        write("  \(before)\(fault)\(after)", to: .error)
        let caret = "^" + String(repeating: "~", count: max(0, fault.columns - 1))
        write("  \(String(repeating: " ", count: before.columns))\(caret, .bad)", to: .error)
    }

    /// Work that is over in a moment shows no progress at all.
    private func showProgress(_ label: String, done: Int, total: Int) {
        guard console.isTerminal(.error) else { return }
        let now = ContinuousClock.now
        if let nextProgress, now < nextProgress { return }
        if nextProgress != nil {
            let width = (StandardStream.error.size?.columns ?? 80) - 1
            console.showProgress(TextRenderer.progressLine(label, done: done, total: total).clipped(toColumns: width))
        }
        nextProgress = now + .milliseconds(nextProgress == nil ? 200 : 50)
    }
}
