import GalleryLanguage
import GalleryRender
import GalleryScripts
import GallerySystem
import GalleryTerminal
import GalleryText

/// Feeds a runner everything that the command line names, and then closes it.
struct Run {
    let options: Options
    let runner: Runner

    init(_ options: Options, on runner: Runner) {
        self.options = options
        self.runner = runner
    }

    func perform() -> Int32 {
        var scripts: [Script] = []
        var status: Int32 = 0
        for input in options.inputs {
            do {
                scripts.append(try script(for: input))
            } catch {
                for fault in error.faults { runner.report(fault.failure, at: fault.place) }
                status = max(status, error.exitStatus)
            }
        }
        guard status == 0 else { return status }

        let isAtPrompt = StandardStream.input.isTerminal && (options.inputs.isEmpty || options.promptsAfterwards)
        var outcome = startLesson()
        guard !outcome.ends(keepingGoing: false) else { return outcome.status }
        let lesson = runner.tutor.attempt
        runner.connectPipes(for: scripts, isInputFree: !options.inputs.contains(.script("-")))
        // A script after a lesson is a student's answer.
        if !scripts.isEmpty, !isAtPrompt { runner.tutor.assign() }
        for (number, script) in scripts.enumerated() where !outcome.ends(keepingGoing: options.run.keepsGoing) {
            switch options.inputs[number] {
            case .commands: outcome.merge(ScriptPlayer(runner).play(script))
            case .script:
                let isLast = number == scripts.count - 1
                outcome.merge(
                    ScriptPlayer(runner).play(file: script, isLast: isLast, endsOnFailure: !options.promptsAfterwards))
            }
        }
        if options.inputs.isEmpty || options.promptsAfterwards, !outcome.ends(keepingGoing: true) {
            runner.disconnectPipes()
            if isAtPrompt, let prompt = PromptLoop(runner) {
                outcome.merge(prompt.run(greeting: options.inputs.isEmpty && lesson == nil))
            } else if !outcome.ends(keepingGoing: options.run.keepsGoing) {
                outcome.merge(ScriptPlayer(runner).answerStandardInput())
            }
        }
        outcome.merge(runner.close())
        if outcome.status == 0, let shortfall = runner.tutor.assignment?.shortfall {
            return runner.report(shortfall, at: nil).status
        }
        return outcome.status
    }

    private func script(for input: Options.Input) throws(Script.Faults) -> Script {
        let host = runner.host
        let folder = host.services.workingDirectory
        switch input {
        case .commands(let text):
            return try Script(Array(text.utf8), name: "-c", folder: folder, parser: host.parser(from: folder))
        case .script("-"):
            var input = StandardInput(doorbell: host.services.doorbell)
            let bytes: [UInt8]
            do { bytes = try input.remainder() } catch { throw Script.Faults(faults: [(error, nil)]) }
            return try Script(bytes, name: InputLines.name, folder: folder, parser: host.parser(from: folder))
        case .script(let name):
            let path = Path.absolute(name, from: folder)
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
        return ScriptPlayer(runner).answer(text, at: Place(file: nil, number: 1, text: text))
    }
}
