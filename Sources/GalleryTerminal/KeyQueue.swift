import GallerySystem
import Synchronization

/// Bytes from the keyboard that nothing has acted on yet.
struct KeyQueue {
    static let escape: UInt8 = 0x1B
    private static let pasteStart: [UInt8] = Array("\u{1B}[200~".utf8)
    private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
    /// What one reader of the terminal took from it and had no use for.
    private static let leftOver: Mutex<[UInt8]> = Mutex([])

    private(set) var bytes: ArraySlice<UInt8> = []

    mutating func append(_ more: some Sequence<UInt8>) { bytes = ArraySlice(Array(bytes) + more) }

    /// Takes the next character if all of it is here and it cannot be a paste's mark. Bad UTF-8 comes as U+FFFD.
    mutating func takeCharacter() -> Unicode.Scalar? {
        guard let first = bytes.first, bytes.count == 1 || !Self.pasteStart.starts(with: bytes) else { return nil }
        let length = (0xC2...0xF4).contains(first) ? (~first).leadingZeroBitCount : 1
        let present = 1 + bytes.dropFirst().prefix(length - 1).prefix(while: UTF8.isContinuation).count
        guard present == length || present < bytes.count else { return nil }
        defer { bytes.removeFirst(present) }
        return String(decoding: bytes.prefix(present), as: UTF8.self).unicodeScalars.first
    }

    /// Like `takeCharacter`, but the whole sequence of a key such as an arrow counts as one escape.
    mutating func takeKey() -> Unicode.Scalar? {
        dropReplies()
        guard let sequence = bytes.leadingControlSequence else { return takeCharacter() }
        bytes.removeFirst(sequence.count)
        return Unicode.Scalar(Self.escape)
    }

    /// Drops answers of the terminal that came too late for whoever asked.
    mutating func dropReplies() {
        while let reply = bytes.leadingReply { bytes.removeFirst(reply.count) }
    }

    /// Takes the mark that starts a paste, if that is next.
    mutating func takePasteStart() -> Bool {
        guard bytes.starts(with: Self.pasteStart) else { return false }
        bytes.removeFirst(Self.pasteStart.count)
        return true
    }

    /// Moves pasted bytes to `paste`. Returns whether its end mark has come; the keys after that stay here.
    mutating func takePaste(into paste: inout [UInt8]) -> Bool {
        while let byte = bytes.popFirst() {
            paste.append(byte)
            guard byte == UInt8(ascii: "~"), paste.suffix(Self.pasteEnd.count).elementsEqual(Self.pasteEnd) else {
                continue
            }
            paste.removeLast(Self.pasteEnd.count)
            return true
        }
        return false
    }

    /// Gathers what was typed while nobody was reading. Call it just after switching to single keys.
    mutating func collectTypedAhead(from terminal: StandardStream) {
        collectLeftOver()
        guard Descriptor.isReadable(terminal.descriptor), let waiting = try? terminal.read() else { return }
        // Linux keeps a Ctrl-D that was typed in line mode as a zero.
        append(waiting.map { $0 == 0 ? 0x04 : $0 })
    }

    mutating func collectLeftOver() {
        append(Self.leftOver.withLock { exchange(&$0, with: []) })
    }

    mutating func leaveForNextReader() {
        let unused = exchange(&bytes, with: [])
        Self.leftOver.withLock { $0.insert(contentsOf: unused, at: 0) }
    }
}
