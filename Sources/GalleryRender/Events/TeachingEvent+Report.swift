import GalleryModel
import GallerySession
import GalleryText

extension TeachingEvent: Report {
    package func write(on page: Page) {
        switch self {
        case .explained(let review):
            for (heading, text) in Explanation(of: review).paragraphs { page.paragraph(text, under: heading) }
        case .bugs(let current):
            page.table(
                Bug.allCases.map { ["\($0 == current ? "▸" : " ", .accent) \($0.rawValue, .strong)", "\($0.mistake)"] })
        case .bugChosen(let bug):
            page.say(bug.map { "now the delegate \($0.mistake)" } ?? "the delegates are right again")
        case .settings(let settings):
            page.table(Settings.Name.allCases.map { ["\($0.rawValue)", "\(settings[$0], .strong)"] })
        case .switchedToPhone:
            page.notice("on this iPhone dragging is off until `set drag-enabled on`, and stays inside the app")
        }
    }

    package var facts: JSON? {
        switch self {
        case .explained(let review):
            JSON([
                "explanation": .array(
                    Explanation(of: review).paragraphs.map { JSON(["topic": .string($0), "text": .string($1)]) })
            ])
        case .bugs(let current):
            JSON(["bugs": .strings(Bug.allCases.map(\.rawValue)), "bug": current.map { .string($0.rawValue) }])
        case .bugChosen(let bug):
            JSON(["bug": bug.map { .string($0.rawValue) }])
        case .settings(let settings):
            JSON(["settings": .object(Settings.Name.allCases.map { ($0.rawValue, .string(settings[$0])) })])
        case .switchedToPhone:
            nil
        }
    }
}
