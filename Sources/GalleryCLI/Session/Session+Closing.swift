import GalleryApp
import GalleryInterpreter
import GalleryLanguage
import GalleryTerminal

extension Session {
    /// Gets the app in front ready to be set aside. A lesson's can be left in any state.
    func leaveApp(toRun command: String) throws {
        guard let app = libraries.current, app.simulator.phase != .idle else { return }
        guard app !== libraries.lesson else { return }
        try app.requireFreeHands(toRun: command)
        try Interpreter(app: app, host: host, narrator: narrator(following: app)).transfers.windUp()
    }

    /// Ends what the input left open in the app in front: a drag, and loads.
    func windUp() -> Outcome {
        guard let app = libraries.current, app.simulator.phase != .idle else { return Outcome() }
        if Signals.asksToStop || console.writeError != nil {
            app.loads.cancelAll()
            return Outcome()
        }
        // A lesson may well end with the finger down.
        guard app !== libraries.lesson else { return Outcome() }
        return runUnasked { try $0.transfers.windUp() }
    }

    /// The end of the run: everything is wound up and saved.
    func close() -> Outcome {
        var outcome = windUp()
        stopRecording()
        console.flush()
        do {
            if let unsaved = console.takeUnconfirmed() { throw unsaved }
            try libraries.save()
        } catch {
            outcome.merge(report(Failure(error), at: nil))
        }
        tellStoreNotices()
        return outcome
    }
}
