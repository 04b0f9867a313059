import GalleryModel
import GalleryText

// Images and galleries as the defaults file and the journal both spell them.

extension JSONWriter {
    mutating func write(_ image: Image, withUnknownKeys: Bool = true) {
        write(#"{"url": "#)
        write(string: image.url)
        write(#", "aspectRatio": "#)
        write(number: image.aspectRatio)
        if withUnknownKeys { write(image.unknownKeys) }
        write("}")
    }

    mutating func write(_ gallery: Gallery, indent: String? = nil) {
        write(#"{"name": "#)
        write(string: gallery.name)
        if gallery.scale != 1 {
            write(#", "scale": "#)
            write(number: gallery.scale)
        }
        write(gallery.unknownKeys)
        write(#", "images": "#)
        write(gallery.images, indent: indent) { $0.write($1) }
        write("}")
    }

    private mutating func write(_ keys: [UnknownKey]) {
        for key in keys {
            write(", ")
            write(string: key.name)
            write(": " + key.json)
        }
    }
}

extension JSONReader {
    mutating func readImage() throws(JSONFault) -> Image {
        try countImage()
        var url: String?
        var ratio: Double?
        var unknownKeys: [UnknownKey] = []
        try readObject { (reader, key) throws(JSONFault) in
            switch key {
            case "url": try reader.set(&url, to: reader.readString())
            case "aspectRatio": try reader.set(&ratio, to: reader.readRatio())
            default: unknownKeys.append(UnknownKey(name: key, json: try reader.readVerbatim()))
            }
        }
        guard let url else { throw fault("this image has no `url`") }
        guard let ratio else { throw fault("this image has no `aspectRatio`") }
        return Image(url: url, aspectRatio: ratio, unknownKeys: unknownKeys)
    }

    /// A gallery with its scale as given, which may be out of range.
    mutating func readGallery() throws(JSONFault) -> Gallery {
        try countGallery()
        var name: String?
        var images: [Image]?
        var scale: Double?
        var unknownKeys: [UnknownKey] = []
        try readObject { (reader, key) throws(JSONFault) in
            switch key {
            case "name": try reader.set(&name, to: reader.readString())
            case "scale": try reader.set(&scale, to: reader.readNumber())
            case "images":
                let read = try reader.readArray { (reader) throws(JSONFault) in try reader.readImage() }
                try reader.set(&images, to: read)
            default: unknownKeys.append(UnknownKey(name: key, json: try reader.readVerbatim()))
            }
        }
        return Gallery(name: name ?? "Untitled", images: images ?? [], scale: scale ?? 1, unknownKeys: unknownKeys)
    }

    mutating func readRatio() throws(JSONFault) -> Double { try checked(ratio: readNumber()) }

    func checked(ratio: Double) throws(JSONFault) -> Double {
        guard Image.isValid(aspectRatio: ratio) else { throw fault("expected a number above 0, found \(ratio.brief)") }
        return ratio
    }

    /// Refuses a second value for one key, since saving would drop the first.
    mutating func set<Value>(_ slot: inout Value?, to value: Value) throws(JSONFault) {
        guard slot == nil else { throw fault("this key is given twice") }
        slot = value
    }
}
