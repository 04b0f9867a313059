import GalleryInterpreter
import GalleryText

/// The prompt: where you are, and what is in your hand. For example `scratch:Demo [drag 2]> `.
enum PromptText {
    static func of(_ session: Session) -> StyledText {
        var prompt: StyledText = session.recorder == nil ? "" : "\("● ", .bad)"
        if session.libraries.lesson != nil {
            prompt += "\("lesson:", .warning)"
        } else if session.libraries.isInScratch {
            prompt += "\("scratch:", .warning)"
        }
        // The saved library is not opened just to be named: a script may be about to set it aside.
        let app = session.libraries.isInScratch ? try? session.libraries.app(for: .read).app : session.libraries.current
        guard let app else { return "\(prompt)> " }
        prompt += "\(app.library.openGallery.name.printable.clipped(toColumns: 32), .strong)"
        let phase = app.simulator.phase
        if phase != .idle {
            let count = phase == .transfer ? app.loads.count : app.simulator.stack.count
            prompt += " \("[\(phase.rawValue) \(count)]", .accent)"
        }
        return "\(prompt)> "
    }
}
