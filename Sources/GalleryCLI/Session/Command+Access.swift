import GalleryApp
import GalleryLanguage

extension Command {
    /// What it needs of the library.
    func access(hovering: Hand.Target?) -> Libraries.Access {
        switch self {
        case .gesture(.drop(let target?, _)), .gesture(.carry(_, let target, _)), .gesture(.add(_, let target?)),
            .gesture(.paste(_, let target?)):
            switch target.kind {
            case .viewer, .folder, .outside: .read
            case .index, .end, .emptySpace, .before, .after, .gallery, .trash: .write
            }
        case .gesture(.drop(nil, _)):
            switch hovering {
            case .viewer, .folder, .outside, nil: .read
            case .gap, .gallery, .trash: .write
            }
        case .gesture(.add), .gesture(.paste), .file(.import):
            .write
        case .library(.open), .look(.pinch), .look(.pinchStep):
            .writeIfFree
        case .library(.log), .library(.galleries):
            .read
        case .library:
            .write
        case .gesture, .transfer, .look, .expect, .teach, .set, .file, .control:
            .read
        }
    }
}
