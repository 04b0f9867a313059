import GalleryApp
import GalleryText

/// Sends one command's events, each after the calls that the engine made before it.
package final class Narrator {
    private let app: App?
    private let sink: (Event) -> Void
    private var gestureCount: Int
    private var callCount: Int

    package init(following app: App?, to sink: @escaping (Event) -> Void) {
        self.app = app
        self.sink = sink
        gestureCount = app?.hand.gestureCount ?? 0
        callCount = app?.simulator.trace.count ?? 0
    }

    package func send(_ event: Event) {
        flushTrace()
        sink(event)
    }

    package func say(_ line: StyledText) { send(.line(line)) }
    package func notice(_ text: String) { send(.notice(text)) }

    func cancelled(loads count: Int) {
        if count > 0 { notice("cancelled \(count.of("load"))") }
    }

    package func facts(_ members: @escaping @autoclosure () -> KeyValuePairs<String, JSON?>) {
        send(.facts { JSON(members()) })
    }

    /// Says rows with their columns lined up. The last column of a row is not padded.
    package func table(_ rows: [[StyledText]]) {
        let widths = rows.map { $0.map { $0.plain.printable.columns } }
        var widest: [Int] = []
        for row in widths {
            for (column, width) in row.dropLast().enumerated() {
                if column == widest.count { widest.append(width) } else { widest[column] = max(widest[column], width) }
            }
        }
        for (row, width) in zip(rows, widths) {
            var line: StyledText = ""
            let last = width.lastIndex { $0 > 0 } ?? 0
            for (column, cell) in row.prefix(last + 1).enumerated() {
                line += cell
                if column < last { line += "\(String(repeating: " ", count: widest[column] - width[column] + 2))" }
            }
            say(line)
        }
    }

    /// Says a paragraph in lines of at most 78 columns, whatever the terminal, so that transcripts repeat.
    /// A heading stands in the margin.
    package func paragraph(_ text: String, under heading: String? = nil) {
        let margin = heading == nil ? 0 : 10
        for (number, line) in text.wrapped(toColumns: 78 - margin).enumerated() {
            say("\((number == 0 ? heading ?? "" : "").padded(toColumns: margin), .accent)\(line)")
        }
    }

    package func flushTrace() {
        guard let app, app.settings.isTracing else { return }
        if gestureCount != app.hand.gestureCount { (gestureCount, callCount) = (app.hand.gestureCount, 0) }
        let calls = app.simulator.trace.dropFirst(callCount)
        callCount += calls.count
        if !calls.isEmpty { sink(.calls(calls)) }
    }
}
