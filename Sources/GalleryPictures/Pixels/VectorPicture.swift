import GalleryImaging
import GalleryModel

/// SVG, whose size only its renderer can tell.
package enum VectorPicture {
    package static func size(of original: Original) throws(LoadFailure) -> (width: Int, height: Int) {
        do {
            let size = try original.sizeByDecoding()
            return (size.width, size.height)
        } catch {
            throw LoadFailure(error.reason)
        }
    }
}
