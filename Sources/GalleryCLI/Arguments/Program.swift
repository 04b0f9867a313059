import GalleryLanguage
import GallerySystem
import GalleryTerminal

/// The whole of a run, from the arguments to the exit status.
package enum Program {
    static let version: String = "1.0.0"

    package static func main() -> Never {
        StandardStream.reserveDescriptors()
        let doorbell = Doorbell()
        Signals.install(ringing: doorbell)
        let console = Console()
        var status = run(Array(CommandLine.arguments.dropFirst()), console: console, doorbell: doorbell)
        console.flush()
        if let error = console.writeError, !error.isClosedPipe {
            try? StandardStream.error.write(Array("error: \(error)\n".utf8))
            status = max(status, Failure.Code.cannotWrite.exitStatus)
        }
        if let signal = Signals.termination { Signals.die(by: signal) }
        Environment.exit(status)
    }

    private static func run(_ arguments: [String], console: Console, doorbell: Doorbell) -> Int32 {
        let options: Options
        do {
            options = try Options(arguments)
        } catch {
            TextRenderer(console, colors: Colors(nil, environment: .current)).report(error)
            return error.code.exitStatus
        }
        if let document = options.document {
            console.write(text(of: document), to: .output)
            return 0
        }
        let surroundings = Surroundings(environment: .current, folder: Environment.workingDirectory, doorbell: doorbell)
        if case .check(let paths) = options.mode {
            return Checker(options, in: surroundings, console: console)
                .check(paths)
        }
        return Run(Session(options, in: surroundings, console: console)).perform()
    }

    private static func text(of document: Options.Document) -> String {
        switch document {
        case .usage: Usage.text
        case .version: "gallery \(version)\n"
        case .manPage: ManPage.text
        case .completions(let shell): shell.completions
        }
    }
}
