import CPixbuf

extension Bitmap {
    enum FileFormat {
        case png, jpeg
    }

    /// The picture over white, as a file that holds nothing but its pixels.
    func encoded(as format: FileFormat) throws(PictureFailure) -> [UInt8] {
        guard gallery_pixbuf_open() else { throw .missing(.pixbuf) }
        let rgb = rgbBytes
        let size = GallerySize(width: Int32(clamping: width), height: Int32(clamping: height))
        let append: GalleryByteSink = { bytes, count, file in
            file?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeRawBufferPointer(start: bytes, count: count)
        }
        var file: [UInt8] = []
        let saved = withUnsafeMutablePointer(to: &file) {
            gallery_pixbuf_encode(rgb, size, format == .jpeg ? "88" : nil, append, $0)
        }
        guard saved else { throw PictureFailure("cannot be encoded") }
        return file
    }
}
