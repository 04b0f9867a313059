import CSystem

extension FileStatus {
    /// When the file was last modified, as `2024-07-31 18:05:00` in the user's time zone.
    package var modifiedInLocalTime: String? {
        var (seconds, parts) = (time_t(modified / 1_000_000_000), tm())
        guard localtime_r(&seconds, &parts) != nil else { return nil }
        return withUnsafeTemporaryAllocation(of: CChar.self, capacity: 32) { text in
            guard let start = text.baseAddress, strftime(start, text.count, "%F %T", &parts) > 0 else { return nil }
            return String(cString: start)
        }
    }
}
