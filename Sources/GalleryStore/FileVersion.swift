import GallerySystem

/// One state of the defaults file, by which a later change to it is noticed.
struct FileVersion: Sendable {
    /// Nil if there is no file.
    var status: FileStatus?
    let digest: Digest

    /// Whether the file still has these bytes. It reads the file only if the status is new, as after `touch`.
    mutating func isCurrent(at path: String, in files: StoreFiles) -> Bool {
        let present = files.status(of: path)
        guard present != status else { return true }
        guard let present, present.size == status?.size, files.located(at: path).file == files.file,
            let bytes = try? files.openIfPresent(path)?.read(at: 0, count: present.size), Digest(of: bytes) == digest
        else { return false }
        status = present
        return true
    }
}
