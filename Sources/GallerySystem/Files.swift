import CSystem

/// Operations on paths.
package enum Files {
    package static func status(of path: String, followingLinks: Bool = true) throws(SystemError) -> FileStatus {
        var status = stat()
        try checked(path) { followingLinks ? stat(path, &status) : lstat(path, &status) }
        return FileStatus(&status)
    }

    /// Whether anything is at `path`, even a link that leads nowhere.
    package static func exists(_ path: String) -> Bool {
        (try? status(of: path, followingLinks: false)) != nil
    }

    package static func isDirectory(_ path: String) -> Bool {
        (try? status(of: path))?.kind == .directory
    }

    /// The names in a folder, in no particular order.
    package static func names(in folder: String) throws(SystemError) -> [String] {
        guard !folder.utf8.contains(0), let directory = opendir(folder) else { throw .last(path: folder) }
        defer { closedir(directory) }
        var names: [String] = []
        while let entry = readdir(directory) {
            let name = String(cString: gallery_entry_name(entry))
            if name != ".", name != ".." { names.append(name) }
        }
        return names
    }

    /// Makes a folder and those above it.
    package static func makeDirectories(_ path: String) throws(SystemError) {
        guard !isDirectory(path) else { return }
        let parent = Path.parent(of: path)
        if parent != path, !exists(parent) { try makeDirectories(parent) }
        do {
            try checked(path) { mkdir(path, 0o777) }
        } catch {
            guard isDirectory(path) else { throw error }
        }
    }

    /// Removes a file, a link or an empty folder.
    package static func remove(_ path: String) throws(SystemError) {
        try checked(path) { CSystem.remove(path) }
    }

    package static func rename(_ path: String, to newPath: String) throws(SystemError) {
        try checked(newPath) { CSystem.rename(path, newPath) }
    }

    /// The absolute path with no links in it.
    package static func resolved(_ path: String) throws(SystemError) -> String {
        guard !path.utf8.contains(0), let result = realpath(path, nil) else { throw .last(path: path) }
        defer { free(result) }
        return String(cString: result)
    }

    /// Writes a file so that readers see the old one or the new one, never a part. It does not sync.
    package static func replace(_ path: String, with bytes: [UInt8]) throws(SystemError) {
        let target = (try? resolved(path)) ?? path
        let existing = try? status(of: target)
        guard existing?.kind != .other else { throw SystemError(.notRegularFile, path: path) }
        let temporary = Path.join(Path.parent(of: target), ".gallery-\(UInt64.random(in: 0 ... .max)).tmp")
        do throws(SystemError) {
            try File(temporary, .createNew, permissions: existing?.permissions ?? 0o666).write(bytes)
            try rename(temporary, to: target)
        } catch {
            try? remove(temporary)
            throw SystemError(error.cause, path: path)
        }
    }
}
