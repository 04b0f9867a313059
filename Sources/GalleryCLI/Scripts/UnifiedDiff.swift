import GalleryInterpreter

/// The differences between two texts, as `diff -u` shows them.
enum UnifiedDiff {
    private static let context: Int = 3

    static func lines(from old: [String], to new: [String], name: String) -> [StyledText] {
        let rows = rows(from: old, to: new)
        var hunks: [Range<Int>] = []
        for index in rows.indices where rows[index].sign != " " {
            let around = max(0, index - context)..<min(rows.count, index + context + 1)
            if let last = hunks.last, last.upperBound >= around.lowerBound {
                hunks[hunks.count - 1] = last.lowerBound..<around.upperBound
            } else {
                hunks.append(around)
            }
        }
        guard !hunks.isEmpty else { return [] }
        var lines: [StyledText] = ["\("--- " + name, .strong)", "\("+++ " + name + " (as it runs)", .strong)"]
        for hunk in hunks {
            let (before, inside) = (rows[..<hunk.lowerBound], rows[hunk])
            func range(leavingOut sign: String) -> String {
                "\(before.count { $0.sign != sign } + 1),\(inside.count { $0.sign != sign })"
            }
            lines.append("\("@@ -\(range(leavingOut: "+")) +\(range(leavingOut: "-")) @@", .accent)")
            lines += inside.map { "\($0.sign + $0.text, $0.sign == "-" ? .bad : $0.sign == "+" ? .good : .plain)" }
        }
        return lines
    }

    private static func rows(from old: [String], to new: [String]) -> [(sign: String, text: String)] {
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var rows: [(sign: String, text: String)] = []
        var (oldIndex, newIndex) = (0, 0)
        while oldIndex < old.count || newIndex < new.count {
            let sign = removed.contains(oldIndex) ? "-" : inserted.contains(newIndex) ? "+" : " "
            rows.append((sign, sign == "+" ? new[newIndex] : old[oldIndex]))
            if sign != "+" { oldIndex += 1 }
            if sign != "-" { newIndex += 1 }
        }
        return rows
    }
}
