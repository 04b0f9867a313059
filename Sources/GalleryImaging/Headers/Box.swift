import GalleryModel

/// A named part of an ISO base media file, the container of HEIF and AVIF.
struct Box {
    let type: String
    let body: Bytes

    /// The boxes that stand side by side in `bytes`, as far as they are whole enough to read.
    static func all(in bytes: Bytes) -> some Sequence<Box> {
        sequence(state: bytes) { rest in try? Box(takenFrom: &rest) }
    }

    static func first(_ type: String, in bytes: Bytes) throws(LoadFailure) -> Bytes {
        guard let box = all(in: bytes).first(where: { $0.type == type }) else { throw .damaged }
        return box.body
    }

    private init(takenFrom rest: inout Bytes) throws(LoadFailure) {
        type = try rest.code(at: 4)
        let (headerSize, size): (Int, Int)
        switch try rest.number(at: 0, size: 4) {
        case 0: (headerSize, size) = (8, rest.count)
        case 1: (headerSize, size) = (16, try rest.number(at: 8, size: 8))
        case let stated: (headerSize, size) = (8, stated)
        }
        body = try rest.part(at: headerSize, length: size - headerSize)
        rest = try rest.part(at: headerSize + body.count)
    }
}
