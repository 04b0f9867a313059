import DragDrop
import GalleryInterpreter
import GalleryLanguage

/// Where a line came from.
struct Place {
    /// Nil at the prompt, where the line is in plain sight.
    let file: String?
    let number: Int
    let text: String

    /// The column of a byte, counted in characters from 1.
    func column(of offset: Int) -> Int { Line.text(of: 0..<offset, in: text).count + 1 }
}

/// How a command ended.
struct Verdict {
    var place: Place?
    /// The command within its line.
    var span: Span?
    var failure: Failure?
    /// Whether a `!` asked for the failure.
    var wasExpected: Bool = false
    /// Whether the failure is only that of a sourced file, which has been shown where it happened.
    var isRelayed: Bool = false
    var phase: Phase = .idle
    var gallery: String?

    var faultSpan: Span? { failure?.span ?? span }
}

/// Turns commands' events into output. Commands nest, as those of a sourced file do in `source`.
protocol Renderer: AnyObject {
    func begin()
    func render(_ event: Event)
    func end(_ verdict: Verdict)
}

extension Renderer {
    /// Reports a failure that belongs to no command.
    func report(_ failure: Failure) {
        begin()
        end(Verdict(failure: failure))
    }
}
