import GalleryApp
import GalleryLanguage
import GalleryRender
import GallerySession
import GalleryText

/// A `##` comment that begins a part of a lesson.
struct Heading {
    enum Part: String, CaseIterable {
        case lesson, setup, hint, solution, lift, goal, predict, closing
    }

    /// Nil if the first word is none of ours.
    let part: Part?
    /// Those after the first.
    let words: [String]

    init?(_ line: String) {
        guard line.drop(while: \.isWhitespace).hasPrefix("##") else { return nil }
        let words = line.split(whereSeparator: \.isWhitespace).map(String.init)
        guard words.count > 1, words[0] == "##" else { return nil }
        part = Part(rawValue: words[1].lowercased())
        self.words = Array(words.dropFirst(2))
    }

    /// The NAME of a student's `## answer NAME`. It forgives what has one meaning, such as `##Answer: "swap".`
    static func answer(in line: String) -> String? {
        let text = line.drop(while: \.isWhitespace)
        guard text.hasPrefix("##") else { return nil }
        let words = text.drop { $0 == "#" }.split { $0.isWhitespace || $0 == ":" }
        guard words.count > 1, words[0].lowercased() == "answer" else { return nil }
        let marks = "\"'“”‘’`.,"
        return String(words[1].drop(while: marks.contains).reversed().drop(while: marks.contains).reversed())
    }
}

extension Runner {
    /// Passes a line with no commands. When a lesson's file is played as a script, each lesson starts with
    /// empty hands and the drags under `## setup` are forgotten, as they are for its student.
    func pass(_ line: Line) {
        guard let part = Heading(line.text)?.part else { return }
        if lastHeading == .setup, tutor.attempt == nil { session.workspace?.restartDragCount() }
        if part == .lesson, lastHeading != nil, tutor.attempt == nil, session.scratch?.hand.isHolding == true {
            try? session.scratch?.hand.cancel()
        }
        lastHeading = part
    }

    /// Passes a line with no commands. In a graded script, `## answer NAME` starts that lesson.
    func heed(_ line: Line, at place: Place, in context: RunContext) -> Outcome {
        pass(line)
        guard let assignment = tutor.assignment, let name = Heading.answer(in: line.text),
            let question = assignment.question(named: name),
            tutor.attempt?.course !== assignment.course || tutor.attempt?.index != question
        else { return Outcome() }
        let lesson = assignment.course.lessons[question].name
        let word = Word(text: lesson, raw: lesson, span: 0..<line.text.utf8.count, isQuoted: true)
        return run(Statement(command: .control(.learn(.start(word))), span: word.span), at: place, in: context)
    }
}
