import DragDrop

/// A trace as a Mermaid sequence diagram.
enum SequenceDiagram {
    static func mermaid(for trace: [Call]) -> String {
        var views: [String] = []
        var lines: [String] = []
        var phase: Phase?
        for call in trace where !views.contains(call.view) { views.append(call.view) }
        for call in trace {
            let view = "V\((views.firstIndex(of: call.view) ?? 0) + 1)"
            if call.phase != phase { lines.append("Note over UIKit,V\(views.count): \(call.phase.rawValue)") }
            phase = call.phase
            let (caller, callee) = call.callback.isCalledByApp ? (view, "UIKit") : ("UIKit", view)
            lines.append("\(caller)->>\(callee): \(call.callback)(\(escaped(call.arguments)))")
            lines += call.actions.map { "\(view)->>UIKit: \(escaped($0))" }
            if let answer = call.answer { lines.append("\(callee)-->>\(caller): \(escaped(answer))") }
        }
        let participants = ["participant UIKit"] + views.enumerated().map { "participant V\($0 + 1) as \(escaped($1))" }
        return "sequenceDiagram\n" + (participants + lines).map { "    \($0)\n" }.joined()
    }

    /// Mermaid reads `#59;` as the character with that number, so a name cannot end a line or start markup.
    private static func escaped(_ text: String) -> String {
        text.unicodeScalars.map { scalar in
            let isPlain = scalar.properties.isAlphabetic || "0123456789 ,.()_".unicodeScalars.contains(scalar)
            return isPlain ? String(scalar) : "#\(scalar.value);"
        }.joined()
    }
}
