import GallerySystem

/// The right to change a library, held until this is released or the process ends, however it ends.
final class WriterLock {
    private let file: any OpenFile

    /// Takes the lock. It gives up when one other process has held it for all of `patience`, so a queue of quick
    /// writers never runs out of time.
    init(_ files: StoreFiles, patience: Duration, cancellation: Cancellation) throws(StoreError) {
        do throws(SystemError) {
            try files.system.makeDirectories(files.folder)
            try files.system.checkWritable(files.folder)
            if files.status(of: files.file) != nil { try files.system.checkWritable(files.file) }
            file = try files.openForAppending(files.lock)
        } catch {
            throw StoreError(writing: error)
        }
        var holder: (id: Int?, since: ContinuousClock.Instant) = (nil, .now)
        while try !tryLock() {
            let id = (try? file.read(at: 0, count: 16)).flatMap { Int(String(decoding: $0.dropLast(), as: UTF8.self)) }
            if let id, id != holder.id { holder = (id, .now) }
            guard .now - holder.since < patience, cancellation.sleep(for: .milliseconds(2)) else {
                throw StoreError(
                    "\(files.file) is being changed by \(holder.id.map { "process \($0)" } ?? "another process")",
                    hint: "quit that gallery first, or use `--scratch` or another `--defaults` file")
            }
        }
        // The number is only for others' messages, so a full disk is no failure here.
        try? file.truncate(to: 0)
        try? file.write(Array("\(Environment.processID)\n".utf8))
    }

    /// Whether it still guards these files: the lock file may have been deleted, or a link turned elsewhere.
    func guards(_ files: StoreFiles) -> Bool {
        files.status(of: files.lock).map { $0.identity == (try? file.status())?.identity } ?? false
    }

    private func tryLock() throws(StoreError) -> Bool {
        do { return try file.tryLock() } catch { throw StoreError("cannot lock \(error)") }
    }
}
