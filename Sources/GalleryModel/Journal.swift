/// One thing that happened to the library, with its edits as they were applied.
package enum JournalEntry: Sendable {
    case done(Step)
    /// More arrivals of the drop that made the last step.
    case extended(Step)
    /// The last step was taken back by these edits.
    case undone(Step)
    case redone(Step)
    /// A change that is no undo step: `open` or `pinch`.
    case unrecorded([Edit])

    package var edits: [Edit] {
        switch self {
        case .done(let step), .extended(let step), .undone(let step), .redone(let step): step.edits
        case .unrecorded(let edits): edits
        }
    }
}

/// Where changes go before they are made.
package protocol Journal: AnyObject {
    /// Records all the entries or, also after a crash, none.
    func append(_ entries: [JournalEntry]) throws

    /// The history as it stood when the library was last read, without what has been appended since.
    func earlierHistory() throws -> History
}
