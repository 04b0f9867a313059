import DragDrop
import GalleryLanguage
import GalleryModel
import TestSupport
import Testing

@testable import GalleryCLI
@testable import GalleryScripts

struct LessonTests {
    static let names = Tutor(progressFolder: nil).builtIn.map(\.name)

    @Test func theCourseIsInTheBinary() {
        #expect(Self.names.count == 12 && Set(Self.names).count == 12)
    }

    @Test(arguments: names) func startsUnsolvedAndIsSolvedByItsSolutionsLastLine(name: String) throws {
        let desk = try Desk()
        desk.run("learn \(name); ls; learn hint")
        let attempt = try #require(desk.runner.tutor.attempt)
        #expect(attempt.stage == 0)
        for step in attempt.lesson.solution {
            #expect(!attempt.isSolved)
            desk.run(step.line.text)
        }
        #expect(attempt.isSolvedUnaided)
        #expect(try Desk(in: desk.folder).runner.tutor.solved == [name])
    }

    @Test(arguments: ["demo B C A D", "demo B C A D; move B at 0", "move A at 1; demo B C A D"])
    func demoCannotSolveALesson(cheat: String) throws {
        let desk = try Desk()
        desk.run("learn drop; " + cheat)
        #expect(desk.runner.tutor.attempt?.isSolved == false)
    }

    @Test func aDropIsNoCancelAndTheSetUpIsNoStep() throws {
        let desk = try Desk()
        desk.run("learn cancel; scratch; sort name; ! undo; drag A; drop at 2; undo")
        #expect(desk.runner.tutor.attempt?.isSolved == false)
        #expect(desk.run("learn hint").contains("Hint 2 of 2"))
        #expect(desk.run("drag A; cancel").contains("Solved"))
    }

    @Test func aShownSolutionDoesNotCount() throws {
        let desk = try Desk()
        #expect(desk.run("learn 1; learn solution; lift B").contains("That is the solution"))
        #expect(desk.runner.tutor.solved == [])
    }

    @Test func aLessonLeavesTheLibraryAsItWas() throws {
        let desk = try Desk([])
        desk.run("demo X; learn trash; drag B; learn next; learn off; expect order X; expect phase idle")
        #expect(try desk.workspace.timeline.undoable().count == 1)
    }

    @Test func aTeachersOwnLessonRuns() throws {
        let desk = try Desk()
        #expect(
            desk.run("learn \(Quoting.word(Project.path("Examples/lessons/swap.gal"))); move A at 1").contains("Solved")
        )
        #expect(desk.runner.tutor.solved == [])
    }

    @Test(arguments: [
        "demo A", "## lesson x\n## goal\nls", "## lesson x\n## setup\ndemo A", "## lesson x\n## gaol\nexpect count 1",
    ])
    func aFileThatIsNoLessonIsRefused(text: String) throws {
        let desk = try Desk()
        try desk.folder.write(text, to: "own.gal")
        #expect(desk.attempt("learn own.gal").failure?.code == .syntax)
    }

    @Test(arguments: GalleryModel.Bug.allCases) func eachBugHasATranscriptAndStaysInScratch(bug: GalleryModel.Bug)
        throws
    {
        let transcript = try Project.text("Examples/bugs/\(bug.rawValue).gal")
        #expect(
            transcript.contains("\nbug \(bug.rawValue)\n") && transcript.contains("\nbug off\n")
                && transcript.contains("| fix "))
        #expect(try Desk([]).attempt("bug \(bug.rawValue)").failure?.code == .refused)
    }

    @Test(arguments: [
        ("lift A; drop", "without moving"), ("drag A; cancel", "was cancelled"),
        ("! add text:x", "canHandle with false"),
        ("! add sample:X trash", "only drags that began in this app"),
        ("set allows-move off; ! move A at 1", "does not allow a move"),
        ("move A B at 1", "iOS 11 and 12"), ("! drag L", "an empty answer means no drag"),
        ("set device iphone; ! drag A", "switched off"),
        ("! add sample:X?fail", "p1 was deleted"), ("drag A", "still down"),
    ])
    func explainSaysWhy(gesture: String, reason: String) throws {
        let desk = try Desk()
        desk.run("demo A B L?locked; " + gesture)
        #expect(desk.run("explain").split(whereSeparator: \.isWhitespace).joined(separator: " ").contains(reason))
    }
}
