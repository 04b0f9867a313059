import GalleryModel

enum TIFF {
    /// The photometric interpretations of data straight from a sensor.
    private static let sensorData: [Int] = [32803, 34892]
    private static let mostThumbnails: Int = 16

    static func read(_ bytes: Bytes) throws(LoadFailure) -> StoredPicture {
        var page = try TIFFDirectory(firstIn: bytes)
        guard !isCameraRaw(bytes) else { throw .cameraRaw }
        for _ in 0..<mostThumbnails where isThumbnail(page) { page = page.next ?? page }
        guard let width = page.number(.width), let height = page.number(.height) else { throw .damaged }
        return StoredPicture(width: width, height: height, exif: Exif(page))
    }

    /// Most raw formats are TIFF files whose first picture is a preview, often of another shape.
    static func isCameraRaw(_ bytes: Bytes) -> Bool {
        guard let first = try? TIFFDirectory(firstIn: bytes) else { return false }
        let isCanon = (try? bytes.code(at: 8)) == "CR\u{2}\0"
        let hidesItsPicture = first.has(.subdirectories) && (isThumbnail(first) || !first.has(.width))
        return isCanon || hidesItsPicture || first.has(.dngVersion)
            || first.number(.photometric).map(sensorData.contains) == true
    }

    private static func isThumbnail(_ page: TIFFDirectory) -> Bool { (page.number(.subfileType) ?? 0) & 1 == 1 }
}
