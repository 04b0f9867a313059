/// The data of one dropped item on its way. It ends only when the simulator is told to deliver or fail it.
public struct Transfer: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// Counts from 1, and from 1 again once nothing is pending.
    public let number: Int

    /// Names the transfer with this number.
    public init(_ number: Int) {
        self.number = number
    }

    /// `p1`, `p2`, …, which is also the name of its placeholder.
    public var description: String { "p\(number)" }

    /// Orders by number, which is the order asked for.
    public static func < (left: Transfer, right: Transfer) -> Bool { left.number < right.number }
}

/// The transfers that have not ended.
final class PendingTransfers {
    struct Request {
        let type: Any.Type
        /// Is given the provider to load from, or the reason why there will be no data.
        let completion: (Result<ItemProvider, any Error>) throws -> Void
    }

    private var pending: [Transfer: (item: Drag.Item, requests: [Request])] = [:]
    private var lastNumber: Int = 0

    var isEmpty: Bool { pending.isEmpty }
    var all: [Transfer] { pending.keys.sorted() }

    func item(for transfer: Transfer) -> Drag.Item? { pending[transfer]?.item }

    func begin(for item: Drag.Item) -> Transfer {
        lastNumber = pending.isEmpty ? 1 : lastNumber + 1
        pending[Transfer(lastNumber)] = (item, [])
        return Transfer(lastNumber)
    }

    func add(_ request: Request, to transfer: Transfer) { pending[transfer]?.requests.append(request) }

    /// Runs every completion of a transfer, also after one has thrown, and then throws the first error.
    func end(_ transfer: Transfer, failingWith failure: (any Error)?) throws {
        guard let (item, requests) = pending.removeValue(forKey: transfer) else {
            throw DragDropError(.notFound, "\(transfer) is not loading")
        }
        let offered = item.itemProvider.representations
        func rank(_ request: Request) -> Int { offered.firstIndex { $0.type == request.type } ?? -1 }
        var firstError: (any Error)?
        for request in requests.sorted(by: { rank($0) < rank($1) }) {
            do {
                try request.completion(failure.map { .failure($0) } ?? .success(item.itemProvider))
            } catch {
                firstError = firstError ?? error
            }
        }
        if let firstError { throw firstError }
    }
}
