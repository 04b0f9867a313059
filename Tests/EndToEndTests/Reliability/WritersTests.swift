import CSystem
import TestSupport
import Testing

/// Several processes on one library.
struct WritersTests {
    let home: Home

    init() throws { home = try Home() }

    @Test func aDozenWritersAtOnceAllLand() throws {
        let names = (10..<22).map { "s\($0)" }
        let writers = try names.map { try home.start("-c", "add sample:\($0)") }
        for result in try writers.map({ try $0.finish() }) { #expect(result.status == 0 && result.errors == "") }
        #expect(try home.namesInFile().sorted() == names)
        try home.succeed("undo 12; expect count 0")
    }

    @Test func whileOneWritesAnotherCanLookAndIsToldWhoHasTheLock() throws {
        let holder = try home.start("--json")
        try holder.ask("demo A B")
        #expect(try home.names() == ["A", "B"])

        let refused = try home.run(["-c", "trash A"])
        #expect(refused.status == 3 && refused.errors.contains("process \(holder.processID)"))

        holder.signal(SIGKILL)
        _ = try holder.waitForExit()
        try home.succeed("trash A")
        #expect(try home.namesInFile() == ["B"])
    }

    @Test func aDragKeepsItsImagesWhileAnotherProcessReorders() throws {
        try home.succeed("demo A B C")
        let dragger = try home.start("--json")
        try dragger.ask("drag A")
        try home.succeed("move C at 0")
        #expect(try dragger.ask("drop at end").ok)
        #expect(try dragger.finish().status == 0)
        #expect(try home.namesInFile() == ["C", "B", "A"])
    }
}
