import GalleryModel
import GallerySystem

/// Turns tiles into faces. Any thread may use it.
struct TileRenderer: Sendable {
    let screen: Screen
    let thumbnails: Thumbnails

    /// The tile, as large as fits in `room`.
    func face(of tile: Tile, in room: Size, cancellation: Cancellation) -> Face {
        let size = screen.fit(aspectRatio: tile.aspectRatio, in: room)
        do throws(PictureFailure) {
            if let failure = tile.image?.link.certainFailure { throw failure }
            return try picture(of: tile, size: size, in: room, cancellation: cancellation) ?? face(of: tile.box, size)
        } catch {
            var face =
                switch error {
                case .missing: face(of: tile.box, size)
                case .unreadable: face(of: tile.errorBox(reason: error.reason), screen.fit(aspectRatio: 1, in: room))
                }
            face.failure = error
            return face
        }
    }

    private func face(of box: Box, _ size: Size) -> Face {
        Face(size: size, content: .text(box.lines(size: size, on: screen)))
    }

    private func picture(of tile: Tile, size: Size, in room: Size, cancellation: Cancellation)
        throws(PictureFailure) -> Face?
    {
        guard screen.mode != .none else { return nil }
        switch tile {
        case .gap:
            return nil
        case .placeholder:
            guard thumbnails.libraries.hasChafa() else { throw .missing(.chafa) }
            return try face(of: SampleArt.spinner(size: screen.pixels(for: size)), size)
        case .image(let image, _, let isLifted, _):
            let source = try thumbnails.open(image, cancellation: cancellation)
            let key = cacheKey(for: source, tile: tile, in: room)
            if let kept = key.flatMap({ thumbnails.cache?.face(forKey: $0, within: room) }) { return kept }
            guard thumbnails.libraries.hasChafa() else { throw .missing(.chafa) }
            let pixels = screen.pixels(for: size)
            let ratio =
                if let known = source.aspectRatio {
                    known
                } else {
                    try thumbnails.bitmap(of: source, for: pixels, cancellation: cancellation).size.aspectRatio
                }
            // A file may have been replaced by one of another shape since its ratio was saved.
            let isAsSaved = (0.95...1.05).contains(ratio / image.aspectRatio)
            let size = isAsSaved ? size : screen.fit(aspectRatio: ratio, in: room)
            let bitmap = try thumbnails.bitmap(
                of: source, filling: screen.pixels(for: size), cancellation: cancellation)
            let face = try face(of: prepared(bitmap, for: size, dimmed: isLifted), size)
            if let key { thumbnails.cache?.store(face, forKey: key) }
            return face
        }
    }

    /// Choosing block characters costs far more than reading them back, so those of files are kept too.
    private func cacheKey(for source: Thumbnails.Source, tile: Tile, in room: Size) -> String? {
        guard screen.mode == .blocks, case .original(let original) = source else { return nil }
        return "blocks \(screen.blockStyle) \(room.width)x\(room.height) \(tile.aspectRatio) \(tile.isLifted) "
            + thumbnails.cacheKey(of: original)
    }

    private func prepared(_ picture: Bitmap, for size: Size, dimmed: Bool) -> Bitmap {
        let pixels = picture.size
        // Transparency shows as a chequerboard, on which both dark and light drawings can be seen.
        let square = Size(width: pixels.width * 2 / size.width, height: pixels.height / size.height)
        var bitmap = picture.flattened { x, y in
            (x / square.width + y / square.height) % 2 == 0 ? 0xC6C6C6 : 0xB2B2B2
        }
        if dimmed { bitmap.wash(with: 0x3A3A3A, opacity: 0.7) }
        return bitmap
    }

    private func face(of bitmap: Bitmap, _ size: Size) throws(PictureFailure) -> Face {
        guard let printed = screen.printed(bitmap, in: size) else { throw PictureFailure("cannot be drawn") }
        if screen.overlaysPictures { return Face(size: size, content: .overlay(printed)) }
        let lines = printed.utf8.split(separator: UInt8(ascii: "\n")).map { line in
            let text = String(decoding: line, as: UTF8.self)
            return text.hasSuffix(Ink.reset) ? text : text + Ink.reset
        }
        guard lines.count == size.height else { throw PictureFailure("cannot be drawn") }
        return Face(size: size, content: .text(lines))
    }
}
