/// Reads text as people and their editors save it.
package enum TextFile {
    /// Why some bytes are not text.
    package struct Unreadable: Error, Equatable, CustomStringConvertible {
        package let line: Int
        package let reason: String

        package var description: String { "line \(line) \(reason)" }
    }

    /// The text as valid UTF-8 with no byte order mark. It takes UTF-8, and UTF-16 with or without a mark.
    package static func utf8(from bytes: [UInt8]) throws(Unreadable) -> [UInt8] {
        if bytes.starts(with: [0xFF, 0xFE]) { return try fromUTF16(bytes.dropFirst(2), bigEndian: false) }
        if bytes.starts(with: [0xFE, 0xFF]) { return try fromUTF16(bytes.dropFirst(2), bigEndian: true) }
        if bytes.count >= 2, bytes.count.isMultiple(of: 2), (bytes[0] == 0) != (bytes[1] == 0) {
            return try fromUTF16(bytes[...], bigEndian: bytes[0] == 0)
        }
        let body = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes.dropFirst(3)) : bytes
        try validate(body)
        return body
    }

    /// The lines of some UTF-8, without their ends, which may be LF, CRLF or CR.
    package static func lines(of bytes: [UInt8]) -> [String] {
        var lines: [String] = []
        var start = 0
        for (index, byte) in bytes.enumerated() where byte == 0x0A || byte == 0x0D {
            let endsCRLF = byte == 0x0A && index > 0 && bytes[index - 1] == 0x0D
            if !endsCRLF { lines.append(String(decoding: bytes[start..<index], as: UTF8.self)) }
            start = index + 1
        }
        if start < bytes.count { lines.append(String(decoding: bytes[start...], as: UTF8.self)) }
        return lines
    }

    private static func validate(_ bytes: [UInt8]) throws(Unreadable) {
        // Without branches, so that the usual file, all ASCII and no zeros, is passed at memory speed.
        guard bytes.reduce(0, { $0 | $1 | ($1 &- 1) }) >= 0x80 else { return }
        var (decoder, input, line) = (UTF8(), bytes.makeIterator(), 1)
        while true {
            switch decoder.decode(&input) {
            case .emptyInput: return
            case .scalarValue("\n"): line += 1
            case .scalarValue("\0"): throw Unreadable(line: line, reason: "holds a zero byte, so this is not text")
            case .scalarValue: break
            case .error: throw Unreadable(line: line, reason: "is not UTF-8 or UTF-16 text; save it as UTF-8")
            }
        }
    }

    private static func fromUTF16(_ bytes: ArraySlice<UInt8>, bigEndian: Bool) throws(Unreadable) -> [UInt8] {
        let (high, low) = bigEndian ? (0, 1) : (1, 0)
        let units = stride(from: bytes.startIndex, to: bytes.endIndex - 1, by: 2).lazy.map {
            UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + low])
        }
        var result: [UInt8] = []
        let isBroken = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: true) {
            result.append($0)
        }
        guard !isBroken, bytes.count.isMultiple(of: 2) else {
            throw Unreadable(line: result.count { $0 == 0x0A } + 1, reason: "is broken UTF-16; save it as UTF-8")
        }
        try validate(result)
        return result
    }
}
