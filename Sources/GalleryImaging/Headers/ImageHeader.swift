import GalleryModel

/// What the start of a picture file says, read without decoding any pixels.
package struct ImageHeader: Equatable, Sendable {
    package let format: ImageFormat
    /// The size as displayed: 0 for SVG, and otherwise 1 to 2³¹ − 1, so that the product fits an `Int`.
    package let width: Int
    package let height: Int
    /// The EXIF orientation, 1 to 8, that is still to be applied to the decoded pixels.
    package let orientation: Int
    /// When it was taken, as `2024-07-31 18:05:00`.
    package let taken: String?

    package init(_ bytes: [UInt8]) throws(LoadFailure) {
        try self.init(Bytes(bytes))
    }

    init(_ bytes: Bytes) throws(LoadFailure) {
        format = try ImageFormat(of: bytes)
        let stored: StoredPicture
        switch format {
        case .jpeg: stored = try JPEG.read(bytes)
        case .png: stored = try PNG.read(bytes)
        case .gif: stored = try GIF.read(bytes)
        case .webp: stored = try WebP.read(bytes)
        case .heif, .avif: stored = try HEIF.read(bytes)
        case .tiff: stored = try TIFF.read(bytes)
        case .bmp: stored = try BMP.read(bytes)
        case .svg: stored = StoredPicture(width: 0, height: 0)
        }
        let sides = 1...Int(Int32.max)
        guard format == .svg || (sides.contains(stored.width) && sides.contains(stored.height)) else {
            throw LoadFailure("its header claims a size of \(stored.width) × \(stored.height)")
        }
        orientation = stored.exif?.orientation ?? 1
        taken = stored.exif?.taken
        (width, height) = orientation >= 5 ? (stored.height, stored.width) : (stored.width, stored.height)
    }
}

/// A picture as its file stores it, before any EXIF orientation.
struct StoredPicture {
    var width: Int
    var height: Int
    var exif: Exif?
}
