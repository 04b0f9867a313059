import HeadlessUIKit
import Testing

@testable import Homework

@MainActor
func playlist(_ songs: [String]) -> PlaylistController {
    let controller = PlaylistController()
    controller.songs = songs
    return controller
}

@MainActor @Suite(.serialized)
struct HomeworkTests {
    let driver = DragDriver()
    let controller = playlist(["A", "B", "C", "D"])

    var view: UICollectionView { controller.collectionView }

    @Test func step1_aSongMoves() async throws {
        try await driver.lift(at: 0, in: view)
        try await driver.hover(.at(2), over: view)
        try await driver.drop()
        #expect(controller.songs == ["B", "C", "A", "D"])
    }

    @Test func step2_severalSongsLandTogether() async throws {
        try await driver.lift(at: 2, in: view)
        try await driver.tapAdd(at: 0, in: view)
        try await driver.hover(.at(1), over: view)
        try await driver.drop()
        #expect(controller.songs == ["B", "C", "A", "D"])
    }

    @Test func step3_textFromAnotherAppWaitsInAPlaceholder() async throws {
        try await dropText("X")
        #expect(view.hasUncommittedUpdates, "There should be a placeholder while X loads.")
        try await driver.deliverAll()
        #expect(controller.songs == ["A", "X", "B", "C", "D"])
    }

    @Test func step4_aFailedLoadLeavesNothing() async throws {
        try await dropText("X")
        try await driver.fail(#require(driver.pendingLoads.first, "The drop should ask for the text."))
        #expect(!view.hasUncommittedUpdates, "The placeholder should be deleted.")
        #expect(controller.songs == ["A", "B", "C", "D"])
    }

    @Test func step5_everySmallDragGoesRight() async throws {
        let summary = try await Audit(make: playlist, read: \.songs).run()
        #expect(summary.warnings == [])
    }

    private func dropText(_ text: String) async throws {
        try await driver.beginDrag(fromAnotherApp: [NSItemProvider(object: text as NSString)])
        try await driver.hover(.at(1), over: view)
        try await driver.drop()
    }
}
