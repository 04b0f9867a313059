import CSystem

extension Files {
    /// Moves a file's `changed` time to now, and nothing else about it.
    package static func markChanged(_ path: String, keeping status: FileStatus) {
        _ = try? checked(path) { chmod(path, mode_t(status.permissions)) }
    }

    /// Writes a file, and the folders above it, so that after a power cut it is whole or absent.
    package static func createDurably(_ path: String, with bytes: [UInt8]) throws(SystemError) {
        let folder = Path.parent(of: path)
        var changedFolders = [folder]
        while let last = changedFolders.last, !exists(last), Path.parent(of: last) != last {
            changedFolders.append(Path.parent(of: last))
        }
        try makeDirectories(folder)
        let draft = try File(Path.join(folder, ".gallery-\(UInt64.random(in: 0 ... .max)).tmp"), .createNew)
        do {
            try draft.write(bytes)
            try draft.sync()
            try rename(draft.path, to: path)
        } catch {
            try? remove(draft.path)
            throw error
        }
        for folder in changedFolders {
            let descriptor = try checked(folder) { gallery_open(folder, O_RDONLY, 0) }
            defer { close(descriptor) }
            // Some file systems cannot sync a folder, and have no need to.
            _ = gallery_sync(descriptor)
        }
    }
}
