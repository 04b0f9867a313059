import DragDrop
import Foundation

extension Audit {
    /// The smallest gesture that went wrong. Its description is the whole report, whose wording may change.
    public struct Failure: LocalizedError, CustomStringConvertible {
        /// What went wrong, in a line.
        public let problem: String
        /// The gesture, as lines for `gallery`'s prompt. With sections, which the prompt lacks, they are only to read.
        public let script: [String]
        /// The names that the model should hold, by section. Where several orders are right, this is one of them.
        public let expected: [[String]]
        /// The names that it holds. Nil after a trap.
        public let model: [[String]]?
        /// What the cells show. Nil after a trap or an exception.
        public let cells: [[String]]?
        /// The calls to the app.
        public let trace: [Call]
        /// The classic bug that behaves like this, if one does.
        public internal(set) var bug: Bug?

        public var description: String {
            let calls = trace.flatMap { [$0.description] + $0.actions.map { "    " + $0 } }
            let parts: [(title: String, lines: [String?])] = [
                ("gesture", script), ("expected", [expected.words]), ("model", [model?.words]),
                ("view", [cells?.words]), ("trace", calls), ("bug", [bug.map { "\($0): \($0.mistake)" }]),
                ("fix", [bug?.fix]),
            ]
            let lines = parts.flatMap { title, lines in
                lines.compactMap { $0 }.enumerated().map { number, line in
                    (number == 0 ? title : "").padding(toLength: 10, withPad: " ", startingAt: 0) + line
                }
            }
            return (["The audit failed: \(problem).", ""] + lines).joined(separator: "\n")
        }

        public var errorDescription: String? { description }

        func naming(_ bug: Bug) -> Failure {
            var copy = self
            copy.bug = bug
            return copy
        }
    }

    /// A classic mistake. More may be added.
    public struct Bug: Hashable, Sendable, CaseIterable, CustomStringConvertible {
        /// Its name, such as `stale-sources`.
        public let description: String
        /// What the app does wrong. The wording may change.
        public let mistake: String
        /// What to do instead. The wording may change.
        public let fix: String

        public static var allCases: [Bug] {
            [
                staleSources, unclamped, indexInLocalObject, commitAtDestination, modelNotUpdated, reloadOnDrop,
                loadRace, reusedCell,
            ]
        }

        /// Items are moved one by one, from the indices that they had before the first move.
        public static let staleSources: Bug = Bug(
            description: "stale-sources", mistake: "items are moved one by one, by their first indices",
            fix: "Remove all the items, then insert them all, in one batch.")
        /// The destination is used as given, though the removal has made the list shorter.
        public static let unclamped: Bug = Bug(
            description: "unclamped", mistake: "the destination is not clamped after the removal",
            fix: "Clamp the destination to the count that is left after the removal.")
        /// An index from the time of the lift is used at the drop.
        public static let indexInLocalObject: Bug = Bug(
            description: "index-in-local-object", mistake: "an index from the time of the lift is used at the drop",
            fix: "Keep the item's identity in localObject, and look up its index at the drop.")
        /// A loaded item is inserted where it was dropped, and not where its placeholder is now.
        public static let commitAtDestination: Bug = Bug(
            description: "commit-at-destination", mistake: "an arrival is inserted at the drop's destination",
            fix: "Insert at the index path that commitInsertion hands to its block.")
        /// The view is told of a change that the model has not made.
        public static let modelNotUpdated: Bug = Bug(
            description: "model-not-updated", mistake: "the view is told of a change that the model has not made",
            fix: "Change the model inside the batch, and put the delete and the insert of a move in the same one.")
        /// The view is reloaded while it has placeholders.
        public static let reloadOnDrop: Bug = Bug(
            description: "reload-on-drop", mistake: "reloadData discards the placeholders of items that are loading",
            fix: "While placeholders are pending, change the view only by batch updates.")
        /// An item is judged when one of its loads has ended, though another may come later.
        public static let loadRace: Bug = Bug(
            description: "load-race", mistake: "an item is given up when its loads end in another order",
            fix: "Decide only when all of an item's loads have answered, whichever comes last.")
        /// A download that ends late is shown in a cell that now stands for another item.
        public static let reusedCell: Bug = Bug(
            description: "reused-cell", mistake: "a late download is shown in a cell that has been reused",
            fix: "When a download ends, check that the cell still wants that URL.")
    }
}
