import GalleryModel

/// Borrowed rows of RGB or premultiplied RGBA, to be scaled into a bitmap.
struct PixelRows {
    let bytes: UnsafeBufferPointer<UInt8>
    let size: Size
    let channels: Int
    let stride: Int

    /// Averages areas when it shrinks, and interpolates when it enlarges.
    /// With `cropping` the shape is kept, and what sticks out at two sides is cut off.
    func scaled(to target: Size, cropping: Bool = false) -> Bitmap {
        let across = Double(size.width) / Double(target.width)
        let down = Double(size.height) / Double(target.height)
        let columns = Tap.taps(from: size.width, to: target.width, step: cropping ? min(across, down) : across)
        let rows = Tap.taps(from: size.height, to: target.height, step: cropping ? min(across, down) : down)
        let line = UnsafeMutableBufferPointer<Float>.allocate(capacity: size.width * channels)
        defer { line.deallocate() }
        return Bitmap(size: target) { output in
            for (y, row) in rows.enumerated() {
                line.initialize(repeating: 0)
                for (offset, weight) in row.weights.enumerated() { add(row: row.first + offset, weight, to: line) }
                for (x, column) in columns.enumerated() {
                    store(column, of: line, in: output, at: (y * target.width + x) * 4)
                }
            }
        }
    }

    private func add(row: Int, _ weight: Float, to line: UnsafeMutableBufferPointer<Float>) {
        guard let source = bytes.baseAddress?.advanced(by: row * stride), let sums = line.baseAddress else { return }
        let count = line.count
        var index = 0
        while index < count {
            sums[index] += Float(source[index]) * weight
            index &+= 1
        }
    }

    private func store(
        _ tap: Tap, of line: UnsafeMutableBufferPointer<Float>, in output: UnsafeMutableBufferPointer<UInt8>,
        at start: Int
    ) {
        var (red, green, blue, alpha): (Float, Float, Float, Float) = (0.5, 0.5, 0.5, 0.5)
        var index = 0
        while index < tap.weights.count {
            let (weight, source) = (tap.weights[index], (tap.first + index) * channels)
            red += line[source] * weight
            green += line[source + 1] * weight
            blue += line[source + 2] * weight
            alpha += (channels == 4 ? line[source + 3] : 255) * weight
            index += 1
        }
        output[start] = UInt8(min(red, 255))
        output[start + 1] = UInt8(min(green, 255))
        output[start + 2] = UInt8(min(blue, 255))
        output[start + 3] = UInt8(min(alpha, 255))
    }
}

/// The run of source pixels that one target pixel covers along an axis, and the share of each.
private struct Tap {
    let first: Int
    let weights: [Float]

    /// `step` is how many source pixels make one target pixel. The middles of the two are aligned.
    static func taps(from source: Int, to target: Int, step: Double) -> [Tap] {
        let reach = max(step, 1) / 2
        return (0..<target).map { index in
            let middle = Double(source) / 2 + (Double(index) + 0.5 - Double(target) / 2) * step
            let (low, high) = (max(0, middle - reach), min(Double(source), middle + reach))
            let weights = (Int(low)..<Int(high.rounded(.up))).map { pixel in
                Float((min(high, Double(pixel + 1)) - max(low, Double(pixel))) / (high - low))
            }
            return Tap(first: Int(low), weights: weights)
        }
    }
}

extension Bitmap {
    /// The picture at exactly that size, undistorted: what does not fit the shape is cut off.
    func filling(_ target: Size) -> Bitmap {
        guard target != size else { return self }
        return bytes.withUnsafeBufferPointer {
            PixelRows(bytes: $0, size: size, channels: 4, stride: width * 4).scaled(to: target, cropping: true)
        }
    }
}

extension Size {
    init(square edge: Int) {
        self.init(width: edge, height: edge)
    }

    var longestEdge: Int { max(width, height) }

    /// The same shape with no side longer than `edge`. It never grows.
    func shrunk(toEdge edge: Int) -> Size {
        longestEdge <= edge ? self : Size(square: edge).fitting(aspectRatio: aspectRatio)
    }
}
