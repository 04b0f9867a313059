import GalleryApp
import GalleryLanguage
import GallerySession
import GallerySystem
import GalleryText

/// `learn`.
struct LearnCommands {
    let runner: Runner
    let context: RunContext

    private var tutor: Tutor { runner.tutor }

    func run(_ command: Command.Learn) throws {
        switch command {
        case .list:
            tell(.listed(tutor.builtIn, solved: tutor.solved))
        case .start(let word):
            try start(attempt(named: word), for: command)
        case .next:
            try start(nextAttempt(), for: command)
        case .hint:
            hint(for: try current())
        case .solution:
            let attempt = try current()
            if !attempt.isSolved { attempt.sawSolution = true }
            tell(.solution(attempt.lesson))
        case .off:
            _ = try current()
            tutor.leave(runner.session)
            tell(.left)
        }
    }

    private func tell(_ event: LessonEvent) { runner.tell(event, in: context) }

    /// The next hint. With one hint for each stage, it is never that of a stage already reached.
    private func hint(for attempt: Tutor.Attempt) {
        let hints = attempt.lesson.hints
        let next = max(attempt.hintsShown, hints.count == attempt.lesson.goals.count ? attempt.stage : 0)
        attempt.hintsShown = min(next + 1, hints.count)
        tell(.hint(attempt.lesson, number: attempt.hintsShown))
    }

    private func current() throws(Failure) -> Tutor.Attempt {
        guard let attempt = tutor.attempt else {
            throw Failure(.refused, "no lesson is under way", hint: "`learn next` starts one")
        }
        return attempt
    }

    private func nextAttempt() throws(Failure) -> Tutor.Attempt {
        if let attempt = tutor.attempt, attempt.index + 1 < attempt.course.count {
            return Tutor.Attempt(course: attempt.course, index: attempt.index + 1, isBuiltIn: attempt.isBuiltIn)
        }
        guard tutor.attempt?.isBuiltIn != false,
            let index = tutor.builtIn.firstIndex(where: { !tutor.solved.contains($0.name) })
        else {
            throw Failure(
                .outOfRange, "there is no lesson left", hint: "`learn` lists them, and `bug` the classic mistakes")
        }
        return Tutor.Attempt(course: tutor.builtIn, index: index, isBuiltIn: true)
    }

    private func attempt(named word: Word) throws -> Tutor.Attempt {
        let own = tutor.attempt.flatMap { $0.isBuiltIn ? nil : $0.course } ?? []
        if let index = own.firstIndex(where: { $0.name.folded == word.text.folded }) {
            return Tutor.Attempt(course: own, index: index, isBuiltIn: false)
        }
        let number = Int(word.text).flatMap { (1...max(1, tutor.builtIn.count)).contains($0) ? $0 - 1 : nil }
        if let index = number ?? tutor.builtIn.firstIndex(where: { $0.name == word.text.folded }) {
            return Tutor.Attempt(course: tutor.builtIn, index: index, isBuiltIn: true)
        }
        guard Files.exists(runner.host.path(word, from: context.request.folder)) else {
            let hint = Suggestion.hint(for: word.text, among: tutor.builtIn.map(\.name)) ?? "bare `learn` lists them"
            throw Failure(.notFound, "there is no lesson or file \(word.cited)", hint: hint, at: word.span)
        }
        let course = try ControlCommands(runner: runner, context: context).read(word, as: Lesson.all)
        return Tutor.Attempt(course: course, index: 0, isBuiltIn: false)
    }

    private func start(_ attempt: Tutor.Attempt, for command: Command.Learn) throws {
        guard !context.isMuted else { throw Failure(.refused, "a lesson's set-up cannot start a lesson") }
        try runner.leaveWorkspace(for: .learn(command), in: context)
        attempt.outerScratch = runner.session.scratch
        let workspace = runner.session.beginScratch()
        if let failure = setUp(attempt.lesson) {
            workspace.loads.cancelAll()
            runner.session.resume(attempt.outerScratch)
            throw Relayed(failure: Failure(failure.code, "the lesson's set-up failed"))
        }
        workspace.shared.forgetHistory()
        tutor.attempt = attempt
        runner.lastError = nil
        tell(.started(attempt.lesson, index: attempt.index, count: attempt.course.count))
        if context.request.wantsOverviews { runner.tell(Event.overview(Scene(of: workspace, around: 0)), in: context) }
    }

    private func setUp(_ lesson: Lesson) -> Failure? {
        var inner = context.forScript(in: lesson.folder)
        inner.isMuted = true
        for step in lesson.setup {
            for statement in step.line.statements {
                if let failure = runner.run(statement, at: step.place, in: inner).failure { return failure }
            }
        }
        return nil
    }
}
