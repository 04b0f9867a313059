import CPixbuf
import GalleryModel
import GalleryText

/// One run of a gdk-pixbuf loader: bytes go in piece by piece, and a bitmap comes out.
final class PixbufDecoder {
    /// One of gdk-pixbuf's loaders, some of which are packaged apart.
    struct Loader: Equatable {
        /// The names under which it may be installed.
        let names: [String]
        let library: NativeLibrary

        static let jpeg: Loader = Loader("JPEG", names: ["jpeg"])
        static let tiff: Loader = Loader("TIFF", names: ["tiff"])
        static let svg: Loader = Loader("SVG", names: ["svg"], package: "librsvg2-common")

        init(_ format: String, names: [String], package: String = NativeLibrary.pixbuf.package) {
            self.names = names
            library = NativeLibrary(purpose: "decoding \(format)", package: package)
        }
    }

    /// Scaling takes memory for each column and row, which a long, thin picture could exhaust.
    private static let longestSide: Int = 1_000_000

    private let loader: Loader
    private let edge: Int
    private var handle: OpaquePointer?
    /// The picture's size as stored, once the loader has told it.
    private(set) var ownSize: Size?

    /// Makes a decoder whose result has no side longer than `edge`. Only an SVG is enlarged to it.
    init(_ loader: Loader, edge: Int) throws(PictureFailure) {
        self.loader = loader
        self.edge = edge
        guard gallery_pixbuf_open() else { throw .missing(.pixbuf) }
        let choose: GallerySizeChooser = { own, context in
            context.map { Unmanaged<PixbufDecoder>.fromOpaque($0).takeUnretainedValue().decodedSize(for: own) } ?? own
        }
        for name in loader.names where handle == nil {
            handle = gallery_decoder_new(name, choose, Unmanaged.passUnretained(self).toOpaque())
        }
        guard handle != nil else { throw .missing(loader.library) }
    }

    deinit {
        if let handle { gallery_decoder_free(handle) }
    }

    func write(_ bytes: [UInt8]) throws(PictureFailure) {
        guard bytes.isEmpty || gallery_decoder_write(handle, bytes, bytes.count) else { throw failure }
    }

    /// The picture, turned upright from the EXIF orientation of its file.
    func finish(orientation: Int = 1) throws(PictureFailure) -> Bitmap {
        var pixels = GalleryPixels()
        guard gallery_decoder_finish(handle, &pixels), refusal == nil, pixels.width > 0, pixels.height > 0,
            (3...4).contains(pixels.channels)
        else { throw failure }
        defer { withExtendedLifetime(self) {} }
        let size = Size(width: Int(pixels.width), height: Int(pixels.height))
        let (channels, stride) = (Int(pixels.channels), Int(pixels.stride))
        // The last row has no padding.
        let count = (size.height - 1) * stride + size.width * channels
        let bytes = UnsafeMutableBufferPointer(start: pixels.bytes, count: count)
        if channels == 4 { Self.premultiply(bytes, size: size, stride: stride) }
        let rows = PixelRows(bytes: UnsafeBufferPointer(bytes), size: size, channels: channels, stride: stride)
        // The TIFF loader does the flips itself, and says what is left.
        return rows.scaled(to: size.shrunk(toEdge: edge))
            .turnedUpright(from: loader == .tiff ? Int(pixels.orientation) : orientation)
    }

    /// The refusal of a picture of that size, if it is too large to decode.
    static func refusal(of size: Size) -> PictureFailure? {
        let measures = "\(size.width.grouped) × \(size.height.grouped) pixels"
        if size.area > Limits.decodedPixels {
            return PictureFailure("\(measures) is over the limit of \(Limits.decodedPixels / 1_000_000) megapixels")
        }
        guard size.longestEdge > longestSide else { return nil }
        return PictureFailure("\(measures) is over the limit of \(longestSide.grouped) on a side")
    }

    /// By how much libjpeg can shrink a picture while it decodes, without going below `edge`.
    static func jpegReduction(of size: Size, toEdge edge: Int) -> Int {
        [8, 4, 2].first { size.longestEdge / $0 >= edge } ?? 1
    }

    private var refusal: PictureFailure? { loader == .svg ? nil : ownSize.flatMap(Self.refusal) }

    private var failure: PictureFailure {
        let words = gallery_decoder_error(handle).flatMap { String(cString: $0).split(separator: "\n").first }
        return refusal ?? PictureFailure("cannot be decoded" + (words.map { " (\($0.shortened(to: 120)))" } ?? ""))
    }

    /// Asks only for sizes that cost the loader less. The rest of the scaling is the same for every format.
    private func decodedSize(for own: GallerySize) -> GallerySize {
        let stored = ownSize ?? Size(width: Int(own.width), height: Int(own.height))
        ownSize = stored
        guard refusal == nil else { return GallerySize(width: 0, height: 0) }
        var size = stored
        if loader == .svg {
            size = Size(square: edge).fitting(aspectRatio: stored.aspectRatio)
        } else if loader == .jpeg {
            let divisor = Self.jpegReduction(of: stored, toEdge: edge)
            size = Size(width: (stored.width + divisor - 1) / divisor, height: (stored.height + divisor - 1) / divisor)
        }
        return GallerySize(width: Int32(clamping: size.width), height: Int32(clamping: size.height))
    }

    private static func premultiply(_ bytes: UnsafeMutableBufferPointer<UInt8>, size: Size, stride: Int) {
        for row in 0..<size.height {
            var start = row * stride
            let end = start + size.width * 4
            while start < end {
                let alpha = Int(bytes[start + 3])
                if alpha < 255 {
                    for index in start..<start + 3 { bytes[index] = UInt8((Int(bytes[index]) * alpha + 127) / 255) }
                }
                start += 4
            }
        }
    }
}
