import GalleryModel
import GallerySystem

extension LoadFailure {
    static let cutShort: LoadFailure = LoadFailure("its header is cut short")
    static let damaged: LoadFailure = LoadFailure("its header is damaged")
    static let cameraRaw: LoadFailure = LoadFailure("a camera raw file; export it as JPEG first")

    /// Does some work on files. Its failure names no path, since whoever reports it names the picture.
    static func catching<Value>(_ work: () throws -> Value) throws(LoadFailure) -> Value {
        do {
            return try work()
        } catch {
            throw LoadFailure((error as? SystemError)?.reason ?? "\(error)")
        }
    }
}
