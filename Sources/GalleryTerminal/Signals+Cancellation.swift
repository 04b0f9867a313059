import GallerySystem

extension Signals {
    /// Whether Ctrl-C, or a signal to end, is waiting to be heeded.
    package static var asksToStop: Bool { isInterrupted || termination != nil }
}

extension Cancellation {
    /// One that a signal cancels.
    package static var bySignal: Cancellation { Cancellation { Signals.asksToStop } }
}
