extension String {
    /// The text in single quotes, as sh, zsh and fish all read them.
    package var shellQuoted: String {
        "'" + unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
    }

    /// The text as one word for a shell, quoted only if it has to be, for the commands that messages suggest.
    package var shellWord: String {
        utf8.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || "/._-".utf8.contains($0) } ? self : shellQuoted
    }
}
