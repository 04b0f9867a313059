/// A PNG writer for samples, whose bytes must not depend on which libraries are installed.
///
/// It packs only runs of one byte, which after PNG's Sub filter is most of a flat drawing.
extension Bitmap {
    var plainPNG: [UInt8] {
        let rgb = rgbBytes
        let rowBytes = width * 3
        var filtered: [UInt8] = []
        filtered.reserveCapacity(rgb.count + height)
        var index = 0
        while index < rgb.count {
            if index % rowBytes == 0 { filtered.append(1) }
            filtered.append(index % rowBytes < 3 ? rgb[index] : rgb[index] &- rgb[index - 3])
            index += 1
        }
        let header = bigEndian(width) + bigEndian(height) + [8, 2, 0, 0, 0]
        return [0x89] + "PNG\r\n\u{1A}\n".utf8 + chunk("IHDR", header) + chunk("IDAT", zlibStream(filtered))
            + chunk("IEND", [])
    }
}

private func bigEndian(_ number: Int) -> [UInt8] { [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) } }

private func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
    let named = name.utf8 + content
    var crc = UInt32.max
    for byte in named {
        crc ^= UInt32(byte)
        for _ in 0..<8 { crc = crc >> 1 ^ (crc & 1) * 0xEDB8_8320 }
    }
    return bigEndian(content.count) + named + bigEndian(Int(~crc))
}

/// One deflate block with the fixed codes of RFC 1951, between the header and checksum of RFC 1950.
private func zlibStream(_ bytes: [UInt8]) -> [UInt8] {
    var writer = DeflateWriter()
    writer.put(bits: 0b011, count: 3)
    var index = 0
    while index < bytes.count {
        var run = 0
        while index > 0, run < 257, index + run < bytes.count, bytes[index + run] == bytes[index - 1] { run += 1 }
        if run >= 3 { writer.repeatLastByte(times: run) } else { writer.put(symbol: Int(bytes[index])) }
        index += run >= 3 ? run : 1
    }
    writer.put(symbol: 256)
    writer.put(bits: 0, count: 7)

    var (low, high) = (1, 0)
    for byte in bytes {
        low = (low + Int(byte)) % 65_521
        high = (high + low) % 65_521
    }
    return [0x78, 0x01] + writer.bytes + bigEndian(high << 16 | low)
}

private struct DeflateWriter {
    private(set) var bytes: [UInt8] = []
    private var pending: Int = 0
    private var pendingCount: Int = 0

    mutating func put(bits: Int, count: Int) {
        pending |= bits << pendingCount
        pendingCount += count
        while pendingCount >= 8 {
            bytes.append(UInt8(truncatingIfNeeded: pending))
            (pending, pendingCount) = (pending >> 8, pendingCount - 8)
        }
    }

    mutating func put(symbol: Int) {
        let (code, length) =
            switch symbol {
            case ..<144: (0x30 + symbol, 8)
            case ..<256: (0x190 + symbol - 144, 9)
            case ..<280: (symbol - 256, 7)
            default: (0xC0 + symbol - 280, 8)
            }
        for bit in (0..<length).reversed() { put(bits: code >> bit & 1, count: 1) }
    }

    /// `times` is in 3...257.
    mutating func repeatLastByte(times: Int) {
        let excess = times - 3
        let extraBits = max(0, Int.bitWidth - excess.leadingZeroBitCount - 3)
        put(symbol: 257 + extraBits * 4 + excess >> extraBits)
        put(bits: excess & (1 << extraBits - 1), count: extraBits)
        put(bits: 0, count: 5)  // The code of distance 1.
    }
}
