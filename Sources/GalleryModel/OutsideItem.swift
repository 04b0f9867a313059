/// Something that another app puts in a drag.
package enum OutsideItem: Hashable, Sendable {
    /// A picture that the user named.
    case picture(Link)
    /// A picture that was found in a folder. A gallery that already has it passes it over.
    case folderPicture(Link)
    case text(String)

    package var link: Link? {
        switch self {
        case .picture(let link), .folderPicture(let link): link
        case .text: nil
        }
    }
}
