/// What loading a picture tells, short of its pixels.
package struct Measurement: Equatable, Sendable {
    /// Width over height, as displayed.
    package var aspectRatio: Double
    /// Such as `JPEG`; `sample` for a sample.
    package var format: String
    /// The size as displayed, in pixels. Samples have none.
    package var width: Int?
    package var height: Int?
    package var byteCount: Int?
    /// When it was taken, as `2024-07-31 18:05:00` on the camera's clock. Such texts sort by time.
    package var taken: String?
    /// When its file was last modified, in the same form and local time.
    package var modified: String?

    package init(aspectRatio: Double, format: String) {
        self.aspectRatio = aspectRatio
        self.format = format
    }
}

/// Why a picture could not be loaded.
package struct LoadFailure: Error, Equatable, Sendable, CustomStringConvertible {
    /// The cause without the picture's name, such as `404 Not Found` or `a web page, not an image`.
    package let description: String

    package init(_ description: String) {
        self.description = description
    }

    package static let cancelled: LoadFailure = LoadFailure("cancelled")
}
