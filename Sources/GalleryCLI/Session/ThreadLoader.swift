import GalleryApp
import GalleryImaging
import GalleryLanguage
import GalleryModel
import GallerySystem
import GalleryTerminal

/// Loads on worker threads. Their results come back through the same wait as the keyboard.
final class ThreadLoader: Loader {
    private let surroundings: Surroundings
    private let console: Console
    /// Where a `data:` image is written. Nil in scratch, where it stays in its URL.
    private let pastedFolder: String?
    private let mailbox: Mailbox<(ticket: Int, result: Result<Picture, LoadFailure>)>
    private var running: [Int: Cancellation] = [:]
    private var lastTicket: Int = 0

    init(in surroundings: Surroundings, console: Console, pastedFolder: String?) {
        self.surroundings = surroundings
        self.console = console
        self.pastedFolder = pastedFolder
        mailbox = Mailbox(ringing: surroundings.doorbell)
    }

    func start(_ link: Link) -> Int {
        lastTicket += 1
        let (ticket, cancellation, originals) = (lastTicket, Cancellation(), surroundings.originals)
        running[ticket] = cancellation
        surroundings.loadQueue.measure(link, cancellation: cancellation) { [mailbox, pastedFolder] measured in
            let result = Result { () throws(LoadFailure) in
                let ratio = try measured.get().aspectRatio
                guard case .data(let url) = link, let pastedFolder else {
                    return Picture(link: link, aspectRatio: ratio)
                }
                return Picture(link: try originals.keep(dataURL: url, in: pastedFolder), aspectRatio: ratio)
            }
            mailbox.post((ticket, result))
        }
        return ticket
    }

    func cancel(_ ticket: Int) { running.removeValue(forKey: ticket)?.cancel() }

    func collect() -> [(ticket: Int, result: Result<Picture, LoadFailure>)] {
        mailbox.collect().filter { running.removeValue(forKey: $0.ticket) != nil }
    }

    func wait() throws { try surroundings.waitForWorkers(console) }
}

extension Surroundings {
    /// Waits a little for a worker's news. It returns now and then without any, so that progress can be shown.
    func waitForWorkers(_ console: Console) throws(Failure) {
        guard !Signals.asksToStop else { throw .interrupted }
        let start = ContinuousClock.now
        doorbell.wait(limit: .milliseconds(100))
        // Output waits for a sync, so only a long wait is worth letting it out.
        if .now - start >= .milliseconds(50) { console.flush() }
    }
}
