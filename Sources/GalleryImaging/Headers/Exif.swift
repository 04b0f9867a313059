import GalleryText

/// The two facts taken from EXIF data. Its sizes are never among them: they go stale, or are a thumbnail's.
struct Exif {
    var orientation: Int
    let taken: String?

    /// Reads EXIF data, with or without the label that JPEG puts before it. Damaged data counts as none.
    init?(_ bytes: Bytes) {
        guard let body = try? bytes.part(at: bytes.code(at: 0) == "Exif" ? 6 : 0),
            let directory = try? TIFFDirectory(firstIn: body)
        else { return nil }
        self.init(directory)
    }

    init(_ directory: TIFFDirectory) {
        orientation = directory.number(.orientation).flatMap { (1...8).contains($0) ? $0 : nil } ?? 1
        let details = directory.directory(.exif) ?? directory
        taken = Exif.date(.dateTaken, in: details) ?? Exif.date(.dateDigitized, in: details)
    }

    private static func date(_ tag: TIFFDirectory.Tag, in directory: TIFFDirectory) -> String? {
        var date = Array("0000-00-00 00:00:00".utf8)
        guard let text = directory.text(tag, length: date.count) else { return nil }
        for (index, byte) in text.enumerated() where date[index].isASCIIDigit {
            guard byte.isASCIIDigit else { return nil }
            date[index] = byte
        }
        // A camera whose clock was never set writes zeros.
        return date.starts(with: "0000".utf8) ? nil : String(decoding: date, as: UTF8.self)
    }
}
