import GalleryApp
import GalleryLanguage
import GalleryModel
import GalleryText

/// `explain` and `bug`.
struct TeachingCommands {
    let app: App
    let narrator: Narrator

    func run(_ command: Command.Teaching) throws {
        switch command {
        case .explain:
            guard let gesture = app.hand.gesture else {
                throw Failure(.notFound, "there has been no gesture to explain", hint: "start with `drag ITEM`")
            }
            let paragraphs = Explanation(app: app, gesture: gesture).paragraphs
            for (heading, text) in paragraphs { narrator.paragraph(text, under: heading) }
            narrator.facts([
                "explanation": .array(paragraphs.map { JSON(["topic": .string($0), "text": .string($1)]) })
            ])
        case .listBugs:
            narrator.table(
                Bug.allCases.map { ["\($0 == app.bug ? "▸" : " ", .accent) \($0.rawValue, .strong)", "\($0.mistake)"] })
            narrator.facts([
                "bugs": .array(Bug.allCases.map { .string($0.rawValue) }), "bug": app.bug.map { .string($0.rawValue) },
            ])
        case .bug(let bug):
            try app.requireFreeHands(toRun: "bug")
            guard app.isScratch || bug == nil else {
                throw Failure(
                    .refused, "a delegate with a bug is kept away from your saved library", hint: "type `scratch` first"
                )
            }
            app.bug = bug
            narrator.say(bug.map { "now the delegate \($0.mistake)" } ?? "the delegates are right again")
            narrator.facts(["bug": bug.map { .string($0.rawValue) }])
        }
    }
}
