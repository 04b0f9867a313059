import GalleryModel
import GallerySystem

/// Reads the first `size` bytes of a journal. It holds the file open, so later appends and compactions do not show.
struct JournalReader {
    /// A mark, and where the lines begin that its file does not hold.
    struct Anchor {
        let mark: JournalLine.Mark
        let start: Int
    }

    /// How far the lines after an anchor could be applied.
    struct Replay {
        var library: Library
        /// The end of the last good line.
        var end: Int
        var hasChanges: Bool = false
        /// Whether more follows `end` than a last line that was cut short.
        var isDamaged: Bool = false
    }

    let file: any OpenFile
    var size: Int

    func header() throws(SystemError) -> (version: Int, keptBytes: Int)? {
        let start = try file.read(at: 0, count: min(size, JournalLine.shortLength))
        guard let end = start.firstIndex(of: 0x0A), case .header(let version, let kept)? = JournalLine(start[...end])
        else { return nil }
        return (version, kept)
    }

    /// The last confirmed mark and those after it. It looks only as far back as it must, so history costs nothing.
    func anchors() throws(SystemError) -> [Anchor] {
        var window = 2048
        while true {
            var anchors: [Anchor] = []
            var isConfirmed = false
            var followsMark = false
            try forEachLine(from: max(0, size - window)) { bytes, offset in
                let line = bytes.count <= JournalLine.shortLength ? JournalLine(bytes) : nil
                if case .confirmed? = line, followsMark { (anchors, isConfirmed) = (anchors.suffix(1), true) }
                followsMark = false
                if case .mark(let mark)? = line, mark.behind <= offset {
                    anchors.append(Anchor(mark: mark, start: offset - mark.behind))
                    followsMark = true
                }
                return true
            }
            if isConfirmed { return anchors }
            guard window < size else { return [] }
            window *= 8
        }
    }

    /// Applies the lines from `start` on, up to the first that is torn, damaged or does not fit.
    func replay(from start: Int, on library: Library) throws(SystemError) -> Replay {
        var replay = Replay(library: library, end: start)
        var isHalfApplied = false
        try forEachLine(from: start) { bytes, offset in
            guard let line = JournalLine(bytes) else {
                replay.isDamaged = bytes.last == 0x0A
                return false
            }
            if case .changes(let entries) = line {
                // One edit at a time, as rehearsing several would copy the gallery for each line.
                isHalfApplied = !entries.flatMap(\.edits).allSatisfy { (try? replay.library.apply([$0])) != nil }
                guard !isHalfApplied else { return false }
                replay.hasChanges = true
            }
            replay.end = offset + bytes.count
            return true
        }
        guard isHalfApplied else { return replay }
        replay = try JournalReader(file: file, size: replay.end).replay(from: start, on: library)
        replay.isDamaged = true
        return replay
    }

    func history() throws(SystemError) -> History {
        var history = History()
        try forEachLine(from: 0) { bytes, _ in
            switch JournalLine(bytes) {
            case .changes(let entries)?: for entry in entries { history.record(entry) }
            // Steps before a lost one would be undone on the wrong images.
            case nil: history = History()
            case .header?, .mark?, .confirmed?: break
            }
            return true
        }
        return history
    }

    /// What each change from `start` on did, in words.
    func changes(from start: Int) throws(SystemError) -> [String] {
        var labels: [String] = []
        try forEachLine(from: start) { bytes, _ in
            guard case .changes(let entries)? = JournalLine(bytes) else { return true }
            for entry in entries {
                switch entry {
                case .done(let step): labels.append(step.label)
                case .extended(let step): labels.replaceSubrange(labels.indices.suffix(1), with: [step.label])
                case .undone(let step): labels.append("undo " + step.label)
                case .redone(let step): labels.append("redo " + step.label)
                case .unrecorded(let edits):
                    if case .scale? = edits.first { labels.append("pinch") }
                }
            }
            return true
        }
        return labels
    }

    /// Calls `body` with each line and its offset, until it returns false. Only the last may lack a line break.
    private func forEachLine(from start: Int, _ body: (ArraySlice<UInt8>, Int) -> Bool) throws(SystemError) {
        var buffer: [UInt8] = []
        var bufferOffset = start
        while bufferOffset + buffer.count < size {
            var searched = buffer.count
            let more = try file.read(at: bufferOffset + searched, count: min(size - bufferOffset - searched, 1 << 18))
            guard !more.isEmpty else { break }
            buffer += more
            var lineStart = 0
            while let end = buffer[searched...].firstIndex(of: 0x0A) {
                guard body(buffer[lineStart...end], bufferOffset + lineStart) else { return }
                (lineStart, searched) = (end + 1, end + 1)
            }
            buffer.removeFirst(lineStart)
            bufferOffset += lineStart
        }
        if !buffer.isEmpty { _ = body(buffer[...], bufferOffset) }
    }
}
