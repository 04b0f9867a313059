/// How a label or a box is coloured. None carries meaning that the characters do not carry too.
enum Ink: String {
    case plain = ""
    case faint = "2"
    case red = "31"
    case green = "32"
    case yellow = "33"
    case cyan = "36"

    static let reset: String = "\u{1B}[0m"
}

extension Screen {
    func inked(_ text: String, _ ink: Ink) -> String {
        usesColor && ink != .plain && !text.isEmpty ? "\u{1B}[\(ink.rawValue)m\(text)\(Ink.reset)" : text
    }
}
