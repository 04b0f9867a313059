import GalleryText

extension GalleryDocument {
    /// How a document is written in place of a path, which lets a recorded script carry its galleries with it.
    package static let inlinePrefix: String = "data:application/json,"

    /// Reads the document in a URL that starts with `inlinePrefix`.
    package static func read(inline url: String) throws(StoreError) -> Contents {
        try contents(of: url.dropFirst(inlinePrefix.count).percentDecodedBytes, at: "inline.json")
    }
}
