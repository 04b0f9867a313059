import GalleryInterpreter
import GalleryLanguage
import GallerySystem
import GalleryText

/// `learn`.
struct LearnCommands {
    let session: Session

    private var tutor: Tutor { session.tutor }

    func run(_ command: Command.Learn) throws {
        let narrator = session.narrator()
        switch command {
        case .list:
            list(narrator)
        case .start(let word):
            try start(attempt(named: word))
        case .next:
            try start(nextAttempt())
        case .hint:
            hint(for: try current(), narrator)
        case .solution:
            let attempt = try current()
            if !attempt.isSolved { attempt.sawSolution = true }
            narrator.say("From the start of the lesson:")
            for step in attempt.lesson.solution {
                for statement in step.line.statements {
                    narrator.say("  \(step.line.text(of: statement.span), .strong)")
                }
            }
        case .off:
            _ = try current()
            tutor.leave(session.libraries)
            narrator.say("left the lesson")
        }
    }

    private func list(_ narrator: Narrator) {
        let lessons = tutor.builtIn.enumerated().map {
            (number: $0 + 1, lesson: $1, isSolved: tutor.solved.contains($1.name))
        }
        narrator.table(
            lessons.map {
                [
                    "\($0.isSolved ? "✓" : " ", .good) \($0.number < 10 ? " " : "")\($0.number)",
                    "\($0.lesson.name, .strong)", "\($0.lesson.title)",
                ]
            })
        narrator.say("\("`learn next` starts the first unsolved one; `learn 3` or `learn NAME` any other.", .dim)")
        narrator.facts([
            "lessons": .array(
                lessons.map {
                    JSON([
                        "name": .string($0.lesson.name), "title": .string($0.lesson.title),
                        "solved": .bool($0.isSolved),
                    ])
                })
        ])
    }

    /// The next hint. With one hint for each stage, it is never that of a stage already reached.
    private func hint(for attempt: Tutor.Attempt, _ narrator: Narrator) {
        let hints = attempt.lesson.hints
        let next = max(attempt.hintsShown, hints.count == attempt.lesson.goals.count ? attempt.stage : 0)
        attempt.hintsShown = min(next + 1, hints.count)
        if let hint = hints.prefix(attempt.hintsShown).last {
            narrator.paragraph("Hint \(attempt.hintsShown) of \(hints.count): \(hint)")
        }
        narrator.say(
            "\("After a wrong turn, `learn \(attempt.lesson.name)` starts again. `learn solution` shows a way.", .dim)")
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
        let path = session.host.path(word)
        guard Files.exists(path) else {
            let hint = Suggestion.hint(for: word.text, among: tutor.builtIn.map(\.name)) ?? "bare `learn` lists them"
            throw Failure(.notFound, "there is no lesson or file \(word.cited)", hint: hint, at: word.span)
        }
        let name = session.host.display(.file(path: path))
        do {
            return Tutor.Attempt(
                course: try Lesson.all(in: Script(contentsOf: path, named: name, host: session.host)), index: 0,
                isBuiltIn: false)
        } catch {
            throw session.relay(error, of: name, at: word.span)
        }
    }

    private func start(_ attempt: Tutor.Attempt) throws {
        guard !session.isMuted else { throw Failure(.refused, "a lesson's set-up cannot start a lesson") }
        try session.leaveApp(toRun: "learn")
        tutor.leave(session.libraries)
        let (lesson, app) = (attempt.lesson, session.libraries.makeScratch())
        session.libraries.lesson = app
        if let failure = setUp(lesson) {
            tutor.leave(session.libraries)
            throw Relayed(failure: Failure(failure.code, "the lesson's set-up failed"))
        }
        app.editor.forgetHistory()
        attempt.revision = app.editor.revision
        tutor.attempt = attempt
        session.lastError = nil

        let narrator = session.narrator()
        let number = attempt.course.count > 1 ? "Lesson \(attempt.index + 1) of \(attempt.course.count): " : ""
        narrator.say("\(number, .accent)\(lesson.title, .strong)")
        for paragraph in lesson.text {
            narrator.say("")
            narrator.paragraph(paragraph)
        }
        narrator.say("")
        narrator.say("\("`learn hint` helps, `learn \(lesson.name)` starts again, and `learn off` leaves.", .dim)")
        narrator.strip(of: app, around: 0)
        narrator.facts(["lesson": JSON(["name": .string(lesson.name), "solved": .bool(false)])])
    }

    /// A lesson that begins with `scratch` is safe to run as a plain script too. Here it has its own already.
    private func setUp(_ lesson: Lesson) -> Failure? {
        let outerFolder = session.host.folder
        (session.isMuted, session.host.folder) = (true, lesson.folder)
        defer { (session.isMuted, session.host.folder) = (false, outerFolder) }
        for step in lesson.setup {
            for statement in step.line.statements {
                if case .control(.scratch) = statement.command { continue }
                if let failure = session.run(statement, at: step.place).failure { return failure }
            }
        }
        return nil
    }
}
