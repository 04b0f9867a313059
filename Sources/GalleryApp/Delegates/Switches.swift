import GalleryModel

/// What the delegates consult besides the session.
final class Switches {
    var settings: Settings
    /// Whether the user asks for a copy where a move would be proposed, as the Option key does on a Mac.
    var prefersCopy: Bool = false
    /// The URLs of the stack's items that came from a folder, by position: a file manager's hint about its drag.
    var folderFiles: [Int: String] = [:]

    init(_ settings: Settings) {
        self.settings = settings
    }
}
