import GalleryImaging
import GalleryPictures
import GallerySystem
import GalleryTerminal

/// What a run is started in, and the services on it. Each service is made when first needed.
final class Surroundings {
    let environment: Environment
    /// The working directory.
    let folder: String
    /// Rung by signals and by workers.
    let doorbell: Doorbell

    private(set) lazy var originals: Originals = Originals(
        cacheFolder: environment.cacheFolder, environment: environment, userAgent: "gallery/\(Program.version)",
        measureSVG: VectorPicture.size)
    private(set) lazy var loadQueue: LoadQueue = LoadQueue(originals: originals)
    private(set) lazy var thumbnails: Thumbnails = Thumbnails(
        originals: originals, cacheFolder: environment.cacheFolder)

    init(environment: Environment, folder: String, doorbell: Doorbell = Doorbell()) {
        self.environment = environment
        self.folder = folder
        self.doorbell = doorbell
    }
}

extension Signals {
    /// Whether Ctrl-C, or a signal to end, is waiting to be heeded.
    static var asksToStop: Bool { isInterrupted || termination != nil }
}

extension Cancellation {
    /// One that a signal cancels.
    static var bySignal: Cancellation { Cancellation { Signals.asksToStop } }
}
