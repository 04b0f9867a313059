/// Why an export produced nothing.
package struct ExportFailure: Error, Equatable {
    package let message: String
    package let wasCancelled: Bool

    static let cancelled: ExportFailure = ExportFailure("cancelled", wasCancelled: true)

    init(_ message: String, wasCancelled: Bool = false) {
        self.message = message
        self.wasCancelled = wasCancelled
    }
}
