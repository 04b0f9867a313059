// `URL` cannot do this work. Given `a%20b c` it escapes the escape, it has no text for `%FF`, and it leaves a `;` that
// stored URLs have escaped.
extension StringProtocol {
    /// The bytes with each `%XX` replaced. A percent sign that starts no such escape stays as it is.
    package var percentDecodedBytes: [UInt8] {
        var result: [UInt8] = []
        var rest = utf8[...]
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "%"), let high = rest.first?.hexValue, let low = rest.dropFirst().first?.hexValue {
                result.append(high << 4 | low)
                rest = rest.dropFirst(2)
            } else {
                result.append(byte)
            }
        }
        return result
    }
}

extension String {
    package var percentDecoded: String {
        utf8.contains(UInt8(ascii: "%")) ? String(decoding: percentDecodedBytes, as: UTF8.self) : self
    }

    /// The text with everything escaped but ASCII letters and digits, `-._~`, and the characters in `allowed`.
    package func percentEncoded(keeping allowed: String = "") -> String {
        // A bit for each ASCII character, since every file's URL is made this way.
        let marks = (allowed + "-._~").utf8.reduce(UInt128(0)) { $0 | 1 << $1 }
        var result: [UInt8] = []
        result.reserveCapacity(utf8.count)
        for byte in utf8 {
            if byte.isASCIILetter || byte.isASCIIDigit || marks >> byte & 1 == 1 {
                result.append(byte)
            } else {
                result += ((byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)).utf8
            }
        }
        return String(decoding: result, as: UTF8.self)
    }
}

extension UInt8 {
    package var isASCIIDigit: Bool { (0x30...0x39).contains(self) }
    package var isASCIILetter: Bool { (0x61...0x7A).contains(self | 0x20) }

    package var hexValue: UInt8? {
        if isASCIIDigit { return self - 0x30 }
        return (0x61...0x66).contains(self | 0x20) ? (self | 0x20) - 0x57 : nil
    }
}
