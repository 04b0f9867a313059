extension TextFile {
    /// Lines in the encoding of `original`, with its byte order mark and its kind of line end.
    package static func bytes(of lines: [String], savedLike original: [UInt8]) -> [UInt8] {
        let fromFirstEnd = ((try? utf8(from: original)) ?? []).drop { $0 != 0x0A && $0 != 0x0D }
        let end = fromFirstEnd.starts(with: [0x0D, 0x0A]) ? "\r\n" : fromFirstEnd.first == 0x0D ? "\r" : "\n"
        let hasMark = [[0xEF, 0xBB, 0xBF], [0xFF, 0xFE], [0xFE, 0xFF]].contains { original.starts(with: $0) }
        let text = (hasMark ? "\u{FEFF}" : "") + lines.map { $0 + end }.joined()
        let start = Array(original.prefix(2))
        if start == [0xFE, 0xFF] || start.first == 0 {
            return text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
        }
        if start == [0xFF, 0xFE] || start.last == 0 {
            return text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
        }
        return Array(text.utf8)
    }
}
