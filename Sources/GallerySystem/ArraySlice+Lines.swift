import CSystem

extension ArraySlice<UInt8> {
    /// The index of the first LF or CR, found at memory speed.
    package var firstLineEnd: Int? {
        let feed = search(for: 0x0A)
        return self[..<(feed ?? endIndex)].search(for: 0x0D) ?? feed
    }

    private func search(for byte: Int32) -> Int? {
        withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress, let found = memchr(start, byte, bytes.count) else { return nil }
            return startIndex + start.distance(to: found)
        }
    }
}
