import GalleryText

/// The differences between two texts, as `diff -u` shows them. It is built a block at a time.
struct UnifiedDiff {
    private static let context: Int = 3
    /// Lining two blocks up takes time by the square of their size, so larger ones are shown as wholly replaced.
    private static let largestAligned: Int = 2_000

    private var rows: [(sign: String, text: String)] = []

    var isEmpty: Bool { rows.allSatisfy { $0.sign == " " } }

    mutating func append(_ old: [String], becoming new: [String]) {
        guard old == new || old.count + new.count <= UnifiedDiff.largestAligned else {
            return rows += old.map { ("-", $0) } + new.map { ("+", $0) }
        }
        var removed: Set<Int> = []
        var inserted: Set<Int> = []
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var oldIndex = 0
        var newIndex = 0
        while oldIndex < old.count || newIndex < new.count {
            let sign = removed.contains(oldIndex) ? "-" : inserted.contains(newIndex) ? "+" : " "
            rows.append((sign, sign == "+" ? new[newIndex] : old[oldIndex]))
            if sign != "+" { oldIndex += 1 }
            if sign != "-" { newIndex += 1 }
        }
    }

    func lines(name: String) -> [StyledText] {
        guard !isEmpty else { return [] }
        var lines: [StyledText] = ["\("--- " + name, .strong)", "\("+++ " + name + " (as it runs)", .strong)"]
        // How far each text's line numbers have fallen behind those of the rows.
        var added = 0
        var removed = 0
        for hunk in hunks {
            let plus = rows[hunk].count { $0.sign == "+" }
            let minus = rows[hunk].count { $0.sign == "-" }
            let old = "\(hunk.lowerBound - added + 1),\(hunk.count - plus)"
            lines.append("\("@@ -\(old) +\(hunk.lowerBound - removed + 1),\(hunk.count - minus) @@", .accent)")
            lines += rows[hunk].map { "\($0.sign + $0.text, $0.sign == "-" ? .bad : $0.sign == "+" ? .good : .plain)" }
            added += plus
            removed += minus
        }
        return lines
    }

    private var hunks: [Range<Int>] {
        var hunks: [Range<Int>] = []
        for index in rows.indices where rows[index].sign != " " {
            let around = max(0, index - UnifiedDiff.context)..<min(rows.count, index + UnifiedDiff.context + 1)
            if let last = hunks.last, last.upperBound >= around.lowerBound {
                hunks[hunks.count - 1] = last.lowerBound..<around.upperBound
            } else {
                hunks.append(around)
            }
        }
        return hunks
    }
}
