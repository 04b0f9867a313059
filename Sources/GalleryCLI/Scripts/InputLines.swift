import GalleryLanguage
import GalleryModel
import GallerySystem
import GalleryTerminal
import GalleryText

/// Standard input a line at a time, never waiting for more than the next line.
struct InputLines {
    static let name: String = "<stdin>"

    private let doorbell: Doorbell
    private var buffer: ArraySlice<UInt8> = []
    private var isAtStart: Bool = true
    private var hasEnded: Bool = false
    /// Whether the last line ended in CR, so that an LF straight after it ends nothing.
    private var followsReturn: Bool = false
    /// Whether what comes next is the rest of a line that was refused as too long.
    private var isSkipping: Bool = false

    init(doorbell: Doorbell) {
        self.doorbell = doorbell
    }

    /// The next line, or nil at the end. `beforeWaiting` is called when there is none yet.
    mutating func next(beforeWaiting: () -> Void) throws(Failure) -> String? {
        var searched = 0
        while true {
            if followsReturn, let first = buffer.first {
                if first == 0x0A { buffer.removeFirst() }
                followsReturn = false
            }
            let end = buffer.dropFirst(searched).firstLineEnd
            if end != nil || hasEnded {
                guard end != nil || !buffer.isEmpty else { return nil }
                let line = buffer[..<(end ?? buffer.endIndex)]
                followsReturn = end.map { buffer[$0] == 0x0D } ?? false
                buffer = buffer.dropFirst(line.count + 1)
                guard isSkipping else {
                    guard line.count <= Line.limit else { throw .lineTooLong }
                    return String(decoding: try decoded(Array(line)), as: UTF8.self)
                }
                (isSkipping, searched) = (false, 0)
                continue
            }
            if isSkipping { buffer = [] }
            // Refused at once, since its end may never come.
            guard buffer.count <= Line.limit else {
                (buffer, isSkipping) = ([], true)
                throw .lineTooLong
            }
            searched = buffer.count
            beforeWaiting()
            try readMore()
            // Nobody converses in UTF-16, so it can be read to its end first.
            if isAtStart, buffer.count >= 2 {
                isAtStart = false
                let mark = buffer.prefix(2)
                if mark.count(where: { $0 == 0 }) == 1 || mark.allSatisfy({ $0 >= 0xFE }) {
                    (buffer, searched) = (try decoded(remainder())[...], 0)
                }
            }
        }
    }

    /// All that has not been read yet.
    mutating func remainder() throws(Failure) -> [UInt8] {
        defer { (buffer, hasEnded) = ([], true) }
        var unbroken = 0
        while !hasEnded {
            let known = buffer.count
            try readMore()
            guard buffer.count <= Limits.documentBytes else {
                throw Failure(.limit, "a script can hold at most \(Limits.documentBytes >> 30) GiB")
            }
            let more = buffer.dropFirst(known)
            unbroken = more.firstLineEnd == nil ? unbroken + more.count : 0
            // A line that is within the limit can take twice as much in UTF-16.
            guard unbroken <= 2 * Line.limit else { throw .lineTooLong }
        }
        return Array(buffer)
    }

    private func decoded(_ bytes: [UInt8]) throws(Failure) -> [UInt8] {
        do { return try TextFile.utf8(from: bytes) } catch { throw Failure(.syntax, "this line \(error.reason)") }
    }

    private mutating func readMore() throws(Failure) {
        repeat {
            guard !Signals.asksToStop else { throw .interrupted }
        } while !doorbell.wait(orInput: StandardStream.input.descriptor)
        do {
            let more = try StandardStream.input.read()
            buffer += more
            hasEnded = more.isEmpty
        } catch {
            hasEnded = true
            throw Failure(.badFile, "cannot read \(error)")
        }
    }
}
