extension Doorbell {
    /// Like `wait`, for a caller that must know of a ring even when input came with it.
    package func waitForEvent(input: Int32, limit: Duration?) -> (hasRung: Bool, hasInput: Bool) {
        let ready = Descriptor.readable(among: [readEnd, input], within: limit ?? .seconds(3600))
        if ready.contains(readEnd) { wait(limit: .zero) }
        return (ready.contains(readEnd), ready.contains(input))
    }
}
