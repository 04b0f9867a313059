import GalleryRender
import GallerySystem
import GalleryText

/// What happens in a lesson.
enum LessonEvent {
    case listed([Lesson], solved: Set<String>)
    /// It is the lesson at `index` of `count`.
    case started(Lesson, index: Int, count: Int)
    /// `number` counts from 1, and is 0 for a lesson with no hints.
    case hint(Lesson, number: Int)
    case solution(Lesson)
    /// A command put images in place without a gesture.
    case spoiled(Lesson)
    case reached(stage: Int, of: Lesson)
    case solved(Lesson, unaided: Bool, isLast: Bool)
    case progressNotSaved(SystemError)
    case left
}

extension LessonEvent: Report {
    func write(on page: Page) {
        switch self {
        case .listed(let lessons, let solved):
            page.table(
                lessons.enumerated().map { index, lesson in
                    [
                        "\(solved.contains(lesson.name) ? "✓" : " ", .good) \(index < 9 ? " " : "")\(index + 1)",
                        "\(lesson.name, .strong)", "\(lesson.title)",
                    ]
                })
            page.say("\("`learn next` starts the first unsolved one; `learn 3` or `learn NAME` any other.", .dim)")
        case .started(let lesson, let index, let count):
            page.say("\(count > 1 ? "Lesson \(index + 1) of \(count): " : "", .accent)\(lesson.title, .strong)")
            for paragraph in lesson.text {
                page.say("")
                page.paragraph(paragraph)
            }
            page.say("")
            page.say("\("`learn hint` helps, `learn \(lesson.name)` starts again, and `learn off` leaves.", .dim)")
        case .hint(let lesson, let number):
            if let hint = lesson.hints.prefix(number).last {
                page.paragraph("Hint \(number) of \(lesson.hints.count): \(hint)")
            }
            page.say(
                "\("After a wrong turn, `learn \(lesson.name)` starts again. `learn solution` shows a way.", .dim)")
        case .solution(let lesson):
            page.say("From the start of the lesson:")
            for (line, _) in lesson.solution {
                for statement in line.statements { page.say("  \(line.text(of: statement.span), .strong)") }
            }
        case .spoiled(let lesson):
            page.notice("that was no gesture, so it cannot solve the lesson; `learn \(lesson.name)` starts again")
        case .reached(let stage, let lesson):
            page.say("\("✓ part \(stage) of \(lesson.goals.count)", .good)")
        case .solved(let lesson, let unaided, let isLast):
            page.say("")
            page.say(
                unaided
                    ? "\("✓ Solved: \(lesson.title)", .good)"
                    : "\("✓ That is the solution.", .good) It counts once you find it unaided.")
            for paragraph in lesson.closing { page.paragraph(paragraph) }
            page.say(
                "\(isLast ? "That was the last lesson. `learn off` leaves it." : "`learn next` goes on, and `learn off` leaves.", .dim)"
            )
        case .progressNotSaved(let error):
            page.warn("your progress could not be saved: \(error)")
        case .left:
            page.say("left the lesson")
        }
    }

    var facts: JSON? {
        switch self {
        case .listed(let lessons, let solved):
            let entries = lessons.map {
                JSON(["name": .string($0.name), "title": .string($0.title), "solved": .bool(solved.contains($0.name))])
            }
            return JSON(["lessons": .array(entries)])
        case .started(let lesson, _, _):
            return JSON(["lesson": JSON(["name": .string(lesson.name), "solved": .bool(false)])])
        case .solved(let lesson, let unaided, _):
            return JSON(["lesson": JSON(["name": .string(lesson.name), "solved": .bool(unaided)])])
        case .solution(let lesson):
            return JSON(["solution": .strings(lesson.solution.map(\.line.text))])
        case .hint, .spoiled, .reached, .progressNotSaved, .left:
            return nil
        }
    }
}
