import GallerySystem

extension ImageFormat {
    /// Nil unless the path leads to an ordinary file that starts as a picture does.
    package init?(ofFileAt path: String) {
        guard let status = try? Files.status(of: path), status.kind == .regular else { return nil }
        try? self.init(of: Bytes(File(path), size: status.size))
    }
}
