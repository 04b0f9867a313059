import GalleryApp
import GalleryInterpreter
import GalleryLanguage
import GalleryStore
import GalleryText

/// `import`, `export` and `defaults`.
struct FileCommands {
    let session: Session
    let app: App
    let narrator: Narrator

    func run(_ command: Command.File) throws {
        switch command {
        case .import(let file): try Importer(host: session.host, app: app, narrator: narrator).import(file)
        case .export(let kind, let path, let force):
            try Exporter(session: session, app: app, narrator: narrator).export(kind, to: path, force: force)
        case .defaults(let key): try showDefaults(key)
        }
    }

    private func showDefaults(_ key: Word?) throws(Failure) {
        let keys = DefaultsFile.keys(of: app.library)
        guard let key else {
            let path = app.isScratch ? nil : session.libraries.store?.path
            narrator.say(path.map { "\($0, .strong)" } ?? "a scratch library, which is not saved")
            for key in keys { narrator.say("  \(key.key)") }
            return narrator.facts(["path": path.map(JSON.string), "keys": .array(keys.map { .string($0.key) })])
        }
        guard
            let match = keys.first(where: { $0.key == key.text })
                ?? keys.first(where: { $0.key.folded == key.text.folded })
        else {
            let hint = Suggestion.hint(for: key.text, among: keys.map(\.key)) ?? "bare `defaults` lists the keys"
            throw Failure(.notFound, "the defaults file has no key \(key.cited)", hint: hint, at: key.span)
        }
        for line in match.json.split(separator: "\n") { narrator.say("\(String(line))") }
        narrator.facts(["key": .string(match.key)])
    }
}
