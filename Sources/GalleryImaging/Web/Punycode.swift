/// The ASCII spelling of a host name's label (RFC 3492). libcurl's own conversion depends on the locale.
enum Punycode {
    private static let digits: [UInt8] = Array("abcdefghijklmnopqrstuvwxyz0123456789".utf8)

    static func encode(_ scalars: [UInt32]) -> String {
        var output = scalars.filter { $0 < 0x80 }.map { UInt8($0) }
        let asciiCount = output.count
        if asciiCount > 0 { output.append(UInt8(ascii: "-")) }
        var (previous, delta, bias, handled) = (0x80, 0, 72, asciiCount)
        for next in Set(scalars).filter({ $0 >= 0x80 }).sorted() {
            delta += (Int(next) - previous) * (handled + 1)
            for scalar in scalars where scalar <= next {
                guard scalar == next else {
                    delta += 1
                    continue
                }
                output += spelled(delta, bias: bias)
                handled += 1
                bias = adaptedBias(delta / (handled == asciiCount + 1 ? 700 : 2), count: handled)
                delta = 0
            }
            (previous, delta) = (Int(next) + 1, delta + 1)
        }
        return String(decoding: output, as: UTF8.self)
    }

    private static func spelled(_ number: Int, bias: Int) -> [UInt8] {
        var (rest, output): (Int, [UInt8]) = (number, [])
        while true {
            let threshold = min(max(36 * (output.count + 1) - bias, 1), 26)
            guard rest >= threshold else { return output + [digits[rest]] }
            output.append(digits[threshold + (rest - threshold) % (36 - threshold)])
            rest = (rest - threshold) / (36 - threshold)
        }
    }

    private static func adaptedBias(_ dampedDelta: Int, count: Int) -> Int {
        var (delta, bias) = (dampedDelta + dampedDelta / count, 0)
        while delta > 455 { (delta, bias) = (delta / 35, bias + 36) }
        return bias + 36 * delta / (delta + 38)
    }
}
