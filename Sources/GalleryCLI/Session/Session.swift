import GalleryApp
import GalleryInterpreter
import GalleryLanguage
import GalleryTerminal

/// Runs lines, wherever they come from: the prompt, a script, a transcript or a lesson.
final class Session {
    let options: Options
    let surroundings: Surroundings
    let console: Console
    let colors: Colors
    let text: TextRenderer
    let libraries: Libraries
    let host: SystemHost
    let tutor: Tutor
    var recorder: Recorder?
    /// Whether each command is on disk before it is answered. A script syncs many at once.
    var confirmsEachCommand: Bool = false
    /// Whether commands say nothing unless they fail, as in a lesson's set-up.
    var isMuted: Bool = false
    /// How many `source`s are under way.
    var sourceDepth: Int = 0
    var lastError: Failure.Code?

    private let renderer: any Renderer

    /// A `repeatable` session's output depends on no terminal, clock or saved state.
    init(_ options: Options, in surroundings: Surroundings, console: Console, repeatable: Bool = false) {
        self.options = options
        self.surroundings = surroundings
        self.console = console
        colors = Colors(options.usesColor, environment: surroundings.environment)
        text = TextRenderer(console, colors: colors)
        text.showsPlaces = !repeatable
        let libraries = Libraries(options, in: surroundings, console: console)
        self.libraries = libraries
        renderer = options.isJSON ? JSONRenderer(console, text: text) { libraries.isTracing } : text
        host = SystemHost(options, in: surroundings, console: console, colors: colors, repeatable: repeatable)
        tutor = Tutor(progressFolder: repeatable ? nil : surroundings.environment.stateFolder)
    }

    /// Runs a line's commands until one fails. Unless it `waits`, loads run behind it.
    func run(_ line: Line, at place: Place, waits: Bool = true) -> Outcome {
        for statement in line.statements {
            let outcome = run(statement, at: place, waits: waits)
            if outcome.ends(keepingGoing: false) { return outcome }
        }
        return Outcome()
    }

    func run(_ statement: Statement, at place: Place, waits: Bool = true) -> Outcome {
        guard console.writeError == nil else { return Outcome(hasQuit: true) }
        let isSilent = isMuted
        if !isSilent { renderer.begin() }
        let mark = recorder?.mark(libraries)
        var verdict = Verdict(place: place, span: statement.span)
        var hasQuit = false
        do {
            guard !Signals.asksToStop else { throw Failure.interrupted }
            hasQuit = try perform(statement.command, waits: waits || statement.expectsFailure)
        } catch let relayed as Relayed {
            (verdict.failure, verdict.isRelayed) = (relayed.failure, true)
        } catch {
            verdict.failure = Failure(error)
        }
        if let unsaved = confirm() { (verdict.failure, verdict.isRelayed) = (unsaved, false) }
        if let failure = verdict.failure { lastError = failure.code }
        if let mark { record(statement, at: place, failure: verdict.failure, since: mark) }
        if statement.expectsFailure { judge(&verdict) }
        if !isSilent { tutor.observe(statement.command, in: self) }

        if isSilent, verdict.failure == nil || verdict.wasExpected { return Outcome(hasQuit: hasQuit) }
        if isSilent { renderer.begin() }
        end(verdict)
        return Outcome(
            failure: verdict.wasExpected ? nil : verdict.failure, hasQuit: hasQuit || Signals.termination != nil)
    }

    /// Runs something that no command asked for, such as the end of a load behind the prompt.
    func runUnasked(_ work: (Interpreter) throws -> Void) -> Outcome {
        var failure: Failure?
        do {
            try interpret(for: .read, work)
        } catch {
            failure = Failure(error)
        }
        failure = confirm() ?? failure
        recorder?.catchUp(with: libraries)
        let outcome = failure.map { report($0, at: nil) } ?? Outcome()
        tutor.observe(nil, in: self)
        return outcome
    }

    @discardableResult
    func report(_ failure: Failure, at place: Place?) -> Outcome {
        lastError = failure.code
        renderer.begin()
        end(Verdict(place: place, failure: failure))
        return Outcome(failure: failure)
    }

    func narrator(following app: App? = nil) -> Narrator {
        Narrator(following: app) { [unowned self] event in
            if case .loadEnded(let transfer, let succeeded) = event { recorder?.pin(transfer, succeeded: succeeded) }
            if !isMuted { renderer.render(event) }
        }
    }

    func tellStoreNotices() {
        for notice in libraries.store?.takeNotices() ?? [] { narrator().notice(notice) }
    }

    /// Returns whether the command ends its input.
    private func perform(_ command: Command, waits: Bool) throws -> Bool {
        let access = command.access(hovering: libraries.current?.hand.gesture?.target)
        switch command {
        // These open no library, so `scratch` and `help` work beside a damaged file.
        case .control(let control): return try ControlCommands(session: self).run(control)
        case .gesture(let gesture): try interpret(for: access) { try $0.run(gesture, waits: waits) }
        case .transfer(let transfer): try interpret(for: access) { try $0.transfers.run(transfer) }
        case .look(let look): try interpret(for: access) { try $0.run(look) }
        case .library(let edit): try interpret(for: access) { try $0.run(edit) }
        case .expect(let expectation): try interpret(for: access) { try $0.check(expectation, lastError: lastError) }
        case .teach(let teaching): try interpret(for: access) { try $0.run(teaching) }
        case .set(let setting): try interpret(for: access) { $0.set(setting) }
        case .file(let file):
            try interpret(for: access) { try FileCommands(session: self, app: $0.app, narrator: $0.narrator).run(file) }
        }
        if access == .write, libraries.store?.wantsCompaction == true { try? libraries.save() }
        return false
    }

    private func interpret(for access: Libraries.Access, _ work: (Interpreter) throws -> Void) throws {
        defer { tellStoreNotices() }
        let (app, saves) = try libraries.app(for: access)
        tellStoreNotices()
        let narrator = narrator(following: app)
        defer { narrator.flushTrace() }
        try work(Interpreter(app: app, host: host, narrator: narrator, saves: saves))
    }

    /// The failure, if changes that were about to be confirmed could not be synced after all.
    private func confirm() -> Failure? {
        if confirmsEachCommand { console.settle() }
        return console.takeUnconfirmed().map(Failure.init)
    }

    /// `!` is satisfied by a failure with status 1, and by nothing else.
    private func judge(_ verdict: inout Verdict) {
        guard let failure = verdict.failure else {
            verdict.failure = Failure(.expectation, "`!` expected this command to fail, but it succeeded")
            lastError = .expectation
            return
        }
        verdict.wasExpected = failure.code.exitStatus == 1
    }

    private func end(_ verdict: Verdict) {
        var verdict = verdict
        if let app = libraries.current {
            (verdict.phase, verdict.gallery) = (app.simulator.phase, app.library.openGallery.name)
        }
        renderer.end(verdict)
    }
}
