import GallerySystem
import Testing

@testable import GalleryStore

/// Several processes on one library.
struct SharingTests {
    let disk = MemoryFileSystem()

    @Test func aSecondWriterIsToldWhoHoldsTheLockButSeesEveryChange() throws {
        let second = try Run(disk)
        var first: Run? = try Run(disk).add("A")
        let error = try failure { try second.add("X") }
        #expect(error.message == "\(defaults) is being changed by process \(Environment.processID)")
        try first?.add("B")
        #expect(try second.look()?.wasEditedByHand == false)
        #expect(second.names == ["A", "B"] && !second.store.isWriting)
        try first?.add("C").save()
        first = nil
        #expect(try second.add("D").names == ["A", "B", "C", "D"])
        #expect(second.history.done.count == 4)
    }

    @Test(.timeLimit(.minutes(10))) func waitingCanBeDeclinedOrCancelled() throws {
        let holder = try Run(disk).add("A")
        let store = try Run(disk, patience: .seconds(3600)).store
        #expect(throws: StoreError.self) { try store.beginWriting(waiting: false, cancellation: Cancellation()) }
        #expect(throws: StoreError.self) { try store.beginWriting(waiting: true, cancellation: Cancellation { true }) }
        #expect(holder.store.isWriting && !store.isWriting)
    }

    @Test(arguments: [defaults, journal], [false, true])
    func aReaderThatASaveOvertakesSeesNoHandEdit(opening path: String, compacting: Bool) throws {
        let writer = try Run(disk).add("A").save().add("B")
        if compacting { writer.store.journalSlack = 0 }
        disk.beforeOpening(path) { #expect(throws: Never.self) { try writer.save().add("C") } }
        let reader = try Run(disk)
        #expect(reader.names == ["A", "B", "C"] && reader.history.done.count == 3)
        #expect(reader.store.takeNotices() == [])
    }

    @Test func aWriterWhoseLockWasDeletedNoLongerCountsOnIt() throws {
        let first = try Run(disk).add("A")
        disk[defaults + ".lock"] = nil
        let second = try Run(disk)
        try second.edit { _ in [] }
        #expect(try failure { try first.add("B") }.message.contains("is being changed by"))
        #expect(try second.add("C").names == ["A", "C"])
    }
}
