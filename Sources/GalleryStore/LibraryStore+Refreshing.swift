import GalleryModel
import GallerySystem
import GalleryText

extension LibraryStore {
    /// Puts what has changed on the disk into `unclaimed`: by the journal's tail where that explains it all.
    func refresh(_ library: Library) throws(StoreError) {
        let isJournalAsSeen = journal?.isAsLastSeen == true
        guard !isJournalAsSeen || files.status(of: path) != file.status else { return }
        try sync()
        let knownJournal = isJournalAsSeen ? journal?.status : nil
        if unclaimed.reloaded == nil, let journal {
            if try reading({ () throws(SystemError) in try follow(journal) }) { return }
        }
        try reload(library, knownJournal: knownJournal)
    }

    func reload(_ library: Library, knownJournal: FileStatus? = nil) throws(StoreError) {
        let digest = file.digest
        let wouldLoseChanges = journal.map { $0.hasChanges(beyond: digest, ownOnly: true) && $0.hasLostOwnLines() }
        let reading = try read(knownJournal: knownJournal)
        if wouldLoseChanges == true, reading.file.status != nil, let lost = unclaimed.applied(to: library),
            !lost.hasSameContent(as: reading.library)
        {
            setAside(lost)
        }
        unclaimed.reloaded = reading.library
    }

    func read(knownJournal: FileStatus? = nil) throws(StoreError) -> Reading {
        let located = files.located(at: path)
        let reading = try Reading.read(located, knownJournal: knownJournal)
        // The worker's drafts have the names that a repair uses.
        idleSave.take()?.abandon()
        notices += (journal?.takeNotices() ?? []) + reading.notices
        files = located
        file = reading.file
        journal = reading.journal
        return reading
    }

    /// Returns false if the journal's new lines do not account for the file as it is.
    private func follow(_ journal: JournalFile) throws(SystemError) -> Bool {
        guard files.located(at: path).file == files.file else { return false }
        // A save is marked before its file is in place. So if the file stood still meanwhile, its mark has been read.
        for _ in 0..<100 {
            let status = files.status(of: path)
            guard try journal.follow(into: &unclaimed.entries) else { return false }
            guard files.status(of: path) == status else { continue }
            guard let version = try version(with: status, in: journal), journal.accepts(version) else { return false }
            file = version
            return true
        }
        return false
    }

    /// The file is read only if neither this process nor the journal has seen it with that status.
    private func version(with status: FileStatus?, in journal: JournalFile) throws(SystemError) -> FileVersion? {
        guard status != file.status else { return file }
        guard let status, status.size <= Limits.documentBytes, let opened = try files.openIfPresent(files.file) else {
            return nil
        }
        if let stamp = journal.position.stamp {
            let stamped = FileVersion(status: status, digest: stamp.bytes, held: opened)
            if journal.stamp(of: stamped) == stamp { return stamped }
        }
        opened.preserveAccessTime()
        return FileVersion(status: status, digest: Digest(of: try opened.read(at: 0, count: status.size)), held: opened)
    }

    /// Keeps answered changes whose journal is gone for good, as a library of their own.
    private func setAside(_ library: Library) {
        let aside = files.unusedAsidePath()
        let cause = "\(files.journal) was replaced while it held changes that the file lacks"
        do {
            try files.replace(aside, with: DefaultsFile.encode(library))
            try files.syncFolder()
            notices.append("\(cause); `gallery --defaults \(aside.shellWord)` opens the library as it was")
        } catch {
            notices.append("\(cause), and they could not be kept: \(error)")
        }
    }
}

extension JournalFile {
    /// Whether the lines so far lead from this file to the library.
    fileprivate func accepts(_ file: FileVersion) -> Bool {
        switch state {
        case .absent(let base), .foreign(let base, _), .damaged(let base, _):
            file.digest == base.mark.bytes
        case .sound:
            leads(from: file)
        case .removed:
            // One that held only history was removed on purpose, perhaps to forget that.
            leads(from: file) && hasChanges(beyond: file.digest)
        }
    }

    private func leads(from file: FileVersion) -> Bool {
        position.anchor(for: file.digest) != nil
            && !file.isRestoredBackup(at: position, journal: try? held?.status(), in: files)
    }
}
