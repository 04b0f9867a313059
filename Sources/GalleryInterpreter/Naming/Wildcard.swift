import GalleryText

/// A name pattern: `*` is any run of characters and `?` any one. Letter case and Unicode form do not count.
struct Wildcard {
    private let pattern: [Character]

    init(_ pattern: String) {
        self.pattern = Array(pattern.folded)
    }

    func matches(_ name: String) -> Bool {
        let name = Array(name.folded)
        var (next, position) = (0, 0)
        // Going back only to the latest star is enough, and keeps the work within pattern times name.
        var star: (next: Int, position: Int)?
        while position < name.count {
            if next < pattern.count, pattern[next] == "*" {
                next += 1
                star = (next, position)
            } else if next < pattern.count, pattern[next] == "?" || pattern[next] == name[position] {
                (next, position) = (next + 1, position + 1)
            } else if let latest = star {
                (next, position) = (latest.next, latest.position + 1)
                star = (next, position)
            } else {
                return false
            }
        }
        return pattern[next...].allSatisfy { $0 == "*" }
    }
}
