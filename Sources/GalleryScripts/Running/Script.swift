import GalleryHost
import GalleryLanguage
import GalleryModel
import GalleryRender
import GallerySystem
import GalleryText

/// A script, read whole. One with a fault anywhere in it does not run at all.
package struct Script {
    /// All that is wrong with a script. A fault with no place means that the file could not be read.
    package struct Faults: Error {
        package let faults: [(failure: Failure, place: Place?)]

        package init(faults: [(failure: Failure, place: Place?)]) {
            self.faults = faults
        }

        package var exitStatus: Int32 { faults.map(\.failure.code.exitStatus).max() ?? 0 }
    }

    private static let mostFaults: Int = 100

    /// What errors call it.
    let name: String
    /// Where its relative paths start.
    let folder: String
    let lines: [Line]

    package init(_ bytes: [UInt8], name: String, folder: String, parser: Parser) throws(Faults) {
        let texts: [String]
        do {
            texts = TextFile.lines(of: try TextFile.utf8(from: bytes))
        } catch {
            throw Faults(faults: [(Failure(.syntax, "cannot read \(name): \(error)"), nil)])
        }
        var lines: [Line] = []
        var faults: [(failure: Failure, place: Place?)] = []
        lines.reserveCapacity(texts.count)
        for (index, text) in texts.enumerated() {
            guard faults.count < Script.mostFaults else {
                faults.append(
                    (Failure(.syntax, "stopped at \(faults.count) errors", hint: "is \(name) a script?"), nil))
                break
            }
            switch parser.parse(text) {
            case .success(let line): lines.append(line)
            case .failure(let found): faults += found.all.map { ($0, Place(file: name, number: index + 1, text: text)) }
            }
        }
        guard faults.isEmpty else { throw Faults(faults: faults) }
        self.name = name
        self.folder = folder
        self.lines = lines
    }

    package init(contentsOf path: String, named name: String, host: SystemHost) throws(Faults) {
        let folder = Path.parent(of: path)
        try self.init(
            try Script.bytes(at: path, named: name), name: name, folder: folder, parser: host.parser(from: folder))
    }

    static func bytes(at path: String, named name: String) throws(Faults) -> [UInt8] {
        do {
            return try File(path).readAll(limit: Limits.documentBytes)
        } catch {
            let hint = error.cause == .notRegularFile ? "to run what a pipe brings, use `gallery -`" : nil
            let failure = Failure(
                error.isMissing ? .notFound : error.isTooLarge ? .limit : .badFile,
                "cannot read \(name): \(error.reason)",
                hint: hint)
            throw Faults(faults: [(failure, nil)])
        }
    }

    func place(ofLine index: Int) -> Place { Place(file: name, number: index + 1, text: lines[index].text) }
}
