// swift-tools-version: 6.0
import PackageDescription

// DragDrop comes from the checkout around this folder, or else from the git URL in DRAGDROP_URL.
let url: String? = Context.environment["DRAGDROP_URL"]
let dependency: Package.Dependency =
    url.map { .package(url: $0, branch: "main") } ?? .package(name: "gallery", path: "../..")

// SwiftPM knows a git dependency by the last part of its URL, whatever its manifest calls it.
let lastPart: Substring = url?.split(separator: "/").last ?? "gallery"
let identity: String = String(lastPart.hasSuffix(".git") ? lastPart.dropLast(4) : lastPart)

let package: Package = Package(
    name: "AlbumDrop",
    platforms: [.macOS(.v15), .iOS(.v13)],
    dependencies: [dependency],
    targets: [
        .target(name: "AlbumDrop", dependencies: [.product(name: "DragDrop", package: identity)]),
        .testTarget(name: "AlbumDropTests", dependencies: ["AlbumDrop"]),
    ]
)
