import HeadlessUIKit

/// `load-race`: decides as soon as the URL has loaded, trusting that the picture has too.
final class LoadRace: GalleryController {
    override func loadImage(from provider: NSItemProvider, completion: @escaping @MainActor (GalleryImage?) -> Void) {
        var url: URL?
        var picture: UIImage?
        provider.loadURL {
            url = $0
            completion(GalleryImage(url: url, picture: picture))
        }
        provider.loadPicture {
            picture = $0
        }
    }
}
