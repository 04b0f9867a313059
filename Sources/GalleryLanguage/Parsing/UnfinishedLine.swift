/// A line up to the cursor: the word being typed, and what that word could be.
package struct UnfinishedLine {
    /// The word so far, with quotes and escapes resolved.
    package let prefix: String
    /// The same as typed. Completion replaces it.
    package let typed: String
    package let continuations: [Continuation]

    package init(_ text: String) {
        let bytes = Array(text.utf8)
        var lexer = Lexer(bytes)
        var words: [Word] = []
        while let token = lexer.next() {
            if case .word(let word) = token { words.append(word) } else { words = [] }
        }
        var before = Parser.removingBang(from: words[...]).words
        let partial = before.last?.span.upperBound == bytes.count ? before.popLast() : nil
        (prefix, typed) = (partial?.text ?? "", partial?.raw ?? "")

        guard let name = before.first else {
            continuations = [partial?.startsLikeSource == true ? .source : .command]
            return
        }
        let entry = name.keyword.flatMap(CommandTable.entry)
        var arguments = Arguments(entry == nil ? before : before.dropFirst(), after: name, in: bytes)
        if let parse = entry?.parse ?? (name.startsLikeSource ? CommandTable.entry(named: "add")?.parse : nil) {
            _ = try? parse(&arguments)
        }
        continuations = arguments.continuations
    }
}
