import GalleryModel

/// Loads pictures somewhere else, and hands back the results on the caller's thread.
package protocol Loader: AnyObject {
    /// Starts a load, and returns its ticket.
    func start(_ link: Link) -> Int

    /// Gives up a load. Its result is never reported.
    func cancel(_ ticket: Int)

    /// The loads that have ended since the last call. It does not wait.
    func collect() -> [(ticket: Int, result: Result<Picture, LoadFailure>)]

    /// Waits until there may be more to collect. Throws if the user interrupts.
    func wait() throws
}
