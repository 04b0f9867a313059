import GalleryModel

enum GIF {
    /// The size is that of the screen on which the frames are drawn.
    static func read(_ bytes: Bytes) throws(LoadFailure) -> StoredPicture {
        let bytes = bytes.littleEndian
        return try StoredPicture(width: bytes.number(at: 6, size: 2), height: bytes.number(at: 8, size: 2))
    }
}
