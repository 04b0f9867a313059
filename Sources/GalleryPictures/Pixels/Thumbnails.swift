import GalleryImaging
import GalleryModel
import GallerySystem

/// Pictures at reduced size, kept on disk so that each is decoded once.
package final class Thumbnails: Sendable {
    enum Source {
        case sample(Sample)
        case original(Original)
    }

    /// The sizes kept. An eighth of a 12-megapixel photo, the cheapest that a JPEG can be decoded at, is just over 480.
    private static let edges: [Int] = [120, 240, 480, 960]

    let libraries: Libraries
    let cache: DiskCache?
    private let originals: Originals

    /// Thumbnails go into `thumbnails` in the program's cache folder. With no folder, none are kept.
    package convenience init(originals: Originals, cacheFolder: String?) {
        self.init(originals: originals, cacheFolder: cacheFolder, libraries: Libraries())
    }

    init(originals: Originals, cacheFolder: String?, libraries: Libraries) {
        self.originals = originals
        self.libraries = libraries
        cache = cacheFolder.map { DiskCache(folder: Path.join($0, "thumbnails"), byteLimit: 256 << 20) }
    }

    /// Reads a header, and downloads if need be, but decodes nothing.
    func open(_ image: Image, cancellation: Cancellation) throws(PictureFailure) -> Source {
        let link = image.link
        if let failure = link.certainFailure { throw failure }
        if case .sample(let sample) = link { return .sample(sample) }
        do { return .original(try originals.open(link, cancellation: cancellation)) } catch { throw .unreadable(error) }
    }

    /// The picture upright and whole, with at least the detail that `size` can show, where it has that much.
    func bitmap(of source: Source, for size: Size, cancellation: Cancellation) throws(PictureFailure) -> Bitmap {
        switch source {
        case .sample(let sample): SampleArt.bitmap(of: sample, size: size.fitting(aspectRatio: sample.aspectRatio))
        case .original(let original): try thumbnail(of: original, for: size, cancellation: cancellation)
        }
    }

    private func thumbnail(of original: Original, for size: Size, cancellation: Cancellation)
        throws(PictureFailure) -> Bitmap
    {
        guard let cache, let edge = Self.edges.first(where: { $0 >= size.longestEdge }) else {
            return try decode(original, edge: size.longestEdge, cancellation: cancellation)
        }
        let key = "rgba \(edge) \(original.version)"
        if let kept = cache.path(forKey: key).flatMap({ Bitmap(cacheFile: $0, edge: edge) }) { return kept }
        let bitmap = try decode(original, edge: edge, cancellation: cancellation)
        cache.store(bitmap.cacheFileBytes, forKey: key)
        return bitmap
    }

    private func decode(_ original: Original, edge: Int, cancellation: Cancellation) throws(PictureFailure) -> Bitmap {
        guard libraries.hasPixbuf() else { throw .missing(.pixbuf) }
        return try original.decoded(edge: edge, cancellation: cancellation)
    }
}

extension Link {
    /// Why the picture cannot load, where that can be told without trying.
    var certainFailure: PictureFailure? {
        guard case .sample(let sample) = self, sample.fails else { return nil }
        return PictureFailure("the sample is set to fail")
    }
}

/// A cached thumbnail is its pixels as they are in memory, then its width and height, so reading it needs no library.
extension Bitmap {
    fileprivate var cacheFileBytes: [UInt8] {
        bytes + [width >> 8, width, height >> 8, height].map { UInt8(truncatingIfNeeded: $0) }
    }

    fileprivate init?(cacheFile path: String, edge: Int) {
        guard var bytes = try? File(path).readAll(limit: edge * edge * 4 + 4), bytes.count > 4 else { return nil }
        let tail = bytes.suffix(4).map { Int($0) }
        bytes.removeLast(4)
        self.init(size: Size(width: tail[0] << 8 | tail[1], height: tail[2] << 8 | tail[3]), bytes: bytes)
    }
}
