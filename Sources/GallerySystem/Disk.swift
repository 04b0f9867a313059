import CSystem

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The real file system.
package struct Disk: FileSystem {
    package init() {}

    package func status(of path: String) throws(SystemError) -> FileStatus { try Files.status(of: path) }

    package func linkTarget(of path: String) -> String? {
        try? checked(path) { (manager: FileManager) in try manager.destinationOfSymbolicLink(atPath: path) }
    }

    package func checkWritable(_ path: String) throws(SystemError) {
        try checked(path) { access(path, W_OK) }
    }

    package func open(_ path: String, _ mode: File.Mode, permissions: UInt16) throws(SystemError) -> any OpenFile {
        try File(path, mode, permissions: permissions)
    }

    package func rename(_ path: String, to newPath: String) throws(SystemError) { try Files.rename(path, to: newPath) }

    package func remove(_ path: String) throws(SystemError) { try Files.remove(path) }

    package func makeDirectories(_ path: String) throws(SystemError) {
        guard !Files.isDirectory(path) else { return }
        let parent = Path.parent(of: path)
        if parent != path, !Files.exists(parent) { try makeDirectories(parent) }
        try Files.makeDirectories(path, isPrivate: true)
        try syncDirectory(parent)
    }

    package func syncDirectory(_ path: String) throws(SystemError) {
        let descriptor = try checked(path) { gallery_open(path, O_RDONLY | O_DIRECTORY, 0) }
        defer { close(descriptor) }
        do {
            try checked(path) { gallery_sync(descriptor) }
        } catch {
            // Some network and shared folders cannot be synced, and there is nothing stronger to try.
            guard error.cause == .errno(EINVAL) || error.cause == .errno(ENOTSUP) else { throw error }
        }
    }
}

extension File: OpenFile {
    package func truncate(to size: Int) throws(SystemError) {
        try checked(path) { ftruncate(descriptor, off_t(size)) }
    }

    package func tryLock() throws(SystemError) -> Bool {
        do {
            try checked(path) { flock(descriptor, LOCK_EX | LOCK_NB) }
            return true
        } catch {
            guard error.cause == .errno(EWOULDBLOCK) else { throw error }
            return false
        }
    }

    package func unlock() { flock(descriptor, LOCK_UN) }

    package func accessTime() -> Int64? {
        var status = stat()
        return fstat(descriptor, &status) == 0 ? gallery_accessed_nanoseconds(&status) : nil
    }

    package func preserveAccessTime() { gallery_preserve_access_time(descriptor) }

    package func copyAccess(from path: String) {
        var model = stat()
        guard (try? checked(path) { stat(path, &model) }) != nil else { return }
        // Only root may give a file away, but a member of its group may still set that.
        if fchown(descriptor, model.st_uid, model.st_gid) != 0 { _ = fchown(descriptor, .max, model.st_gid) }
        fchmod(descriptor, model.st_mode & 0o7777)
    }

    package func backdate() {
        guard let modified = try? status().modified, modified > 1_000_000 else { return }
        let (seconds, nanoseconds) = (modified - 1_000_000).quotientAndRemainder(dividingBy: 1_000_000_000)
        let time = timespec(tv_sec: time_t(seconds), tv_nsec: Int(nanoseconds))
        futimens(descriptor, [time, time])
    }
}
