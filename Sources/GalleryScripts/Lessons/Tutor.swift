import GalleryApp
import GalleryLanguage
import GalleryRender
import GallerySession
import GallerySystem
import GalleryText

/// Watches a student's commands for a lesson's goal, and remembers which lessons are solved.
package final class Tutor: Observer {
    /// One go at a lesson.
    package final class Attempt {
        /// The lessons that it came with, and which of them it is.
        let course: [Lesson]
        let index: Int
        let isBuiltIn: Bool
        /// The scratch library to go back to afterwards.
        var outerScratch: Workspace?
        var stage: Int = 0
        var hintsShown: Int = 0
        var sawSolution: Bool = false
        /// Whether a command has put images in place without a gesture.
        var isSpoiled: Bool = false

        init(course: [Lesson], index: Int, isBuiltIn: Bool) {
            self.course = course
            self.index = index
            self.isBuiltIn = isBuiltIn
        }

        var lesson: Lesson { course[index] }
        package var title: String { lesson.title }
        var isSolved: Bool { stage == lesson.goals.count }
        package var isSolvedUnaided: Bool { isSolved && !sawSolution }
    }

    package internal(set) var attempt: Attempt?
    private(set) lazy var builtIn: [Lesson] = {
        let script = try? Script(
            PackageResources.course_gal, name: "the built-in course", folder: "/", parser: Parser())
        return script.flatMap { try? Lesson.all(in: $0) } ?? []
    }()
    /// The names of the built-in lessons that have been solved.
    private(set) lazy var solved: Set<String> = Set(
        TextFile.lines(of: progressPath.flatMap { try? File($0).readAll(limit: 1 << 20) } ?? []))

    private let progressPath: String?

    package init(progressFolder: String?) {
        progressPath = progressFolder.map { Path.join($0, "lessons") }
    }

    package var lessonNames: [String] { builtIn.map(\.name) }

    func leave(_ session: Session) {
        guard let attempt = attempt.take() else { return }
        session.scratch?.loads.cancelAll()
        session.resume(attempt.outerScratch)
    }

    package func observe(_ exchange: Exchange, in session: Session) -> [any Report] {
        guard let attempt, !attempt.isSolved, !attempt.isSpoiled, let workspace = session.scratch else { return [] }
        let lesson = attempt.lesson
        if exchange.traits?.role == .arrangement, exchange.before.revision != workspace.shared.revision,
            !lesson.solvesWithoutGestures
        {
            attempt.isSpoiled = true
            return [LessonEvent.spoiled(lesson)]
        }
        let isMet = lesson.goals[attempt.stage].allSatisfy { expectation, mustHold in
            ((try? workspace.check(expectation, lastError: exchange.lastError)) != nil) == mustHold
        }
        guard isMet else { return [] }
        attempt.stage += 1
        guard attempt.isSolved else { return [LessonEvent.reached(stage: attempt.stage, of: lesson)] }
        let solved = LessonEvent.solved(
            lesson, unaided: attempt.isSolvedUnaided, isLast: attempt.index == attempt.course.count - 1)
        do {
            if attempt.isSolvedUnaided, attempt.isBuiltIn { try remember(lesson) }
            return [solved]
        } catch {
            return [solved, LessonEvent.progressNotSaved(error)]
        }
    }

    private func remember(_ lesson: Lesson) throws(SystemError) {
        guard solved.insert(lesson.name).inserted, let progressPath else { return }
        try Files.makeDirectories(Path.parent(of: progressPath), isPrivate: true)
        try File(progressPath, .append).write(Array((lesson.name + "\n").utf8))
    }
}

extension Lesson {
    fileprivate var solvesWithoutGestures: Bool {
        solution.flatMap(\.line.statements).contains { $0.command.traits(isHolding: false).role == .arrangement }
    }
}
