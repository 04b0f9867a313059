import GalleryLanguage

/// The failure of a sourced file, on its way out through `source`.
struct Relayed: Error {
    let failure: Failure
}

extension Session {
    /// Reports a file's faults where they are, and returns the error of the command that named the file.
    func relay(_ faults: Script.Faults, of name: String, at span: Span) -> any Error {
        var outcome = Outcome()
        if faults.faults.count == 1, case (var failure, nil) = faults.faults[0] {
            failure.span = span
            return failure
        }
        for (failure, place) in faults.faults { outcome.merge(report(failure, at: place)) }
        return Relayed(failure: Failure(outcome.failure?.code ?? .syntax, "nothing in \(name) was run", at: span))
    }
}
