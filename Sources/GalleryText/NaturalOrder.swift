/// A key that sorts names as a file manager does: `2` before `10`, and letter case only as a tie-break.
package struct NaturalOrder: Comparable, Sendable {
    private let key: [UInt8]

    package init(_ name: String) {
        var key: [UInt8] = []
        var rest = Array(name.lowercased().utf8)[...]
        while let byte = rest.first {
            let digits = rest.prefix { $0.isASCIIDigit }
            rest = rest.dropFirst(max(1, digits.count))
            if digits.isEmpty {
                key.append(byte)
            } else {
                // A number's length comes first, so that a longer one is a greater one.
                let number = digits.drop { $0 == UInt8(ascii: "0") }
                key += [UInt8(ascii: "0"), UInt8(clamping: number.count)] + number
            }
        }
        self.key = key + [0] + name.utf8
    }

    package static func < (left: NaturalOrder, right: NaturalOrder) -> Bool {
        left.key.lexicographicallyPrecedes(right.key)
    }
}

extension Sequence {
    /// The elements in natural order of their names. Those with the same name keep their order.
    package func sortedNaturally(by name: (Element) -> String) -> [Element] {
        let elements = Array(self)
        return naturalOrder(of: elements.map(name)).map { elements[$0] }
    }
}

/// The positions of the names, in order. It is not generic, since an unspecialized sort is many times slower.
private func naturalOrder(of names: [String]) -> [Int] {
    let keys = names.map(NaturalOrder.init)
    return keys.indices.sorted { keys[$0] < keys[$1] }
}
