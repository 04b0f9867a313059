import GalleryModel

/// Pixels in memory: packed rows of premultiplied RGBA, from the top.
struct Bitmap: Equatable, Sendable {
    let size: Size
    private(set) var bytes: [UInt8]

    var width: Int { size.width }
    var height: Int { size.height }

    /// Makes a transparent one, and lets `fill` write its bytes.
    init(size: Size, fill: (UnsafeMutableBufferPointer<UInt8>) -> Void = { _ in }) {
        self.size = size
        bytes = [UInt8](repeating: 0, count: size.area * 4)
        bytes.withUnsafeMutableBufferPointer { fill($0) }
    }

    init?(size: Size, bytes: [UInt8]) {
        guard bytes.count == size.area * 4 else { return nil }
        self.size = size
        self.bytes = bytes
    }

    /// The pixel's colour over black.
    subscript(x: Int, y: Int) -> Color {
        let start = (y * width + x) * 4
        return Color(red: bytes[start], green: bytes[start + 1], blue: bytes[start + 2])
    }

    /// Packed RGB, over white.
    var rgbBytes: [UInt8] {
        var result = [UInt8](repeating: 0, count: size.area * 3)
        result.withUnsafeMutableBufferPointer { target in
            var pixel = 0
            while pixel < size.area {
                let clearness = ~bytes[pixel * 4 + 3]
                target[pixel * 3] = bytes[pixel * 4] &+ clearness
                target[pixel * 3 + 1] = bytes[pixel * 4 + 1] &+ clearness
                target[pixel * 3 + 2] = bytes[pixel * 4 + 2] &+ clearness
                pixel += 1
            }
        }
        return result
    }

    /// Lays `color` over a pixel. `opacity` is in 0...256.
    mutating func blend(_ color: Color, at pixel: Int, opacity: Int) {
        let (start, rest) = (pixel * 4, 256 - opacity)
        bytes[start] = UInt8((Int(bytes[start]) * rest + Int(color.red) * opacity) >> 8)
        bytes[start + 1] = UInt8((Int(bytes[start + 1]) * rest + Int(color.green) * opacity) >> 8)
        bytes[start + 2] = UInt8((Int(bytes[start + 2]) * rest + Int(color.blue) * opacity) >> 8)
        bytes[start + 3] = UInt8((Int(bytes[start + 3]) * rest + 255 * opacity) >> 8)
    }

    /// Lays `color` over every pixel.
    mutating func wash(with color: Color, opacity: Double) {
        let opacity = Int(opacity * 256)
        for pixel in 0..<size.area { blend(color, at: pixel, opacity: opacity) }
    }

    /// Copies `other` to where its top left corner is at `x`, `y`. What does not fit is left off.
    mutating func paste(_ other: Bitmap, x: Int, y: Int) {
        let count = min(other.width, width - x) * 4
        guard x >= 0, y >= 0, y < height, count > 0 else { return }
        for row in 0..<min(other.height, height - y) {
            let (target, source) = (((y + row) * width + x) * 4, row * other.width * 4)
            bytes.replaceSubrange(target..<target + count, with: other.bytes[source..<source + count])
        }
    }

    /// The picture made opaque, with `backdrop` showing where it was not.
    func flattened(over backdrop: (_ x: Int, _ y: Int) -> Color) -> Bitmap {
        var result = self
        var start = 0
        while start < bytes.count {
            defer { start += 4 }
            let clearness = 255 - Int(bytes[start + 3])
            guard clearness > 0 else { continue }
            let color = backdrop(start / 4 % width, start / 4 / width)
            result.bytes[start] = UInt8(clamping: Int(bytes[start]) + Int(color.red) * clearness / 255)
            result.bytes[start + 1] = UInt8(clamping: Int(bytes[start + 1]) + Int(color.green) * clearness / 255)
            result.bytes[start + 2] = UInt8(clamping: Int(bytes[start + 2]) + Int(color.blue) * clearness / 255)
            result.bytes[start + 3] = 255
        }
        return result
    }

    /// The picture upright, if it is stored in that EXIF orientation.
    func turnedUpright(from orientation: Int) -> Bitmap {
        guard (2...8).contains(orientation) else { return self }
        let transposes = orientation >= 5
        let readsRightToLeft = [2, 3, 7, 8].contains(orientation)
        let readsBottomToTop = [3, 4, 6, 7].contains(orientation)
        let upright = transposes ? Size(width: height, height: width) : size
        return Bitmap(size: upright) { target in
            let target = UnsafeMutableRawBufferPointer(target)
            bytes.withUnsafeBytes { source in
                for y in 0..<upright.height {
                    for x in 0..<upright.width {
                        let (across, down) = transposes ? (y, x) : (x, y)
                        let column = readsRightToLeft ? width - 1 - across : across
                        let row = readsBottomToTop ? height - 1 - down : down
                        let pixel = source.loadUnaligned(fromByteOffset: (row * width + column) * 4, as: UInt32.self)
                        target.storeBytes(of: pixel, toByteOffset: (y * upright.width + x) * 4, as: UInt32.self)
                    }
                }
            }
        }
    }
}
