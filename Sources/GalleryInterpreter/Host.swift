import GalleryLanguage
import GalleryModel

/// The world outside the app, as commands need it. The interpreter itself does no I/O.
package protocol Host: AnyObject {
    /// What some sources stand for. It reads no picture.
    func find(_ sources: Sources, narrator: Narrator) throws(Failure) -> [OutsideItem]

    /// The absolute path that a word names.
    func path(_ word: Word) -> String

    /// A picture's place as it is best shown: a path from the current folder, or a URL.
    func display(_ link: Link) -> String

    /// Loads pictures and waits for them. The results are in the same order.
    func measure(_ links: [Link], refetching: Bool, narrator: Narrator) throws(Failure)
        -> [Result<Measurement, LoadFailure>]

    /// Writes numbered copies into a folder, all or none.
    func write(_ links: [Link], toFolder path: String, narrator: Narrator) throws(Failure)

    /// Draws all the tiles, or with `around` a screenful. Returns which were drawn.
    func draw(_ tiles: [Tile], scale: Double, around: Int?, narrator: Narrator) throws(Failure) -> Range<Int>

    func drawLarge(_ image: Image, narrator: Narrator) throws(Failure)
}
