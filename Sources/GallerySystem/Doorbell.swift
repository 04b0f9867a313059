import CSystem

/// Wakes a thread that waits in `poll`. Any thread, or a signal handler, may ring it.
package final class Doorbell: Sendable {
    /// Becomes readable when the bell has rung.
    package let readEnd: Int32
    package let writeEnd: Int32

    /// Where no pipe can be had the bell stays silent, and waits end by their time limit.
    package init() {
        var ends: [Int32] = [-1, -1]
        if pipe(&ends) == 0 {
            for end in ends { gallery_set_nonblocking(end) }
        }
        (readEnd, writeEnd) = (ends[0], ends[1])
    }

    deinit {
        close(readEnd)
        close(writeEnd)
    }

    package func ring() {
        var byte: UInt8 = 0
        _ = write(writeEnd, &byte, 1)
    }

    /// Waits until the bell rings, `input` can be read or `limit` passes. Returns whether `input` can be read.
    @discardableResult
    package func wait(orInput input: Int32? = nil, limit: Duration? = nil) -> Bool {
        var requests = [readEnd, input ?? -1].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        let limit = readEnd == -1 ? min(limit ?? .seconds(1), .milliseconds(10)) : limit
        let milliseconds = limit.map { Int32((min(max($0, .zero), .seconds(3600)) / .milliseconds(1)).rounded(.up)) }
        guard poll(&requests, nfds_t(requests.count), milliseconds ?? -1) > 0 else { return false }
        if requests[0].revents != 0 {
            var rings = [UInt8](repeating: 0, count: 256)
            while read(readEnd, &rings, rings.count) == rings.count {}
        }
        return requests[1].revents != 0
    }
}
