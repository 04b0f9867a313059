import GalleryModel

/// One table of tags in a TIFF or BigTIFF file, which is also what EXIF data is.
struct TIFFDirectory {
    enum Tag: Int {
        case subfileType = 254
        case width = 256
        case height = 257
        case photometric = 262
        case orientation = 274
        case subdirectories = 330
        case exif = 34665
        case dateTaken = 36867
        case dateDigitized = 36868
        case dngVersion = 50706
    }

    private let file: Bytes
    /// The size of an offset: 4, or 8 in BigTIFF.
    private let word: Int
    /// Where each known tag's entry starts.
    private var entries: [Tag: Int] = [:]
    private let end: Int

    init(firstIn bytes: Bytes) throws(LoadFailure) {
        var file = bytes
        file.isBigEndian = try bytes.number(at: 0, size: 1) == UInt8(ascii: "M")
        let version = try file.number(at: 2, size: 2)
        guard version == 42 || version == 43 else { throw .damaged }
        let word = version == 42 ? 4 : 8
        try self.init(file: file, word: word, offset: file.number(at: word, size: word))
    }

    private init(file: Bytes, word: Int, offset: Int) throws(LoadFailure) {
        self.file = file
        self.word = word
        let (countSize, entrySize) = word == 4 ? (2, 12) : (8, 20)
        let count = try file.number(at: offset, size: countSize)
        guard offset > 0, count <= UInt16.max else { throw .damaged }
        end = offset + countSize + count * entrySize
        for entry in stride(from: offset + countSize, to: end, by: entrySize) {
            // Editors cut EXIF data off, and what comes before the cut still counts.
            guard let code = try? file.number(at: entry, size: 2) else { break }
            if let tag = Tag(rawValue: code), entries[tag] == nil { entries[tag] = entry }
        }
    }

    var next: TIFFDirectory? { try? TIFFDirectory(file: file, word: word, offset: file.number(at: end, size: word)) }

    func has(_ tag: Tag) -> Bool { entries[tag] != nil }

    func directory(_ tag: Tag) -> TIFFDirectory? {
        number(tag).flatMap { try? TIFFDirectory(file: file, word: word, offset: $0) }
    }

    /// The first number of a tag.
    func number(_ tag: Tag) -> Int? {
        try? value(of: tag).map { try $0.bytes.number(at: 0, size: $0.unit) }
    }

    /// The first `length` bytes of a tag's text.
    func text(_ tag: Tag, length: Int) -> ArraySlice<UInt8>? {
        try? value(of: tag)?.bytes.slice(at: 0, length: length)
    }

    private func value(of tag: Tag) throws(LoadFailure) -> (bytes: Bytes, unit: Int)? {
        guard let entry = entries[tag] else { return nil }
        let unit: Int
        switch try file.number(at: entry + 2, size: 2) {
        case 1, 2, 7: unit = 1
        case 3, 8: unit = 2
        case 4, 9, 13: unit = 4
        case 16, 18: unit = 8
        default: return nil
        }
        let length = try unit * file.number(at: entry + 4, size: word)
        // A value that fits in the entry is kept there.
        let field = entry + 4 + word
        return (try file.part(at: length <= word ? field : file.number(at: field, size: word), length: length), unit)
    }
}
