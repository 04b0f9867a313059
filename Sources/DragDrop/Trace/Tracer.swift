/// Writes the trace. Every call to a delegate goes through it, so the trace cannot differ from what happened.
final class Tracer {
    private(set) var calls: [Call] = []
    /// The call under way, to which actions belong.
    private var current: Int?

    var isInsideCall: Bool { current != nil }

    func restart() { calls.removeAll(keepingCapacity: true) }

    func record<Result>(
        _ call: consuming Call, answer: (Result) -> Call.Answer? = { _ in nil }, _ body: () throws -> Result
    ) rethrows -> Result {
        let index = calls.count
        let outer = current
        calls.append(call)
        current = index
        defer { current = outer }
        let result = try body()
        calls[index].givenAnswer = answer(result)
        return result
    }

    func note(_ action: Action) {
        if let current { calls[current].takenActions.append(action) }
    }
}
