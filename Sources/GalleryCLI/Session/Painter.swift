import GalleryInterpreter
import GalleryLanguage
import GalleryModel
import GalleryPictures
import GallerySystem
import GalleryTerminal
import GalleryText

/// Draws pictures in whatever way the output can take them.
final class Painter {
    private let surroundings: Surroundings
    private let console: Console
    private let usesColor: Bool
    private let isRepeatable: Bool
    private var mode: PictureMode?
    private var hasToldOfLibrary: Bool = false

    init(_ options: Options, in surroundings: Surroundings, console: Console, colors: Colors, repeatable: Bool) {
        self.surroundings = surroundings
        self.console = console
        usesColor = !options.isJSON && colors.areUsed(on: .output, of: console)
        isRepeatable = repeatable
        mode = options.pictureMode ?? (usesColor && console.isTerminal(.output) ? nil : PictureMode.none)
    }

    func draw(_ tiles: [Tile], scale: Double, around: Int?, narrator: Narrator) throws(Failure) -> Range<Int> {
        let grid = Grid(tiles: tiles, scale: scale, screen: screen, thumbnails: surroundings.thumbnails)
        return try paint(narrator) {
            grid.draw(around.map { .screenful(around: $0) } ?? .all, cancellation: $0, write: $1)
        }
    }

    func drawLarge(_ image: Image, narrator: Narrator) throws(Failure) {
        let (screen, thumbnails) = (screen, surroundings.thumbnails)
        _ = try paint(narrator) {
            LargePicture.draw(image, screen: screen, thumbnails: thumbnails, cancellation: $0, write: $1)
        }
    }

    private func paint(_ narrator: Narrator, _ draw: (Cancellation, (String) -> Void) -> Grid.Drawn) throws(Failure)
        -> Range<Int>
    {
        let cancellation = Cancellation.bySignal
        let drawn = draw(cancellation) { row in
            narrator.send(.verbatim(row))
            if console.writeError != nil { cancellation.cancel() }
        }
        guard !Signals.asksToStop else { throw .interrupted }
        for failure in drawn.failures.prefix(3) { narrator.notice("could not draw \(failure.name): \(failure.reason)") }
        if drawn.failures.count > 3 {
            narrator.notice("nor \((drawn.failures.count - 3).grouped) more; `refresh` lists what is missing")
        }
        if let missing = drawn.missingLibrary, !hasToldOfLibrary {
            narrator.notice(missing)
            hasToldOfLibrary = true
        }
        return drawn.tiles
    }

    private var screen: Screen {
        let environment = isRepeatable ? Environment([:]) : surroundings.environment
        let size = console.isTerminal(.output) ? StandardStream.output.size : nil
        func variable(_ name: String) -> Int? { environment[name].flatMap { Int($0) }.flatMap { $0 > 0 ? $0 : nil } }
        let chosen =
            mode
            ?? PictureMode.best(for: environment) { request in
                console.flush()
                return Terminal.ask(request)
            }
        mode = chosen
        return Screen(
            columns: size?.columns ?? variable("COLUMNS") ?? 80, rows: size?.rows ?? variable("LINES") ?? 24,
            cellPixels: size?.cellPixels, mode: chosen, usesColor: usesColor, environment: environment)
    }
}
