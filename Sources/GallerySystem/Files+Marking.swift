import CSystem

extension Files {
    /// Moves a file's `changed` time to now, and nothing else about it.
    package static func markChanged(_ path: String, keeping status: FileStatus) {
        _ = try? checked(path) { chmod(path, mode_t(status.permissions)) }
    }
}
