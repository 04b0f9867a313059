import GalleryImaging
import GalleryInterpreter
import GalleryLanguage
import GalleryModel
import GalleryPictures
import GallerySystem
import GalleryText

/// The real files, network and terminal behind the interpreter's commands.
final class SystemHost: Host {
    /// Where relative paths start: the folder of the script that is running.
    var folder: String
    /// What the latest `find` gave.
    private(set) var lastFound: [OutsideItem] = []

    private let surroundings: Surroundings
    private let console: Console
    private let painter: Painter
    private let isRepeatable: Bool

    init(_ options: Options, in surroundings: Surroundings, console: Console, colors: Colors, repeatable: Bool) {
        self.surroundings = surroundings
        self.console = console
        folder = surroundings.folder
        isRepeatable = repeatable
        painter = Painter(options, in: surroundings, console: console, colors: colors, repeatable: repeatable)
    }

    func finder(from folder: String? = nil) -> SourceFinder {
        SourceFinder(folder: folder ?? self.folder, environment: surroundings.environment)
    }

    func parser(from folder: String? = nil) -> Parser { Parser(namesFile: finder(from: folder).namesFile) }

    func find(_ sources: Sources, narrator: Narrator) throws(Failure) -> [OutsideItem] {
        let found: SourceFinder.Found
        do {
            found = try finder().find(
                sources.words.map(SourceWord.init), unsplit: sources.unsplit, cancellation: .bySignal)
        } catch {
            throw error.failure(at: sources.words.dropFirst(error.wordIndex).first?.span)
        }
        for notice in found.notices { narrator.notice(notice) }
        if found.skippedNonImages > 0 {
            narrator.notice(
                "skipped \(found.skippedNonImages.of("file that is not an image", plural: "files that are not images"))"
            )
        }
        lastFound = found.items
        return found.items
    }

    func path(_ word: Word) -> String { finder().path(SourceWord(word)) }

    func display(_ link: Link) -> String {
        guard case .file(let path) = link else {
            return link.url.shortened(to: Link.scheme(of: link.url) == "data" ? 40 : 200)
        }
        let bases = [(folder, ""), (isRepeatable ? "/" : surroundings.environment.home ?? "/", "~/")]
        for (base, replacement) in bases where base != "/" && path.utf8.starts(with: Path.join(base, "").utf8) {
            return replacement + String(decoding: path.utf8.dropFirst(Path.join(base, "").utf8.count), as: UTF8.self)
        }
        return path == folder ? "." : path
    }

    func measure(_ links: [Link], refetching: Bool, narrator: Narrator) throws(Failure) -> [Result<
        Measurement, LoadFailure
    >] {
        let mailbox = Mailbox<(index: Int, result: Result<Measurement, LoadFailure>)>(ringing: surroundings.doorbell)
        let cancellation = Cancellation()
        defer { cancellation.cancel() }
        for (index, link) in links.map(\.undelayed).enumerated() {
            surroundings.loadQueue.measure(link, refetching: refetching, cancellation: cancellation) {
                mailbox.post((index, $0))
            }
        }
        var results = [Result<Measurement, LoadFailure>](repeating: .failure(.cancelled), count: links.count)
        var done = 0
        while done < links.count {
            narrator.send(.progress("measuring", done: done, total: links.count))
            try surroundings.waitForWorkers(console)
            for (index, result) in mailbox.collect() {
                results[index] = result.map { isRepeatable ? $0.withoutFileDate : $0 }
                done += 1
            }
        }
        return results
    }

    func write(_ links: [Link], toFolder path: String, narrator: Narrator) throws(Failure) {
        do {
            try FolderExport.write(
                links, to: path, originals: surroundings.originals, drawSample: SampleArt.png, cancellation: .bySignal
            ) {
                narrator.send(.progress("copying", done: $0, total: links.count))
            }
        } catch {
            switch error.kind {
            case .exists: throw Failure(.exists, error.message, hint: "nothing was written; choose another folder")
            case .missing:
                throw Failure(.loadFailed, error.message, hint: "nothing was written; `refresh` lists what is missing")
            case .cannotWrite: throw Failure(.cannotWrite, error.message)
            case .cancelled: throw .interrupted
            }
        }
    }

    func draw(_ tiles: [Tile], scale: Double, around: Int?, narrator: Narrator) throws(Failure) -> Range<Int> {
        try painter.draw(tiles, scale: scale, around: around, narrator: narrator)
    }

    func drawLarge(_ image: Image, narrator: Narrator) throws(Failure) {
        try painter.drawLarge(image, narrator: narrator)
    }
}

extension Measurement {
    /// A checkout gives files the date of the day, so a transcript must not see it.
    fileprivate var withoutFileDate: Measurement {
        var measurement = self
        measurement.modified = nil
        return measurement
    }
}

extension SourceWord {
    init(_ word: Word) {
        self.init(text: word.text, raw: word.raw, isQuoted: word.isQuoted && !word.hasBareWildcard)
    }
}

extension SourceError {
    func failure(at span: Span?, prefix: String = "") -> Failure {
        let code: Failure.Code =
            switch kind {
            case .notFound: .notFound
            case .unreadable, .malformed: .badFile
            case .limit: .limit
            case .cancelled: .interrupted
            }
        return Failure(code, prefix + message, hint: hint, at: span)
    }
}
