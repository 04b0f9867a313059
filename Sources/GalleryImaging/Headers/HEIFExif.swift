import GalleryModel

/// Finds the EXIF data of a HEIF or AVIF file, where it is an item like the pictures.
enum HEIFExif {
    static func read(_ file: Bytes, meta: Bytes) throws(LoadFailure) -> Exif? {
        guard let item = try exifItem(in: meta), var data = try data(of: item, in: file, meta: meta) else { return nil }
        let labelLength = try data.take(4)
        return Exif(try data.part(at: labelLength))
    }

    private static func exifItem(in meta: Bytes) throws(LoadFailure) -> Int? {
        var list = try Box.first("iinf", in: meta)
        let countSize = try list.takeVersion() == 0 ? 2 : 4
        for box in Box.all(in: try list.part(at: countSize)) where box.type == "infe" {
            var entry = box.body
            let item = try entry.take(entry.takeVersion() < 3 ? 2 : 4)
            if try entry.code(at: 2) == "Exif" { return item }
        }
        return nil
    }

    /// An item's first extent.
    private static func data(of item: Int, in file: Bytes, meta: Bytes) throws(LoadFailure) -> Bytes? {
        var table = try Box.first("iloc", in: meta)
        let version = try table.takeVersion()
        let sizes = try table.take(2)
        let (offsetSize, lengthSize, baseSize) = (sizes >> 12, sizes >> 8 & 15, sizes >> 4 & 15)
        let (itemSize, indexSize) = (version < 2 ? 2 : 4, version == 0 ? 0 : sizes & 15)
        for _ in 0..<(try table.take(itemSize)) {
            let owner = try table.take(itemSize)
            let isInMeta = try table.take(version == 0 ? 0 : 2) & 15 == 1
            table = try table.part(at: 2)
            let (base, extents) = try (table.take(baseSize), table.take(2))
            if owner == item {
                table = try table.part(at: indexSize)
                let (offset, length) = try (table.take(offsetSize), table.take(lengthSize))
                let source = isInMeta ? try Box.first("idat", in: meta) : file
                return try source.part(at: base + offset, length: length == 0 ? .max : length)
            }
            table = try table.part(at: extents * (indexSize + offsetSize + lengthSize))
        }
        return nil
    }
}
