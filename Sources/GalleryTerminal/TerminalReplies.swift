/// What a terminal sent, parted into its answers to a program's questions and the keys typed in between.
struct TerminalReplies {
    private(set) var replies: [UInt8] = []
    private(set) var keys: [UInt8] = []
    /// Whether the device attributes, `ESC [ ? … c`, have come.
    private(set) var isComplete: Bool = false

    init(in bytes: [UInt8]) {
        var rest = bytes[...]
        while let first = rest.first {
            guard let reply = rest.leadingReply else {
                keys.append(first)
                rest.removeFirst()
                continue
            }
            replies += reply
            rest.removeFirst(reply.count)
            if reply.starts(with: "\u{1B}[?".utf8), reply.last == UInt8(ascii: "c") { isComplete = true }
        }
    }
}

extension ArraySlice<UInt8> {
    /// The whole `ESC [ …` or `ESC O …` sequence that these bytes start with.
    var leadingControlSequence: ArraySlice<UInt8>? {
        guard starts(with: "\u{1B}[".utf8) || starts(with: "\u{1B}O".utf8),
            let end = dropFirst(2).firstIndex(where: { !(0x20..<0x40).contains($0) }),
            (0x40..<0x7F).contains(self[end])
        else { return nil }
        return self[...end]
    }

    /// The whole sequence that these bytes start with, if it is an answer, which no key sends.
    var leadingReply: ArraySlice<UInt8>? {
        guard first == 0x1B, let kind = dropFirst().first else { return nil }
        if let sequence = leadingControlSequence {
            let isReply = sequence.contains(where: "?>tn".utf8.contains)
            return kind == UInt8(ascii: "[") && isReply ? sequence : nil
        }
        // The other answers are strings, closed by a bell or by `ESC \`.
        guard "P]_".utf8.contains(kind), let end = dropFirst(2).firstIndex(where: { $0 < 0x20 }) else { return nil }
        return self[end] == 0x07 ? self[...end] : self[end...].starts(with: "\u{1B}\\".utf8) ? self[...(end + 1)] : nil
    }
}
