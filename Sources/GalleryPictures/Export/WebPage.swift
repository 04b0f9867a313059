import GalleryImaging
import GalleryModel
import GallerySystem

/// A folder with a page that shows the gallery offline.
package enum WebPage {
    private static let largeEdge: Int = 2000
    private static let smallEdge: Int = 720

    /// One picture, encoded anew so that nothing of its file but the pixels is shared.
    private struct Copies {
        let size: Size
        let large: [UInt8]
        let small: [UInt8]
    }

    /// Writes into a folder that is new or empty, and returns the pictures that had to be left out.
    /// If it fails or is cancelled, it removes what it wrote.
    package static func write(
        _ gallery: Gallery, to folder: String, originals: Originals, cancellation: Cancellation,
        progress: (_ done: Int) -> Void
    ) throws(ExportFailure) -> [(name: String, reason: String)] {
        guard PictureLibraries().hasPixbuf() else { throw ExportFailure(NativeLibrary.pixbuf.message) }
        let thumbnails = Thumbnails(originals: originals, cacheFolder: nil)
        let images = gallery.images
        let pipeline = Pipeline(
            over: images.indices, downloads: images.contains(where: \.isOnTheWeb), cancellation: cancellation
        ) { index, cancellation in
            Result { () throws(PictureFailure) in
                let source = try thumbnails.open(images[index], cancellation: cancellation)
                let large = try thumbnails.bitmap(of: source, for: Size(square: largeEdge), cancellation: cancellation)
                let small = try large.filling(large.size.shrunk(toEdge: smallEdge))
                return Copies(
                    size: large.size, large: try large.encoded(as: .jpeg), small: try small.encoded(as: .jpeg))
            }
        }

        var output = Output(folder: folder)
        var entries: [PageTemplate.Entry] = []
        var leftOut: [(name: String, reason: String)] = []
        do throws(ExportFailure) {
            for (index, image) in images.enumerated() {
                switch pipeline.next() {
                case nil: throw .cancelled
                case .failure(let failure): leftOut.append((image.name, failure.reason))
                case .success(let copies):
                    let number = String(entries.count + 1)
                    let file =
                        String(repeating: "0", count: String(images.count).count - number.count) + number + ".jpg"
                    let entry = PageTemplate.Entry(
                        name: image.name, size: copies.size, large: "large/" + file, small: "small/" + file)
                    try output.write(copies.large, to: entry.large)
                    try output.write(copies.small, to: entry.small)
                    entries.append(entry)
                }
                progress(index + 1)
            }
            try output.write(Array(PageTemplate.html(title: gallery.name, entries: entries).utf8), to: "index.html")
        } catch {
            output.removeAll()
            throw error
        }
        return leftOut
    }
}

/// Writes new files under a folder, and remembers what it made.
private struct Output {
    let folder: String
    private var made: [String] = []

    init(folder: String) {
        self.folder = folder
    }

    mutating func write(_ bytes: [UInt8], to name: String) throws(ExportFailure) {
        let path = Path.join(folder, name)
        do {
            for parent in [folder, Path.parent(of: path)] where !Files.isDirectory(parent) {
                try Files.makeDirectories(parent)
                made.append(parent)
            }
            let file = try File(path, .createNew)
            made.append(path)
            try file.write(bytes)
        } catch {
            throw ExportFailure("cannot write \(error)")
        }
    }

    func removeAll() {
        for path in made.reversed() { try? Files.remove(path) }
    }
}
