import HeadlessUIKit

/// One picture of a gallery. Its `id` tells two copies of the same picture apart.
struct GalleryImage: Identifiable, Equatable {
    let id: UUID = UUID()
    let url: URL
    let aspectRatio: Double

    init(url: URL, aspectRatio: Double) {
        self.url = url
        self.aspectRatio = aspectRatio
    }

    /// Nil unless both have loaded. The picture gives only its shape.
    init?(url: URL?, picture: UIImage?) {
        guard let url, let picture else { return nil }
        self.init(url: url, aspectRatio: picture.size.width / picture.size.height)
    }

    var name: String { url.lastPathComponent }

    /// The same picture, as an image of its own.
    func copy() -> GalleryImage { GalleryImage(url: url, aspectRatio: aspectRatio) }

    /// What another app can ask for.
    func itemProvider(with picture: UIImage?) -> NSItemProvider {
        let provider = NSItemProvider(object: url as NSURL)
        if let picture { provider.registerObject(picture, visibility: .all) }
        provider.suggestedName = name
        return provider
    }
}

/// Downloads a picture, and answers on the main queue.
typealias Fetch = @MainActor (URL, @escaping @MainActor (UIImage?) -> Void) -> Void

extension NSItemProvider {
    var offersImageAndURL: Bool { canLoadObject(ofClass: UIImage.self) && canLoadObject(ofClass: NSURL.self) }

    /// A provider may answer on any queue, and views belong to the main one.
    func loadURL(completion: @escaping @MainActor (URL?) -> Void) {
        _ = loadObject(ofClass: URL.self) { url, _ in
            DispatchQueue.main.async { completion(url) }
        }
    }

    func loadPicture(completion: @escaping @MainActor (UIImage?) -> Void) {
        loadObject(ofClass: UIImage.self) { object, _ in
            let picture = object as? UIImage
            DispatchQueue.main.async { completion(picture) }
        }
    }
}
