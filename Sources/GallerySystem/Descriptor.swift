import CSystem

/// Unbuffered reading and writing on a pipe, a terminal or whatever else is open already.
package enum Descriptor {
    package static func write(_ bytes: [UInt8], to descriptor: Int32, named name: String) throws(SystemError) {
        try writeAll(bytes, to: descriptor, named: name)
    }

    /// Waits for some bytes and returns them, 64 KiB at most. Empty at the end.
    package static func read(from descriptor: Int32, named name: String) throws(SystemError) -> [UInt8] {
        var buffer = [UInt8](repeating: 0, count: 64 << 10)
        while true {
            do {
                let count = try checked(name) { CSystem.read(descriptor, &buffer, buffer.count) }
                return Array(buffer.prefix(count))
            } catch {
                // Whoever shares the descriptor may have made it non-blocking.
                guard error.cause == .errno(EAGAIN) else { throw error }
                _ = isReadable(descriptor, within: .seconds(1))
            }
        }
    }

    /// Whether a read would return at once. It waits up to `limit` for that, or until a signal comes.
    package static func isReadable(_ descriptor: Int32, within limit: Duration = .zero) -> Bool {
        !readable(among: [descriptor], within: limit).isEmpty
    }

    /// Those on which a read would return at once. It waits up to `limit` for one, or until a signal comes.
    package static func readable(among descriptors: [Int32], within limit: Duration) -> [Int32] {
        var requests = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        let milliseconds = (min(max(limit, .zero), .seconds(3600)) / .milliseconds(1)).rounded(.up)
        guard poll(&requests, nfds_t(requests.count), Int32(milliseconds)) > 0 else { return [] }
        return requests.filter { $0.revents != 0 }.map(\.fd)
    }
}
