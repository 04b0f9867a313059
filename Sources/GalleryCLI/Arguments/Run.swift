import GalleryLanguage
import GallerySystem
import GalleryTerminal
import GalleryText

/// Feeds a session everything that the command line names, and then closes it.
struct Run {
    private let session: Session

    init(_ session: Session) {
        self.session = session
    }

    private var options: Options { session.options }

    func perform() -> Int32 {
        var scripts: [Script] = []
        var status: Int32 = 0
        for input in options.inputs {
            do {
                scripts.append(try script(for: input))
            } catch {
                for fault in error.faults { session.report(fault.failure, at: fault.place) }
                status = max(status, error.exitStatus)
            }
        }
        guard status == 0 else { return status }

        let isAtPrompt = StandardStream.input.isTerminal && (options.inputs.isEmpty || options.promptsAfterwards)
        var outcome = startLesson()
        guard !outcome.ends(keepingGoing: false) else { return outcome.status }
        let lesson = session.tutor.attempt
        for (number, script) in scripts.enumerated() where !outcome.ends(keepingGoing: options.keepsGoing) {
            switch options.inputs[number] {
            case .commands: outcome.merge(ScriptPlayer(session).play(script))
            case .script: outcome.merge(play(file: script, isLastInput: number == scripts.count - 1))
            }
        }
        if options.inputs.isEmpty || options.promptsAfterwards, !outcome.ends(keepingGoing: true) {
            if isAtPrompt, let prompt = PromptLoop(session) {
                outcome.merge(prompt.run(greeting: options.inputs.isEmpty && lesson == nil))
            } else if !outcome.ends(keepingGoing: options.keepsGoing) {
                outcome.merge(ScriptPlayer(session).answerStandardInput())
            }
        }
        outcome.merge(session.close())
        // A script after a lesson is a student's answer.
        if let lesson, !scripts.isEmpty, !isAtPrompt, outcome.status == 0, !lesson.isSolvedUnaided {
            return session.report(Failure(.expectation, "the lesson was not solved"), at: nil).status
        }
        return outcome.status
    }

    private func script(for input: Options.Input) throws(Script.Faults) -> Script {
        let host = session.host
        switch input {
        case .commands(let text):
            return try Script(Array(text.utf8), name: "-c", folder: host.folder, parser: host.parser())
        case .script("-"):
            var input = StandardInput(doorbell: session.surroundings.doorbell)
            let bytes: [UInt8]
            do { bytes = try input.remainder() } catch { throw Script.Faults(faults: [(error, nil)]) }
            return try Script(bytes, name: InputLines.name, folder: host.folder, parser: host.parser())
        case .script(let name):
            let path = Path.absolute(name, from: host.folder)
            guard Files.exists(path) else {
                let isCommand = CommandTable.entry(named: String(name.prefix { $0 != " " })) != nil
                let hint =
                    isCommand ? "to run a command, use `gallery -c '\(name) …'`" : "`gallery --help` tells how to start"
                throw Script.Faults(faults: [(Failure(.syntax, "there is no script \(name)", hint: hint), nil)])
            }
            return try Script(contentsOf: path, named: name, host: host)
        }
    }

    private func startLesson() -> Outcome {
        guard case .learn(let name) = options.mode else { return Outcome() }
        let text = "learn" + (name.map { " " + Quoting.word($0) } ?? "")
        return ScriptPlayer(session).answer(text, at: Place(file: nil, number: 1, text: text))
    }

    /// A script file cleans up after itself: its `scratch` or lesson ends with it, and so does a drag left open.
    private func play(file script: Script, isLastInput: Bool) -> Outcome {
        let (scratch, lesson) = (session.libraries.scratch, session.libraries.lesson)
        var outcome = ScriptPlayer(session).play(script)
        guard !outcome.ends(keepingGoing: options.keepsGoing) || options.promptsAfterwards else { return outcome }
        if lesson == nil { session.tutor.leave(session.libraries) }
        let beganScratch = session.libraries.scratch !== scratch
        if beganScratch || !isLastInput { outcome.merge(session.windUp()) }
        if beganScratch { session.libraries.scratch = scratch }
        return outcome
    }
}
