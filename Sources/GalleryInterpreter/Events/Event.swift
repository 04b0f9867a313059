import DragDrop
import GalleryText

/// Something that a command has to say. Renderers see nothing else.
package enum Event {
    /// A line of the result.
    case line(StyledText)
    /// Text with escape codes of our own: pictures, and documents sent to standard output.
    case verbatim(String)
    /// The result as data. It is worked out only for a renderer that wants it.
    case facts(() -> JSON)
    /// The gallery around a change, in a line of so many columns. Only the prompt shows it.
    case strip((_ columns: Int) -> StyledText)
    case calls(ArraySlice<Call>)
    case notice(String)
    case warning(String)
    /// How far something slow has come. Anything else that is said replaces it.
    case progress(String, done: Int, total: Int)
    /// A load has ended of itself or when told, as opposed to being cancelled.
    case loadEnded(Transfer, succeeded: Bool)
}
