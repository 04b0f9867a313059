extension String {
    /// The text as HTML or XML shows it and does not act on it, in an element or in a quoted attribute.
    package var escapedForMarkup: String {
        var result = ""
        for scalar in printable.unicodeScalars {
            switch scalar {
            case "&", "<", ">", "\"", "'": result += "&#\(scalar.value);"
            // XML has no way to write these two.
            case "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
