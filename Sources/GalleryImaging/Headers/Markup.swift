import GalleryText

/// Just enough XML to tell a drawing from a web page.
enum Markup {
    /// The name of the first element or of the document type, in lower case and without its namespace.
    static func rootElement(of start: ArraySlice<UInt8>) -> String? {
        var rest = start.starts(with: [0xEF, 0xBB, 0xBF]) ? start.dropFirst(3) : start
        while true {
            rest = rest.drop(while: isBlank)
            guard rest.popFirst() == UInt8(ascii: "<") else { return nil }
            if rest.starts(with: "?".utf8) {
                skip(past: "?>", in: &rest)
            } else if rest.starts(with: "!--".utf8) {
                skip(past: "-->", in: &rest)
            } else {
                if rest.starts(with: "!".utf8) { rest = rest.drop { !isBlank($0) }.drop(while: isBlank) }
                let name = rest.prefix { !isBlank($0) && !">/[".utf8.contains($0) }
                return name.split(separator: UInt8(ascii: ":")).last.map {
                    String(decoding: $0, as: UTF8.self).lowercased()
                }
            }
        }
    }

    private static func isBlank(_ byte: UInt8) -> Bool { " \t\r\n".utf8.contains(byte) }

    private static func skip(past end: String, in rest: inout ArraySlice<UInt8>) {
        while !rest.isEmpty, !rest.starts(with: end.utf8) { rest.removeFirst() }
        rest = rest.dropFirst(end.utf8.count)
    }
}
