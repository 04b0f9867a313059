/// One picture in a gallery: where it is, and its shape.
///
/// It never changes. It is a class because two copies of one picture are two images, and a drag must tell them apart.
package final class Image: Sendable, Hashable {
    package let url: String
    /// Width over height, as displayed.
    package let aspectRatio: Double
    package let unknownKeys: [UnknownKey]

    package init(url: String, aspectRatio: Double, unknownKeys: [UnknownKey] = []) {
        self.url = url
        self.aspectRatio = aspectRatio
        self.unknownKeys = unknownKeys
    }

    package var link: Link { Link(url: url) }
    package var name: String { link.name }

    /// Another image of the same picture.
    package func copy(aspectRatio: Double? = nil) -> Image {
        Image(url: url, aspectRatio: aspectRatio ?? self.aspectRatio, unknownKeys: unknownKeys)
    }

    /// Whether the two would be saved alike.
    package func hasSameContent(as other: Image) -> Bool {
        url.utf8.elementsEqual(other.url.utf8) && aspectRatio == other.aspectRatio && unknownKeys == other.unknownKeys
    }

    package static func isValid(aspectRatio: Double) -> Bool { aspectRatio.isFinite && aspectRatio > 0 }

    package static func == (left: Image, right: Image) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A key that a person or another program put in the defaults file. It is kept and written back as it was.
package struct UnknownKey: Hashable, Sendable {
    package let name: String
    /// The value, as JSON text on one line.
    package let json: String

    package init(name: String, json: String) {
        self.name = name
        self.json = json
    }
}
