import GalleryLanguage

/// How some lines went, and so whether the next ones should run.
struct Outcome {
    /// The failure with the highest exit status.
    private(set) var failure: Failure?
    /// Whether `quit`, a signal or a closed pipe has ended the input.
    var hasQuit: Bool = false

    init(failure: Failure? = nil, hasQuit: Bool = false) {
        self.failure = failure
        self.hasQuit = hasQuit
    }

    var status: Int32 { failure?.code.exitStatus ?? 0 }

    /// Even a run that keeps going stops at a failure to save, or at Ctrl-C.
    func ends(keepingGoing: Bool) -> Bool {
        hasQuit || status >= (keepingGoing ? Failure.Code.storage.exitStatus : 1)
    }

    mutating func merge(_ later: Outcome) {
        if later.status > status { failure = later.failure }
        hasQuit = hasQuit || later.hasQuit
    }
}
