import GalleryModel

/// What a drop did, as its receiver tells it.
package struct DropReport {
    package enum Effect {
        /// The stack's own images were moved or copied to a gallery; the first is at `index`.
        case landed(names: [String], isCopy: Bool, index: Int)
        /// They were dropped just where they were.
        case stayed(names: [String])
        case trashed(names: [String])
        case emptiedViewer
        case viewing(Image)
    }

    package var effect: Effect?
    /// The gallery that took the drop.
    package var gallery: Gallery.ID?
    package var loading: LoadingDrop?
    /// What the other app was given to write.
    package var exported: [Link] = []
    /// The names of items that were passed over for not offering what the receiver needs.
    package var unsuitable: [String] = []
    /// How many of a folder's files the gallery already had.
    package var duplicateCount: Int = 0
}

/// Where delegates leave word of what they did, since UIKit's callbacks return nothing.
final class Outbox {
    var report: DropReport = DropReport()
    var fate: Arrival.Fate?
    /// The mistake that has really been made since the last drag began.
    var mistake: Bug?
}
