import CSystem
import GallerySystem

/// The terminal that the program was started from, wherever its standard streams lead.
package enum Terminal {
    private static let path: String = "/dev/tty"
    private static let replyTimeLimit: Duration = .milliseconds(500)

    /// Waits for one key, unechoed. Nil on a signal, or with no terminal.
    package static func readKey(doorbell: Doorbell) -> Character? {
        // A ring that was heard here was meant for the caller.
        defer { doorbell.ring() }
        return withSingleKeys { terminal, keys in
            while !Signals.isInterrupted, Signals.termination == nil {
                if let key = keys.takeKey() { return Character(key) }
                guard doorbell.wait(orInput: terminal.descriptor) else { continue }
                guard let bytes = try? terminal.read(), !bytes.isEmpty else { break }
                keys.append(bytes)
            }
            return nil
        }
    }

    /// Sends `request`, which must end with the question that every terminal answers: `ESC [ c`.
    /// Returns the replies, that one's last; nil if it does not come soon. Keys typed meanwhile are kept.
    package static func ask(_ request: String) -> String? {
        withSingleKeys { terminal, keys in
            guard (try? terminal.write(Array(request.utf8))) != nil else { return nil }
            let deadline = ContinuousClock.now + replyTimeLimit
            var received: [UInt8] = []
            var parts = TerminalReplies(in: received)
            while !parts.isComplete, ContinuousClock.now < deadline {
                guard Descriptor.isReadable(terminal.descriptor, within: deadline - .now) else { continue }
                guard let bytes = try? terminal.read(), !bytes.isEmpty else { break }
                received += bytes
                parts = TerminalReplies(in: received)
            }
            keys.append(parts.keys)
            return parts.isComplete ? String(decoding: parts.replies, as: UTF8.self) : nil
        }
    }

    /// Lends the terminal, opened for reading and writing.
    static func withDevice<Value>(_ body: (StandardStream) -> Value?) -> Value? {
        let descriptor = gallery_open(path, O_RDWR, 0)
        guard descriptor != -1 else { return nil }
        defer { close(descriptor) }
        return body(StandardStream(descriptor: descriptor, name: path))
    }

    private static func withSingleKeys<Value>(_ body: (StandardStream, inout KeyQueue) -> Value?) -> Value? {
        withDevice { terminal in
            guard let mode = TerminalMode(of: terminal.descriptor) else { return nil }
            var keys = KeyQueue()
            mode.switchToSingleKeys()
            keys.collectTypedAhead(from: terminal)
            defer {
                keys.leaveForNextReader()
                mode.restore()
            }
            return body(terminal, &keys)
        }
    }
}
