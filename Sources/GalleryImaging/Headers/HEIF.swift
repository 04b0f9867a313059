import GalleryModel

/// HEIF and AVIF. A file holds many items (tiles, thumbnails, depth maps), and the picture is the primary one.
enum HEIF {
    private static let avifBrands: Set<String> = ["avif", "avis"]
    private static let heifBrands: Set<String> = ["heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1"]
    /// An item refers to a property with 15 bits.
    private static let mostProperties: Int = 0x7FFF

    /// Nil for the container's other uses, such as films.
    static func format(of bytes: Bytes) throws(LoadFailure) -> ImageFormat? {
        let list = try bytes.part(at: 0, length: min(bytes.number(at: 0, size: 4), 256))
        let brands = stride(from: 8, to: list.count, by: 4).compactMap { try? list.code(at: $0) }
        if !avifBrands.isDisjoint(with: brands) { return .avif }
        return heifBrands.isDisjoint(with: brands) ? nil : .heif
    }

    static func read(_ bytes: Bytes) throws(LoadFailure) -> StoredPicture {
        let meta = try Box.first("meta", in: bytes).part(at: 4)
        var primary = try Box.first("pitm", in: meta)
        let item = try primary.take(primary.takeVersion() == 0 ? 2 : 4)
        let properties = try properties(of: item, in: Box.first("iprp", in: meta))
        guard let size = properties.first(where: { $0.type == "ispe" })?.body else { throw .damaged }

        var picture = try StoredPicture(width: size.number(at: 4, size: 4), height: size.number(at: 8, size: 4))
        for property in properties {
            if property.type == "clap" {
                picture.width = try cropped(picture.width, to: property.body)
                picture.height = try cropped(picture.height, to: property.body.part(at: 8))
            } else if property.type == "irot", try property.body.number(at: 0, size: 1) & 1 == 1 {
                picture = StoredPicture(width: picture.height, height: picture.width)
            }
        }
        // Phones repeat the turn in EXIF, where it only describes what the properties have done.
        picture.exif = try? HEIFExif.read(bytes, meta: meta)
        picture.exif?.orientation = 1
        return picture
    }

    /// An item's properties, in the order in which they apply.
    private static func properties(of item: Int, in container: Bytes) throws(LoadFailure) -> [Box] {
        let known = Array(Box.all(in: try Box.first("ipco", in: container)).prefix(mostProperties))
        for box in Box.all(in: container) where box.type == "ipma" {
            var table = box.body
            let (indexSize, mask) = try table.number(at: 3, size: 1) & 1 == 1 ? (2, 0x7FFF) : (1, 0x7F)
            let itemSize = try table.takeVersion() == 0 ? 2 : 4
            for _ in 0..<(try table.take(4)) {
                let owner = try table.take(itemSize)
                var indices: [Int] = []
                for _ in 0..<(try table.take(1)) { indices.append((try table.take(indexSize) & mask) - 1) }
                if owner == item { return indices.filter(known.indices.contains).map { known[$0] } }
            }
        }
        return []
    }

    /// A side of the clean aperture, which is given as a fraction. One that makes no sense crops nothing.
    private static func cropped(_ side: Int, to fraction: Bytes) throws(LoadFailure) -> Int {
        let (numerator, denominator) = try (fraction.number(at: 0, size: 4), fraction.number(at: 4, size: 4))
        let length = denominator == 0 ? 0 : (numerator + denominator / 2) / denominator
        return length == 0 ? side : min(side, length)
    }
}

extension Bytes {
    /// Reads the version off the front of a box, and drops the flags that follow it.
    mutating func takeVersion() throws(LoadFailure) -> Int { try take(4) >> 24 }
}
