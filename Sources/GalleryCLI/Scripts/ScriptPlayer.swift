import GalleryInterpreter
import GalleryLanguage
import GallerySystem
import GalleryTerminal

/// Runs scripts and standard input on a session, as `--echo`, `--step` and `--keep-going` say.
struct ScriptPlayer {
    private let session: Session

    init(_ session: Session) {
        self.session = session
    }

    private var options: Options { session.options }

    func play(_ script: Script) -> Outcome {
        let outerFolder = session.host.folder
        session.host.folder = script.folder
        defer { session.host.folder = outerFolder }
        var outcome = Outcome()
        for index in script.lines.indices {
            outcome.merge(play(script.lines[index], at: script.place(ofLine: index)))
            if outcome.ends(keepingGoing: options.keepsGoing) { break }
        }
        return outcome
    }

    /// Answers each line as it comes, so that another program can hold a conversation.
    func answerStandardInput() -> Outcome {
        var input = StandardInput(doorbell: session.surroundings.doorbell)
        var (outcome, number) = (Outcome(), 0)
        session.confirmsEachCommand = true
        while !outcome.ends(keepingGoing: options.keepsGoing) {
            number += 1
            do {
                guard let text = try input.next(beforeWaiting: session.console.flush) else { break }
                outcome.merge(answer(text, at: Place(file: InputLines.name, number: number, text: text)))
                session.console.flush()
            } catch {
                guard Signals.termination == nil else { break }
                let place = error.code == .interrupted ? nil : Place(file: InputLines.name, number: number, text: "")
                outcome.merge(session.report(error, at: place))
            }
            if session.console.writeError != nil { break }
        }
        return outcome
    }

    /// Reads and runs one line. A line with a fault in it runs nothing.
    func answer(_ text: String, at place: Place, waits: Bool = true) -> Outcome {
        switch session.host.parser().parse(text) {
        case .success(let line):
            return place.file == nil ? session.run(line, at: place, waits: waits) : play(line, at: place)
        case .failure(let faults):
            return faults.all.first.map { session.report($0, at: place) } ?? Outcome()
        }
    }

    private func play(_ line: Line, at place: Place) -> Outcome {
        defer { if session.console.isTerminal(.output) { session.console.flush() } }
        guard options.echoes || options.steps, !options.isJSON, !session.isMuted else {
            return session.run(line, at: place)
        }
        guard !line.statements.isEmpty else {
            if Line.transcriptText(of: line.text) == nil, !line.text.hasPrefix("#!") {
                session.text.write("\(line.text, .dim)", to: .output)
            }
            return Outcome()
        }
        guard options.steps else {
            session.text.write("\(PromptText.of(session))\(line.text)", to: .output)
            return session.run(line, at: place)
        }
        for statement in line.statements {
            let outcome = step(statement, of: line, at: place)
            if outcome.ends(keepingGoing: false) { return outcome }
        }
        return Outcome()
    }

    /// Shows a command, waits for a key, runs it, and shows the gallery. Checks are the script's affair, not the class's.
    private func step(_ statement: Statement, of line: Line, at place: Place) -> Outcome {
        if case .expect = statement.command { return session.run(statement, at: place) }
        session.text.write("\(PromptText.of(session))\(line.text(of: statement.span), .strong)", to: .output)
        session.console.flush()
        if Terminal.readKey(doorbell: session.surroundings.doorbell) == "q" { return Outcome(hasQuit: true) }
        var outcome = session.run(statement, at: place)
        switch statement.command {
        case .gesture, .transfer, .library, .file(.import), .look(.pinch), .look(.pinchStep):
            if outcome.failure == nil { outcome.merge(session.runUnasked { try $0.run(.show([])) }) }
        case .look, .expect, .teach, .set, .file, .control:
            break
        }
        return outcome
    }
}
