import GalleryModel
import GalleryText

/// URLs that hold their content, as `data:image/png;base64,iVBOR…`.
enum DataURL {
    static func bytes(of url: String) throws(LoadFailure) -> [UInt8] {
        guard let comma = url.utf8.firstIndex(of: UInt8(ascii: ",")) else {
            throw LoadFailure("a data: URL needs a comma before its data")
        }
        let label = String(decoding: url.utf8[..<comma], as: UTF8.self).lowercased()
        let payload = String(decoding: url.utf8[comma...].dropFirst(), as: UTF8.self).percentDecodedBytes
        return label.hasSuffix(";base64") ? try decode(base64: payload) : payload
    }

    /// Takes both alphabets, wrapped lines and missing padding, all of which Foundation's decoder would refuse.
    private static func decode(base64 text: [UInt8]) throws(LoadFailure) -> [UInt8] {
        var bytes: [UInt8] = []
        var (bits, bitCount): (UInt32, Int) = (0, 0)
        for byte in text {
            let value: UInt8
            switch Unicode.Scalar(byte) {
            case "A"..."Z": value = byte - UInt8(ascii: "A")
            case "a"..."z": value = byte - UInt8(ascii: "a") + 26
            case "0"..."9": value = byte - UInt8(ascii: "0") + 52
            case "+", "-": value = 62
            case "/", "_": value = 63
            case "=", " ", "\t", "\r", "\n": continue
            default: throw LoadFailure("its data is not valid base64")
            }
            (bits, bitCount) = (bits << 6 | UInt32(value), bitCount + 6)
            if bitCount >= 8 {
                bitCount -= 8
                bytes.append(UInt8(truncatingIfNeeded: bits >> bitCount))
            }
        }
        return bytes
    }
}
