import GallerySystem
import GalleryTerminal

/// Standard output and standard error, held back until what they confirm is safely on disk.
final class Console {
    enum Stream {
        case output, error
    }

    /// Called before anything goes out. If it throws, what is waiting is no longer true and is dropped.
    var confirm: () throws -> Void = {}
    /// Why a write failed. Nothing more is written after that, and the run should end.
    private(set) var writeError: SystemError?

    let isCapturing: Bool
    private var waiting: [(stream: Stream, bytes: [UInt8])] = []
    private var waitingCount: Int = 0
    private var captured: [UInt8] = []
    private var unconfirmed: (any Error)?
    private var showsProgress: Bool = false
    private lazy var terminals: (output: Bool, error: Bool) =
        isCapturing ? (false, false) : (StandardStream.output.isTerminal, StandardStream.error.isTerminal)

    /// One that is `capturing` writes nowhere, and keeps both streams together for `takeCaptured()`.
    init(capturing: Bool = false) {
        isCapturing = capturing
    }

    func isTerminal(_ stream: Stream) -> Bool { stream == .output ? terminals.output : terminals.error }

    func write(_ text: String, to stream: Stream) { write(text.utf8, to: stream) }

    func write(_ bytes: some Collection<UInt8>, to stream: Stream) {
        if waiting.last?.stream != stream { waiting.append((stream, [])) }
        waiting[waiting.count - 1].bytes.append(contentsOf: bytes)
        waitingCount += bytes.count
        if waitingCount >= 1 << 16 { flush() }
    }

    /// Makes sure of what is waiting, without writing it yet.
    func settle() {
        do { try confirm() } catch { (unconfirmed, waiting, waitingCount) = (error, [], 0) }
    }

    func flush() {
        guard !waiting.isEmpty else { return }
        settle()
        clearProgress()
        for (stream, bytes) in waiting where unconfirmed == nil { send(bytes, to: stream) }
        (waiting, waitingCount) = ([], 0)
    }

    /// The error of a `confirm` that failed since the last call. All that was said since then is dropped too.
    func takeUnconfirmed() -> (any Error)? {
        if unconfirmed != nil { (waiting, waitingCount) = ([], 0) }
        return unconfirmed.take()
    }

    func takeCaptured() -> String {
        flush()
        defer { captured = [] }
        return String(decoding: captured, as: UTF8.self)
    }

    /// Shows a line that the next output replaces. Only a terminal gets it.
    func showProgress(_ text: String) {
        guard terminals.error else { return }
        flush()
        send(Array("\r\(text)\u{1B}[K".utf8), to: .error)
        showsProgress = true
    }

    func clearProgress() {
        if showsProgress { send(Array("\r\u{1B}[K".utf8), to: .error) }
        showsProgress = false
    }

    private func send(_ bytes: [UInt8], to stream: Stream) {
        guard !isCapturing else { return captured += bytes }
        guard stream == .output else { return (try? StandardStream.error.write(bytes)) ?? () }
        guard writeError == nil else { return }
        do { try StandardStream.output.write(bytes) } catch { writeError = error }
    }
}
