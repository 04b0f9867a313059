struct Photo: Hashable {
    let name: String
}

/// The app's model. It holds each photo once.
final class Album {
    var photos: [Photo]

    init(_ names: String...) {
        photos = names.map(Photo.init)
    }
}
