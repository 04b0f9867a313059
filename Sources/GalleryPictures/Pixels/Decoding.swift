import GalleryImaging
import GalleryModel
import GallerySystem

extension Original {
    private static let budget: MemoryBudget = MemoryBudget(bytes: 80 << 20)
    private static let pieceBytes: Int = 256 << 10

    /// The picture upright, with no side longer than `edge`.
    func decoded(edge: Int, cancellation: Cancellation) throws(PictureFailure) -> Bitmap {
        let size = Size(width: header.width, height: header.height)
        if let refusal = PixbufDecoder.refusal(of: size) { throw refusal }
        let content = try Content(of: self)
        let cost = try memoryToDecode(size, edge: edge, content: content)
        guard Self.budget.take(cost, cancellation: cancellation) else { throw .unreadable(.cancelled) }
        defer { Self.budget.giveBack(cost) }
        let decoder = try PixbufDecoder(header.format.loader, edge: edge)
        try feed(decoder, from: content, cancellation: cancellation)
        return try decoder.finish(orientation: header.orientation)
    }

    /// The size that the loader finds, for a format whose header does not tell it.
    func sizeByDecoding() throws(PictureFailure) -> Size {
        let decoder = try PixbufDecoder(header.format.loader, edge: 1)
        try feed(decoder, from: try Content(of: self), cancellation: Cancellation())
        let bitmap = try decoder.finish()
        return decoder.ownSize ?? bitmap.size
    }

    private func feed(_ decoder: PixbufDecoder, from content: Content, cancellation: Cancellation)
        throws(PictureFailure)
    {
        for offset in stride(from: 0, to: Int.max, by: Self.pieceBytes) {
            guard !cancellation.isCancelled else { throw .unreadable(.cancelled) }
            let piece = try content.read(at: offset, count: Self.pieceBytes)
            try decoder.write(piece)
            if piece.count < Self.pieceBytes { return }
        }
    }

    /// An estimate. Only a sequential JPEG is never in memory at its full size.
    private func memoryToDecode(_ size: Size, edge: Int, content: Content) throws(PictureFailure) -> Int {
        let result = edge * edge * 8
        guard header.format == .jpeg, try content.isSequentialJPEG() else { return size.area * 5 + result }
        let reduction = PixbufDecoder.jpegReduction(of: size, toEdge: edge)
        return size.area / (reduction * reduction) * 3 + result + (2 << 20)
    }
}

/// An original's bytes, read in pieces where they are in a file.
private enum Content {
    case file(File)
    case memory([UInt8])

    init(of original: Original) throws(PictureFailure) {
        if let path = original.path, let file = try? File(path) {
            self = .file(file)
        } else {
            do { self = .memory(try original.bytes()) } catch { throw .unreadable(error) }
        }
    }

    func read(at offset: Int, count: Int) throws(PictureFailure) -> [UInt8] {
        switch self {
        case .memory(let bytes): return Array(bytes.dropFirst(offset).prefix(count))
        case .file(let file):
            do { return try file.read(at: offset, count: count) } catch { throw PictureFailure(error.reason) }
        }
    }

    /// Whether the frame's marker, among the first segments, is SOF0 or SOF1.
    func isSequentialJPEG() throws(PictureFailure) -> Bool {
        var offset = 2
        for _ in 0..<100 {
            let segment = try read(at: offset, count: 4)
            guard segment.count == 4, segment[0] == 0xFF, segment[1] != 0xC2 else { break }
            if segment[1] == 0xC0 || segment[1] == 0xC1 { return true }
            offset += 2 + Int(segment[2]) << 8 + Int(segment[3])
        }
        return false
    }
}

extension ImageFormat {
    fileprivate var loader: PixbufDecoder.Loader {
        switch self {
        case .jpeg: .jpeg
        case .tiff: .tiff
        case .svg: .svg
        case .png: .init("PNG", names: ["png"])
        case .gif: .init("GIF", names: ["gif"])
        case .bmp: .init("BMP", names: ["bmp"])
        case .webp: .init("WebP", names: ["webp"], package: "webp-pixbuf-loader")
        case .heif: .init("HEIF", names: ["heif/avif", "heif", "heic"], package: "heif-gdk-pixbuf")
        case .avif: .init("AVIF", names: ["heif/avif", "avif"], package: "heif-gdk-pixbuf")
        }
    }
}
