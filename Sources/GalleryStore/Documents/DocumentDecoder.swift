import GalleryModel
import GallerySystem
import GalleryText

/// Reads the JSON of the Image Gallery app and its kin, which agree on neither the shape nor the spelling of keys.
struct DocumentDecoder {
    /// What has been read of an array, or of an object that may be an image, a gallery or a library.
    private struct Found {
        var images: [Image] = []
        var galleries: [Gallery] = []
    }

    /// Where relative paths start.
    let folder: String

    func readDocument(_ reader: inout JSONReader) throws(JSONFault) -> [Gallery] {
        var found = Found()
        try read(&reader, into: &found, depth: 0)
        try reader.expectEnd()
        let needsOne = !found.images.isEmpty || found.galleries.isEmpty
        return (needsOne ? [Gallery(name: "", images: found.images)] : []) + found.galleries
    }

    /// A URL as it is, and a path as a `file:` URL.
    func url(for location: String) -> String {
        guard Link.scheme(of: location) == nil else { return location }
        return Link.file(path: Path.absolute(location, from: folder, home: Environment.current.home)).url
    }

    private func read(_ reader: inout JSONReader, into found: inout Found, depth: Int) throws(JSONFault) {
        try reader.check(depth: depth)
        switch reader.peek() {
        case "[":
            try reader.readElements { (reader) throws(JSONFault) in try read(&reader, into: &found, depth: depth + 1) }
        case "{": try readObject(&reader, into: &found, depth: depth)
        default: throw reader.unexpected("an image, such as {\"url\": \"a.jpg\", \"aspectRatio\": 1.5}")
        }
    }

    private func readObject(_ reader: inout JSONReader, into found: inout Found, depth: Int) throws(JSONFault) {
        var location: String?
        var name: String?
        var caption: String?
        var ratio: Double?
        var scale: Double?
        var inside = Found()
        var isGallery = false
        var isLibrary = false
        try reader.readObject { (reader, key) throws(JSONFault) in
            guard !reader.take(word: "null") else { return }
            switch key {
            case "url", "imageURL", "imagePath", "urlString":
                let text = try reader.readString()
                if location?.isEmpty != false { location = text }
            case "aspectRatio" where ratio == nil, "ratio" where ratio == nil: ratio = try readRatio(&reader)
            case "heightToWidthRatio" where ratio == nil: ratio = try reader.checked(ratio: 1 / reader.readRatio())
            case "name" where reader.peek() == "\"", "title" where name == nil && reader.peek() == "\"":
                name = try reader.readString()
            case "caption" where reader.peek() == "\"", "caption_" where caption == nil && reader.peek() == "\"":
                caption = try reader.readString()
            case "scale" where ("0"..."9").contains(reader.peek()): scale = try reader.readNumber()
            case "images", "items", "imageInfos", "SavedGalleries", "galleries":
                guard reader.peek() == "[" else { throw reader.unexpected("an array") }
                if key == "SavedGalleries" || key == "galleries" { isLibrary = true } else { isGallery = true }
                try read(&reader, into: &inside, depth: depth + 1)
            default: try reader.skipValue()
            }
        }
        if !inside.images.isEmpty || (isGallery && inside.galleries.isEmpty) {
            try reader.countGallery()
            found.galleries.append(
                Gallery(name: name ?? "", images: inside.images, scale: Gallery.nearestScale(to: scale ?? 1)))
        }
        found.galleries += inside.galleries
        guard !isGallery, !isLibrary else { return }
        guard let location, !location.isEmpty else {
            throw reader.fault(ratio == nil ? "this has neither `images` nor a `url`" : "this image has no `url`")
        }
        guard let ratio else { throw reader.fault("\(location.shortened(to: 60)) has no `aspectRatio`") }
        try reader.countImage()
        found.images.append(Image(url: url(for: location), aspectRatio: ratio, caption: caption))
    }

    /// A number, `{"width": 3, "height": 2}`, or `[3, 2]` as a `CGSize` is encoded.
    private func readRatio(_ reader: inout JSONReader) throws(JSONFault) -> Double {
        var width: Double?
        var height: Double?
        if reader.take("[") {
            width = try reader.readRatio()
            try reader.expect(",")
            height = try reader.readRatio()
            try reader.expect("]")
        } else if reader.peek() == "{" {
            try reader.readObject { (reader, key) throws(JSONFault) in
                switch key {
                case "width": width = try reader.readRatio()
                case "height": height = try reader.readRatio()
                default: try reader.skipValue()
                }
            }
        } else {
            return try reader.readRatio()
        }
        guard let width, let height else { throw reader.fault("expected a `width` and a `height`") }
        return try reader.checked(ratio: width / height)
    }
}
