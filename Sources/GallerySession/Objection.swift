import DragDrop

/// Why a target will not take the stack.
package enum Objection: Equatable, Sendable {
    case needsImage
    case needsImageAndURL
    case trashTakesOnlyOwnDrags
    case moveNotAllowed
    case phoneKeepsDrags
    case restricted
    case beganInAnotherApp
    case other(Drop.Refusal)
}
