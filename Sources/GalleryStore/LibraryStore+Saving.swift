import GalleryModel
import GallerySystem

extension LibraryStore {
    /// A save under way on a worker.
    struct IdleSave {
        let draft: BackgroundDraft
        /// Where the journal ended when the library was as in the draft.
        let journalEnd: Int

        func abandon() {
            draft.wait()
            try? draft.result?.get().discard()
        }
    }

    /// Whether this process has changes that only the journal holds.
    package var needsSave: Bool { isWriting && hasUnsavedChanges }

    /// Whether a save that `beginIdleSave` started has yet to be finished.
    package var isSavingIdly: Bool { idleSave != nil }

    /// Whether the journal has outgrown its bound, so that `save` should not wait for the exit.
    package var wantsCompaction: Bool {
        isWriting && journal?.hasOutgrown(slack: max(journalSlack, file.status?.size ?? 0)) == true
    }

    /// Brings the defaults file up to date, and compacts the journal if that is due.
    ///
    /// If a person has edited the file, their edit wins: there is a notice, and `reloadIfChanged` has their library.
    package func save(_ library: Library) throws(StoreError) {
        idleSave?.draft.wait()
        // What failed there is tried again here.
        try? finishIdleSave()
        // A second round is for an edit that comes while the draft is being written.
        for _ in 0..<3 {
            guard needsSave || wantsCompaction else { return }
            try refresh()
            guard needsSave || wantsCompaction, let journal else { return }
            try sync()
            let draft: Draft
            do throws(SystemError) {
                try journal.repair()
                draft = try Draft(of: unclaimed?.library ?? library, in: files)
                guard try commit(draft, holding: journal.end, to: journal) else { continue }
            } catch {
                throw saveError(error)
            }
            guard wantsCompaction else { return }
            do {
                try journal.compact(for: draft.mark)
            } catch {
                notices.append("all is saved, but the journal could not be compacted: \(error)")
            }
            return
        }
        throw StoreError("cannot write \(files.file): it keeps changing")
    }

    /// Starts to write the defaults file on a worker, which rings `doorbell` when `finishIdleSave` has work to do.
    package func beginIdleSave(_ library: Library, ringing doorbell: Doorbell) {
        // A file that cannot be read is reported by the next command.
        guard idleSave == nil, needsSave, (try? refresh()) != nil, needsSave, let journal,
            (try? journal.repair()) != nil
        else { return }
        let draft = BackgroundDraft(of: unclaimed?.library ?? library, in: files, ringing: doorbell)
        idleSave = IdleSave(draft: draft, journalEnd: journal.end)
    }

    /// Puts the worker's file in place, if it is ready. Changes made meanwhile stay in the journal for the next save.
    package func finishIdleSave() throws(StoreError) {
        guard let save = idleSave, let result = save.draft.result, let journal else { return }
        idleSave = nil
        do throws(SystemError) {
            _ = try commit(result.get(), holding: save.journalEnd, to: journal)
        } catch {
            throw saveError(error)
        }
    }

    /// Puts in place a draft that holds the journal up to `end`. Returns false if somebody else's change came first.
    ///
    /// A crash between any two lines leaves a file, and a last good copy, that match the last confirmed mark or a later.
    private func commit(_ draft: Draft, holding end: Int, to journal: JournalFile) throws(SystemError) -> Bool {
        defer { draft.discard() }
        guard journal.isAsLastSeen else { return false }
        var mark = draft.mark
        mark.behind = journal.end - end
        try journal.append(.mark(mark))
        guard file.isCurrent(at: path, in: files) else { return false }
        file = try draft.install()
        try files.installDraft(of: files.lastGood)
        try files.syncFolder()
        try journal.append(.confirmed)
        hasUnsavedChanges = mark.behind > 0
        return true
    }

    private func saveError(_ error: SystemError) -> StoreError {
        let isSafe = journal?.hasLostLines == false
        return StoreError(writing: error, hint: isSafe ? "your changes are safe in \(files.journal)" : nil)
    }
}
