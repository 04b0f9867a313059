import GalleryModel

enum JPEG {
    /// Steps from segment to segment, so the frame of a thumbnail inside one is never taken for the picture's.
    static func read(_ bytes: Bytes) throws(LoadFailure) -> StoredPicture {
        var size: (width: Int, height: Int)?
        var exif: Exif?
        var rest = try bytes.part(at: 2)
        do throws(LoadFailure) {
            while let (marker, body) = try nextSegment(in: &rest) {
                if isFrame(marker), size == nil {
                    size = try (body.number(at: 3, size: 2), body.number(at: 1, size: 2))
                } else if marker == 0xE1, exif == nil, (try? body.code(at: 0)) == "Exif" {
                    exif = Exif(body)
                }
            }
        } catch {
            guard size != nil else { throw error }
        }
        guard let size else { throw .damaged }
        return StoredPicture(width: size.width, height: size.height, exif: exif)
    }

    /// Baseline, progressive, lossless and arithmetic frames. The three exceptions in their range are no frames.
    private static func isFrame(_ marker: Int) -> Bool {
        (0xC0...0xCF).contains(marker) && marker != 0xC4 && marker != 0xC8 && marker != 0xCC
    }

    /// Returns nil where the pixels start. As decoders do, it passes over padding and stray bytes.
    private static func nextSegment(in rest: inout Bytes) throws(LoadFailure) -> (marker: Int, body: Bytes)? {
        var previous = 0
        while true {
            let byte = try rest.take(1)
            defer { previous = byte }
            guard previous == 0xFF else { continue }
            switch byte {
            case 0x00, 0x01, 0xD0...0xD8, 0xFF: continue
            case 0xD9, 0xDA: return nil
            default:
                let length = max(0, try rest.take(2) - 2)
                let body = try rest.part(at: 0, length: length)
                rest = try rest.part(at: body.count)
                return (byte, body)
            }
        }
    }
}
