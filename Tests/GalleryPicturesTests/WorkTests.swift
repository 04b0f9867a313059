import GalleryModel
import GallerySystem
import Testing

@testable import GalleryPictures

@Suite struct WorkTests {
    @Test func resultsComeInOrderAndWorkStaysNear() {
        let started = Mailbox<Int>()
        let pipeline = Pipeline(over: 5..<2000, downloads: true, cancellation: Cancellation()) { position, _ in
            started.post(position)
            return position
        }
        #expect((5..<50).compactMap { _ in pipeline.next() } == Array(5..<50))
        #expect(started.collect().count < 60 + Environment.processorCount)
    }

    @Test func theBudgetAdmitsWhatFitsOrIsAlone() {
        let (budget, impatient) = (MemoryBudget(bytes: 10), Cancellation { true })
        #expect([6, 4, 1].map { budget.take($0, cancellation: impatient) } == [true, true, false])
        budget.giveBack(10)
        #expect([99, 1].map { budget.take($0, cancellation: impatient) } == [true, false])
    }

    @Test func fillingCropsAndDoesNotSqueeze() {
        var wide = Bitmap(size: Size(width: 30, height: 10))
        wide.paste(Studio.quarters(size: Size(square: 10)), x: 10, y: 0)
        #expect(wide.filling(Size(square: 2)).quarters == Studio.card)
    }
}
