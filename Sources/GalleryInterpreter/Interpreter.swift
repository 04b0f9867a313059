import DragDrop
import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// Runs commands on an app. It only dispatches: each family of commands is a type of its own.
package struct Interpreter {
    package let app: App
    private let host: any Host
    package let narrator: Narrator
    private let saves: Bool

    /// `saves` is false while another process is writing the library. A change of view is then kept in memory.
    package init(app: App, host: any Host, narrator: Narrator, saves: Bool = false) {
        self.saves = saves
        self.app = app
        self.host = host
        self.narrator = narrator
    }

    package var transfers: TransferCommands { TransferCommands(app: app, narrator: narrator) }

    /// Unless it `waits`, a drop returns at once and its loads run behind.
    package func run(_ command: Command.Gesture, waits: Bool) throws {
        try GestureCommands(app: app, host: host, narrator: narrator, waits: waits).run(command)
    }

    package func run(_ command: Command.Look) throws {
        try LookCommands(app: app, host: host, narrator: narrator, saves: saves).run(command)
    }

    package func run(_ command: Command.Library) throws {
        try LibraryCommands(app: app, host: host, narrator: narrator, saves: saves).run(command)
    }

    package func run(_ command: Command.Teaching) throws {
        try TeachingCommands(app: app, narrator: narrator).run(command)
    }

    package func check(_ expectation: Command.Expectation, lastError: Failure.Code?) throws(Failure) {
        try Expectations(app: app, lastError: lastError).check(expectation)
    }

    package func set(_ setting: Command.Setting?) {
        guard let setting else {
            narrator.table(Settings.Name.allCases.map { ["\($0.rawValue)", "\(app.settings[$0], .strong)"] })
            let all = Settings.Name.allCases.map { ($0.rawValue, JSON.string(app.settings[$0])) }
            return narrator.facts(["settings": .object(all)])
        }
        app.settings[setting.name] = setting.value
        if setting.name == .device, app.settings.isPhone {
            narrator.notice("on this iPhone dragging is off until `set drag-enabled on`, and stays inside the app")
        }
        if !app.settings.isTransferManual { app.loads.start(app.loads.pending) }
    }
}

extension App {
    /// Refuses a command that needs both hands.
    package func requireFreeHands(toRun name: String, hint: String? = nil) throws(Failure) {
        guard hand.isHolding else { return }
        throw Failure(
            .wrongPhase, "`\(name)` cannot be used during a drag",
            hint: hint ?? "finish the drag first, with `drop TARGET` or `cancel`")
    }

    func gallery(named word: Word) throws(Failure) -> Int {
        if let index = library.index(named: word.text) { return index }
        let names = library.galleries.map(\.name)
        let listed = "the galleries are \(names.listed(atMost: 8, by: Quoting.word)); quote a name that has blanks"
        throw Failure(
            .notFound, "there is no gallery \(word.cited)",
            hint: Suggestion.hint(for: word.text, among: names) ?? listed, at: word.span)
    }
}
