import CSystem

extension Environment {
    /// Ends the process at once. Libraries' exit handlers are skipped, since a worker may still be inside one of them.
    package static func exit(_ status: Int32) -> Never { _exit(status) }
}
