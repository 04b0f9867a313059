import GalleryLanguage
import GalleryRender
import GalleryText

/// A lesson: a script whose `##` comments divide it into parts. docs/teaching.md gives the format.
struct Lesson {
    typealias Step = (line: Line, place: Place)

    private enum Part: String, CaseIterable {
        case lesson, setup, hint, solution, goal, closing
    }

    /// What `learn` calls it.
    let name: String
    let title: String
    /// Where its relative paths start.
    let folder: String
    /// Paragraphs. The last one sets the task.
    private(set) var text: [String] = []
    private(set) var setup: [Step] = []
    /// Stages, to be reached in order. The expectations of one must all be met at once.
    private(set) var goals: [[(expectation: Command.Expectation, mustHold: Bool)]] = []
    private(set) var hints: [String] = []
    private(set) var solution: [Step] = []
    private(set) var closing: [String] = []

    /// The lessons in a script, in order.
    static func all(in script: Script) throws(Script.Faults) -> [Lesson] {
        var lessons: [Lesson] = []
        var part = Part.lesson
        var startsParagraph = true
        for (index, line) in script.lines.enumerated() {
            let place = script.place(ofLine: index)
            func fault(_ message: String, hint: String) -> Script.Faults {
                Script.Faults(faults: [(Failure(.syntax, message, hint: hint, at: 0..<line.text.utf8.count), place)])
            }
            let words = line.text.split(whereSeparator: \.isWhitespace).map(String.init)
            if words.first == "##", words.count > 1 {
                guard let next = Part(rawValue: words[1].lowercased()), next == .lesson || !lessons.isEmpty else {
                    throw fault(
                        "this heading starts no part of a lesson",
                        hint: "begin with `## lesson NAME TITLE`; then come setup, hint, solution, goal and closing")
                }
                part = next
                startsParagraph = true
                if part == .lesson {
                    let name = words.dropFirst(2).first ?? "lesson"
                    lessons.append(
                        Lesson(
                            name: name, title: words.count > 3 ? words.dropFirst(3).joined(separator: " ") : name,
                            folder: script.folder))
                }
                if part == .goal { lessons[lessons.count - 1].goals.append([]) }
            } else if !line.statements.isEmpty {
                guard !lessons.isEmpty, lessons[lessons.count - 1].add((line, place), to: part) else {
                    throw fault(
                        "this line does not belong in this part of a lesson",
                        hint: "commands go under `## setup` or `## solution`, and only `expect` under `## goal`")
                }
            } else if !lessons.isEmpty, words.first == "#", words.count > 1 {
                lessons[lessons.count - 1].add(
                    words.dropFirst().joined(separator: " "), to: part, asParagraph: startsParagraph)
                startsParagraph = false
            } else {
                startsParagraph = true
            }
        }
        guard !lessons.isEmpty, lessons.allSatisfy({ !$0.goals.isEmpty && !$0.goals.contains(where: \.isEmpty) }) else {
            let failure = Failure(
                .syntax, "\(script.name) is not a lesson",
                hint: "each needs `## lesson NAME TITLE`, and `expect` lines under `## goal`")
            throw Script.Faults(faults: [(failure, nil)])
        }
        return lessons
    }

    /// Returns whether the part takes such a line.
    private mutating func add(_ step: Step, to part: Part) -> Bool {
        switch part {
        case .setup: setup.append(step)
        case .solution: solution.append(step)
        case .goal:
            for statement in step.line.statements {
                guard case .expect(let expectation) = statement.command else { return false }
                goals[goals.count - 1].append((expectation, !statement.expectsFailure))
            }
        case .lesson, .hint, .closing: return false
        }
        return true
    }

    private mutating func add(_ prose: String, to part: Part, asParagraph: Bool) {
        func extend(_ paragraphs: inout [String]) {
            if asParagraph || paragraphs.isEmpty {
                paragraphs.append(prose)
            } else {
                paragraphs[paragraphs.count - 1] += " " + prose
            }
        }
        switch part {
        case .lesson: extend(&text)
        case .hint: extend(&hints)
        case .closing: extend(&closing)
        case .setup, .solution, .goal: break
        }
    }
}
