import Testing

@testable import GalleryTerminal

struct KeyQueueTests {
    private func keys(in bytes: some Sequence<UInt8>) -> String {
        var queue = KeyQueue()
        queue.append(bytes)
        return String(String.UnicodeScalarView(AnyIterator { queue.takeKey() }))
    }

    @Test func aCharacterWaitsForAllOfItsBytes() {
        var queue = KeyQueue()
        let taken = "é🙂".utf8.map { byte in
            queue.append([byte])
            return queue.takeCharacter()
        }
        #expect(taken == [nil, "é", nil, nil, nil, "🙂"])
    }

    @Test(arguments: [[0xFF], [0x80], [0xE2, 0x82], [0xED, 0xA0, 0x80]] as [[UInt8]])
    func brokenUTF8SwallowsNoKey(broken: [UInt8]) {
        #expect(keys(in: broken + "a\r".utf8) == "\u{FFFD}a\r")
    }

    @Test func anArrowIsOneKeyAndALateReplyIsNone() {
        #expect(keys(in: "\u{1B}[1;5Ca\u{1B}[?62;4cb".utf8) == "\u{1B}ab")
    }

    @Test func halfOfAPasteMarkWaitsForTheRest() {
        var queue = KeyQueue()
        queue.append("\u{1B}[20".utf8)
        #expect(queue.takeCharacter() == nil)
        queue.append("0~a".utf8)
        let hasStarted = queue.takePasteStart()
        #expect(hasStarted)
        #expect(queue.takeCharacter() == "a")
    }

    @Test func aPasteEndsAtItsMarkHoweverItIsCutUp() {
        let bytes = Array("a~\u{1B}[20\u{1B}[201~ls".utf8)
        for cut in 0..<(bytes.count - 2) {
            var (queue, paste) = (KeyQueue(), [UInt8]())
            queue.append(bytes[..<cut])
            let endedEarly = queue.takePaste(into: &paste)
            queue.append(bytes[cut...])
            let ended = queue.takePaste(into: &paste)
            #expect(!endedEarly && ended)
            #expect(paste == Array("a~\u{1B}[20".utf8))
            #expect(queue.bytes.elementsEqual("ls".utf8))
        }
    }

    @Test func repliesArePartedFromKeysTypedAmongThem() {
        let replies = ["\u{1B}_Gi=1;OK\u{1B}\\", "\u{1B}[6;20;10t", "\u{1B}]11;rgb:0/0/0\u{07}", "\u{1B}[?62;4c"]
        let typed = ["l", "\u{1B}[A", "é", "\r"]
        let bytes = Array(zip(typed, replies).map { $0 + $1 }.joined().utf8)
        let parts = TerminalReplies(in: bytes)
        #expect(parts.replies == Array(replies.joined().utf8))
        #expect(parts.keys == Array(typed.joined().utf8))
        #expect(parts.isComplete)
        #expect(!TerminalReplies(in: bytes.dropLast()).isComplete)
    }
}
