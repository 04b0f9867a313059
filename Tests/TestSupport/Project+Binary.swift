import GallerySystem

extension Project {
    /// The built `gallery` executable, which lies beside the test bundle.
    package static let binary: String = {
        let bundle = CommandLine.arguments.first { $0.contains(".xctest") } ?? CommandLine.arguments[0]
        let folders = Path.components(of: Path.absolute(bundle, from: Environment.workingDirectory))
        return "/" + (folders.dropLast().prefix { !$0.hasSuffix(".xctest") } + ["gallery"]).joined(separator: "/")
    }()
}
