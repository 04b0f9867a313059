import GalleryInterpreter
import GalleryLanguage
import GallerySystem

/// The commands that act on the run itself.
struct ControlCommands {
    static let deepestSource: Int = 16

    let session: Session

    /// Returns whether the command ends its input.
    func run(_ command: Command.Control) throws -> Bool {
        let narrator = session.narrator()
        switch command {
        case .scratch(let on): try scratch(on: on, narrator: narrator)
        case .source(let file): try source(file, narrator: narrator)
        case .record(let file?): try session.startRecording(to: file)
        case .record(nil):
            guard session.stopRecording() else {
                throw Failure(.refused, "nothing is being recorded", hint: "start with `record FILE`")
            }
        case .echo(let text): narrator.say("\(text)")
        case .help(let topic): try Help(narrator: narrator).show(topic)
        case .learn(let step): try LearnCommands(session: session).run(step)
        case .quit: return true
        }
        return false
    }

    private func scratch(on: Bool, narrator: Narrator) throws {
        let libraries = session.libraries
        guard on || libraries.scratch != nil || libraries.lesson != nil else {
            return narrator.notice(
                libraries.isInScratch ? "this whole run is in scratch" : "this is the saved library already")
        }
        guard !on || libraries.lesson == nil else { return narrator.notice("a lesson is in scratch already") }
        try session.leaveApp(toRun: "scratch")
        session.tutor.leave(libraries)
        libraries.scratch = on ? libraries.makeScratch() : nil
        // A script's first line says the same thing, so only someone at the prompt is told.
        guard session.text.showsStrips, session.sourceDepth == 0 else { return }
        narrator.say(on ? "an empty library in memory; `scratch off` goes back" : "left the scratch library")
    }

    private func source(_ file: Word, narrator: Narrator) throws {
        guard session.sourceDepth < ControlCommands.deepestSource else {
            throw Failure(
                .limit, "at most \(ControlCommands.deepestSource) `source`s can be nested",
                hint: "does a file source itself?", at: file.span)
        }
        let (path, scratch, lesson) = (session.host.path(file), session.libraries.scratch, session.libraries.lesson)
        let name = session.host.display(.file(path: path))
        let outcome: Outcome
        session.sourceDepth += 1
        defer { session.sourceDepth -= 1 }
        do {
            outcome = ScriptPlayer(session).play(try Script(contentsOf: path, named: name, host: session.host))
        } catch {
            throw session.relay(error, of: name, at: file.span)
        }
        if session.libraries.scratch != nil, session.libraries.scratch !== scratch {
            narrator.notice(
                scratch == nil
                    ? "\(name) left scratch on; `scratch off` goes back"
                    : "\(name) began a new scratch library in place of yours")
        }
        if lesson == nil, session.libraries.lesson != nil {
            narrator.notice("\(name) left a lesson on; `learn off` goes back")
        }
        if let failure = outcome.failure {
            throw Relayed(failure: Failure(failure.code, "\(name) failed", at: file.span))
        }
    }
}
