import GalleryText

extension StyledText {
    var columns: Int { runs.reduce(0) { $0 + $1.text.printable.columns } }

    /// The line in rows of at most `width` columns, broken at blanks where it has them. Later rows keep its indent.
    func wrapped(to width: Int) -> [StyledText] {
        guard columns > width else { return [self] }
        var rest = runs.flatMap { run in run.text.printable.map { (character: $0, style: run.style) } }[...]
        let indent = min(rest.prefix { $0.character == " " }.count, width / 2)
        var rows: [StyledText] = []
        while !rest.isEmpty {
            let margin = rows.isEmpty ? 0 : indent
            var used = margin
            var piece = rest.prefix {
                used += $0.character.columns
                return used <= width
            }
            if piece.count < rest.count, rest[piece.endIndex].character != " ",
                let blank = piece.dropFirst(indent + 1).lastIndex(where: { $0.character == " " })
            {
                piece = piece[..<blank]
            }
            if piece.isEmpty { piece = rest.prefix(1) }
            var row = StyledText(String(repeating: " ", count: margin), .plain)
            for (character, style) in piece { row += StyledText(String(character), style) }
            rows.append(row)
            rest = rest[piece.endIndex...].drop { $0.character == " " }
        }
        return rows
    }
}

extension Collection<StyledText> {
    func wrapped(to width: Int) -> [StyledText] { flatMap { $0.wrapped(to: width) } }
}
