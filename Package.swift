// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
    name: "gallery",
    platforms: [.macOS(.v15), .iOS(.v13)],
    products: [
        .library(name: "DragDrop", targets: ["DragDrop"]),
        .library(name: "HeadlessUIKit", targets: ["HeadlessUIKit"]),
        .executable(name: "gallery", targets: ["gallery"]),
    ],
    targets: [
        // The public library
        .target(name: "DragDrop"),
        .testTarget(name: "DragDropTests", dependencies: ["DragDrop", "TestSupport"]),

        // UIKit's spelling of it, which the program does not link, and the examples that its tests audit
        .target(name: "HeadlessUIKit", dependencies: ["DragDrop"]),
        .target(name: "ImageGalleryExample", dependencies: ["HeadlessUIKit"], path: "Examples/ImageGallery"),
        .target(name: "UIKitAdapterExample", dependencies: ["HeadlessUIKit"], path: "Examples/UIKitAdapter"),
        .target(name: "AlbumDropExample", dependencies: ["DragDrop"], path: "Examples/AlbumDrop/Sources/AlbumDrop"),
        .testTarget(
            name: "HeadlessUIKitTests",
            dependencies: ["AlbumDropExample", "ImageGalleryExample", "TestSupport", "UIKitAdapterExample", "gallery"]),
        .testTarget(
            name: "HeadlessUIKitSwift5Tests", dependencies: ["HeadlessUIKit"], swiftSettings: [.swiftLanguageMode(.v5)]),

        // Foundations
        .target(name: "CSystem"),
        .target(name: "CCurl", dependencies: ["CSystem"]),
        .target(name: "GalleryText"),
        .target(name: "GallerySystem", dependencies: ["CCurl", "CSystem", "GalleryText"]),
        .target(name: "GalleryModel", dependencies: ["GalleryText"]),
        .target(name: "TestSupport", dependencies: ["GalleryModel", "GallerySystem"], path: "Tests/TestSupport"),
        .testTarget(name: "GallerySystemTests", dependencies: ["GallerySystem", "GalleryText", "TestSupport"]),
        .testTarget(name: "GalleryModelTests", dependencies: ["GalleryModel", "TestSupport"]),

        // The app and its language
        .target(name: "GalleryApp", dependencies: ["DragDrop", "GalleryModel", "GalleryText"]),
        .target(name: "GalleryLanguage", dependencies: ["DragDrop", "GalleryModel", "GalleryText"]),
        .target(
            name: "GallerySession",
            dependencies: [
                "DragDrop", "GalleryApp", "GalleryLanguage", "GalleryModel", "GalleryStore", "GallerySystem",
                "GalleryText",
            ]),
        .target(name: "SessionSupport", dependencies: ["GalleryApp"], path: "Tests/SessionSupport"),
        .testTarget(name: "GalleryAppTests", dependencies: ["GalleryApp", "SessionSupport"]),
        .testTarget(name: "GallerySessionTests", dependencies: ["GallerySession", "SessionSupport"]),
        .testTarget(name: "GalleryLanguageTests", dependencies: ["GalleryLanguage", "TestSupport"]),

        // Saving
        .target(name: "GalleryStore", dependencies: ["GalleryModel", "GallerySystem", "GalleryText"]),
        .testTarget(name: "GalleryStoreTests", dependencies: ["GalleryStore", "TestSupport"]),

        // Pictures
        .target(name: "CPixbuf", dependencies: ["CSystem"]),
        .target(name: "CLcms", dependencies: ["CSystem"]),
        .target(name: "CZlib", dependencies: ["CSystem"]),
        .target(name: "CChafa", dependencies: ["CSystem"]),
        .target(
            name: "GalleryImaging", dependencies: ["CZlib", "GalleryModel", "GallerySystem", "GalleryText"]),
        .target(
            name: "GalleryPictures",
            dependencies: [
                "CChafa", "CLcms", "CPixbuf", "GalleryImaging", "GalleryModel", "GallerySystem", "GalleryText",
            ],
            resources: ["html", "css", "js"].map { .embedInCode("Export/Page/page.\($0)") }),
        .testTarget(name: "GalleryImagingTests", dependencies: ["GalleryImaging", "TestSupport"]),
        .testTarget(name: "GalleryPicturesTests", dependencies: ["GalleryPictures", "TestSupport"]),

        // The terminal
        .systemLibrary(name: "CEdit", providers: [.apt(["libedit-dev"])]),
        .target(name: "CTerminal", dependencies: ["CEdit"]),
        .target(name: "GalleryTerminal", dependencies: ["CTerminal", "GallerySystem", "GalleryText"]),
        .testTarget(name: "GalleryTerminalTests", dependencies: ["GalleryTerminal", "TestSupport"]),

        // Around a session: its files, its output, and what drives it
        .target(name: "GalleryHost", dependencies: ["GalleryImaging", "GalleryPictures", "GallerySession"]),
        .target(
            name: "GalleryRender", dependencies: ["GalleryPictures", "GallerySession", "GalleryTerminal"],
            resources: [.embedInCode("Teaching/excerpts.txt")]),
        .target(
            name: "GalleryScripts", dependencies: ["GalleryHost", "GalleryRender"],
            resources: [.embedInCode("Lessons/course.gal")]),

        // The board
        .target(name: "GalleryBoard", dependencies: ["GalleryPictures", "GallerySession", "GalleryTerminal"]),
        .testTarget(name: "GalleryBoardTests", dependencies: ["GalleryBoard", "TestSupport"]),
        .target(
            name: "GalleryReplay", dependencies: ["GalleryScripts"],
            resources: [
                .embedInCode("Page/replay.html"), .embedInCode("Page/replay.css"), .embedInCode("Page/replay.js"),
            ]),

        // The program
        .target(name: "GalleryCLI", dependencies: ["GalleryBoard", "GalleryReplay", "GalleryScripts"]),
        .executableTarget(name: "gallery", dependencies: ["GalleryCLI"]),
        .testTarget(name: "GalleryCLITests", dependencies: ["GalleryCLI", "TestSupport"]),
        .testTarget(name: "EndToEndTests", dependencies: ["gallery", "TestSupport"]),
    ]
)
