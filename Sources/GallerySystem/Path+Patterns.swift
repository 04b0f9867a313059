import CSystem

extension Path {
    /// Whether a file's name fits a shell pattern. A hidden file fits only a pattern that starts with its dot.
    package static func name(_ name: String, fits pattern: String) -> Bool {
        fnmatch(pattern, name, FNM_PERIOD | FNM_NOESCAPE) == 0
    }
}
