import GalleryInterpreter
import GalleryLanguage
import GallerySystem
import GalleryText

/// Watches a student's commands for a lesson's goal, and remembers which lessons are solved.
final class Tutor {
    /// One go at a lesson.
    final class Attempt {
        /// The lessons that it came with, and which of them it is.
        let course: [Lesson]
        let index: Int
        let isBuiltIn: Bool
        var stage: Int = 0
        var hintsShown: Int = 0
        var sawSolution: Bool = false
        /// Whether a command has put images in place without a gesture.
        var isSpoiled: Bool = false
        /// The editor's revision when the goal was last checked.
        var revision: Int = 0

        init(course: [Lesson], index: Int, isBuiltIn: Bool) {
            (self.course, self.index, self.isBuiltIn) = (course, index, isBuiltIn)
        }

        var lesson: Lesson { course[index] }
        var isSolved: Bool { stage == lesson.goals.count }
        var isSolvedUnaided: Bool { isSolved && !sawSolution }
    }

    var attempt: Attempt?
    private(set) lazy var builtIn: [Lesson] = {
        let script = try? Script(
            PackageResources.course_gal, name: "the built-in course", folder: "/", parser: Parser())
        return script.flatMap { try? Lesson.all(in: $0) } ?? []
    }()
    /// The names of the built-in lessons that have been solved.
    private(set) lazy var solved: Set<String> = Set(
        TextFile.lines(of: progressPath.flatMap { try? File($0).readAll(limit: 1 << 20) } ?? []))

    private let progressPath: String?

    init(progressFolder: String?) {
        progressPath = progressFolder.map { Path.join($0, "lessons") }
    }

    func leave(_ libraries: Libraries) {
        libraries.lesson.take()?.loads.cancelAll()
        attempt = nil
    }

    /// Checks the goal after a command, or with none after a load has ended.
    func observe(_ command: Command?, in session: Session) {
        guard let attempt, !attempt.isSolved, let app = session.libraries.lesson else { return }
        let narrator = session.narrator()
        defer { attempt.revision = app.editor.revision }
        if attempt.revision != app.editor.revision, command?.setsOrderOutright == true,
            !attempt.lesson.solvesWithoutGestures
        {
            attempt.isSpoiled = true
            narrator.notice(
                "that was no gesture, so it cannot solve the lesson; `learn \(attempt.lesson.name)` starts again")
        }
        guard !attempt.isSpoiled else { return }
        let interpreter = Interpreter(app: app, host: session.host, narrator: narrator)
        for (expectation, mustHold) in attempt.lesson.goals[attempt.stage] {
            guard ((try? interpreter.check(expectation, lastError: session.lastError)) != nil) == mustHold else {
                return
            }
        }
        attempt.stage += 1
        guard attempt.isSolved else {
            return narrator.say("\("✓ part \(attempt.stage) of \(attempt.lesson.goals.count)", .good)")
        }
        congratulate(attempt, narrator)
    }

    private func congratulate(_ attempt: Attempt, _ narrator: Narrator) {
        let lesson = attempt.lesson
        narrator.say("")
        narrator.say(
            attempt.sawSolution
                ? "\("✓ That is the solution.", .good) It counts once you find it unaided."
                : "\("✓ Solved: \(lesson.title)", .good)")
        for paragraph in lesson.closing { narrator.paragraph(paragraph) }
        let isLast = attempt.index == attempt.course.count - 1
        narrator.say(
            "\(isLast ? "That was the last lesson. `learn off` leaves it." : "`learn next` goes on, and `learn off` leaves.", .dim)"
        )
        narrator.facts(["lesson": JSON(["name": .string(lesson.name), "solved": .bool(attempt.isSolvedUnaided)])])
        guard attempt.isSolvedUnaided, attempt.isBuiltIn, solved.insert(lesson.name).inserted, let progressPath else {
            return
        }
        do {
            try Files.makeDirectories(Path.parent(of: progressPath), isPrivate: true)
            try File(progressPath, .append).write(Array((lesson.name + "\n").utf8))
        } catch {
            narrator.send(.warning("your progress could not be saved: \(error)"))
        }
    }
}

extension Command {
    fileprivate var setsOrderOutright: Bool {
        switch self {
        case .library(.demo), .library(.demoCount), .library(.sort), .file(.import): true
        default: false
        }
    }
}

extension Lesson {
    fileprivate var solvesWithoutGestures: Bool {
        solution.contains { $0.line.statements.contains(where: \.command.setsOrderOutright) }
    }
}
