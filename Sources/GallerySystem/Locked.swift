import CSystem

/// A value behind a plain pthread mutex, for locks that are taken thousands of times in a row.
///
/// On Linux `Mutex` spins, and then hands itself to the waiter with a context switch. Between a worker and the main
/// thread, that took a fifth of the time of adding 100,000 images.
final class Locked<Value: Sendable>: @unchecked Sendable {
    private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
    private var value: Value

    init(_ value: Value) {
        self.value = value
        pthread_mutex_init(mutex, nil)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        mutex.deallocate()
    }

    func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return body(&value)
    }
}
