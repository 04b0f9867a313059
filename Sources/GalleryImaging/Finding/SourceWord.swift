/// One word of a command that names a source or a path.
package struct SourceWord: Equatable, Sendable {
    /// With its quotes and escapes resolved.
    package let text: String
    /// As typed, which is how a Windows path keeps its backslashes.
    package let raw: String
    /// Whether any part was quoted or escaped. Such a word is never a glob.
    package let isQuoted: Bool

    package init(text: String, raw: String, isQuoted: Bool) {
        self.text = text
        self.raw = raw
        self.isQuoted = isQuoted
    }

    /// Some text taken letter for letter.
    init(literal text: String) {
        self.init(text: text, raw: text, isQuoted: true)
    }
}
