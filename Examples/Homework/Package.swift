// swift-tools-version: 6.0
import PackageDescription

// HeadlessUIKit comes from the checkout around this folder. In a copy, set GALLERY_PATH or change the path here.
let gallery: String = Context.environment["GALLERY_PATH"] ?? "../.."

let package: Package = Package(
    name: "Homework",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "gallery", path: gallery)],
    targets: [
        .target(name: "Homework", dependencies: [.product(name: "HeadlessUIKit", package: "gallery")]),
        .testTarget(name: "HomeworkTests", dependencies: ["Homework"]),
    ],
    // As in a new Xcode project, and in the tutorials.
    swiftLanguageModes: [.v5]
)
