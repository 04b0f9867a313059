import GalleryModel

enum PNG {
    static func read(_ bytes: Bytes) throws(LoadFailure) -> StoredPicture {
        guard try bytes.code(at: 12) == "IHDR" else { throw .damaged }
        return try StoredPicture(
            width: bytes.number(at: 16, size: 4), height: bytes.number(at: 20, size: 4), exif: try? exif(in: bytes))
    }

    /// Some programs write it after the pixels, so every chunk's name is looked at.
    private static func exif(in bytes: Bytes) throws(LoadFailure) -> Exif? {
        var offset = 8
        while true {
            let length = try bytes.number(at: offset, size: 4)
            switch try bytes.code(at: offset + 4) {
            case "eXIf": return Exif(try bytes.part(at: offset + 8, length: length))
            case "IEND": return nil
            default: offset += length + 12
            }
        }
    }
}
