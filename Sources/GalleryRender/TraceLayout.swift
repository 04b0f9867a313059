import DragDrop
import GalleryText

/// The trace for a projector: the phase in the margin, then who was asked what, the answer, and what they did.
package enum TraceLayout {
    private static let margin: Int = 11

    package static func lines(for calls: [Call]) -> [StyledText] {
        var lines: [StyledText] = []
        var phase: Phase?
        for call in calls {
            let heading = (call.phase == phase ? "" : call.phase.rawValue).padded(toColumns: margin - 2)
            phase = call.phase
            let answer: StyledText = call.answer.map { " \("→", .dim) \($0, .good)" } ?? ""
            lines.append(
                "\(heading, .accent)\("│", .dim) \(call.view).\(call.callback.description, .strong)(\(call.arguments))\(answer)"
            )
            let indent = String(repeating: " ", count: margin - 2)
            lines += call.actions.map { "\(indent)\("│   ↳ " + $0, .dim)" }
        }
        return lines
    }

    package static func json(for call: Call) -> JSON {
        JSON([
            "phase": .string(call.phase.rawValue), "callback": .string(call.callback.description),
            "view": .string(call.view),
            "arguments": .string(call.arguments), "index": call.dataSourceIndex.map { .integer($0.item) },
            "cell": call.presentationIndex.map { .integer($0.item) },
            "placeholder": call.transfer.map { .string($0.description) }, "answer": call.answer.map(JSON.string),
            "actions": call.actions.isEmpty ? nil : .array(call.actions.map(JSON.string)),
        ])
    }
}
