import GalleryInterpreter
import GallerySystem
import GalleryText

/// Whether to colour a stream, and how.
struct Colors {
    private let choice: Bool?
    private let isWelcome: Bool

    /// `choice` is that of `--color`, if it made one.
    init(_ choice: Bool?, environment: Environment) {
        self.choice = choice
        isWelcome = environment["NO_COLOR"] == nil && environment["TERM"] != "dumb"
    }

    func areUsed(on stream: Console.Stream, of console: Console) -> Bool {
        choice ?? (isWelcome && console.isTerminal(stream))
    }
}

extension StyledText.Style {
    /// The parameters of its escape code.
    var code: String? {
        switch self {
        case .plain: nil
        case .strong: "1"
        case .dim: "2"
        case .accent: "36"
        case .good: "32"
        case .warning: "33"
        case .bad: "1;31"
        }
    }
}

extension StyledText {
    /// The line as it goes to a terminal, with its line feed. This is where users' text is made harmless.
    func rendered(inColor: Bool) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(80)
        for (text, style) in runs {
            let code = inColor ? style.code : nil
            bytes += (code.map { "\u{1B}[\($0)m\(text.printable)\u{1B}[0m" } ?? text.printable).utf8
        }
        bytes.append(UInt8(ascii: "\n"))
        return bytes
    }
}
