import GalleryModel
import GalleryText

/// An `http:` or `https:` URL in plain ASCII, the form that servers and Foundation's `URL` both take.
struct WebAddress {
    let scheme: String
    /// In lower case, with the port if there is one.
    let host: String
    private let user: String
    private let path: String
    private let query: String?
    private let fragment: String?

    /// Takes a URL as a browser's address bar shows it, with blanks and letters of any script.
    init?(_ url: String) {
        guard let scheme = Link.scheme(of: url), scheme == "http" || scheme == "https" else { return nil }
        var rest = url.utf8.dropFirst(scheme.utf8.count + 1)
        guard rest.starts(with: "//".utf8) else { return nil }
        rest = rest.dropFirst(2)
        fragment = Self.takeEnd(of: &rest, after: "#").map(Self.escaped)
        query = Self.takeEnd(of: &rest, after: "?").map(Self.escaped)
        path = Self.takeEnd(of: &rest, after: "/").map { "/" + Self.escaped($0) } ?? ""
        let hostStart = rest.lastIndex(of: UInt8(ascii: "@")).map(rest.index(after:)) ?? rest.startIndex
        guard let host = Self.asciiHost(String(decoding: rest[hostStart...], as: UTF8.self)) else { return nil }
        self.scheme = scheme
        self.host = host
        let login = Self.escaped(rest[..<hostStart].dropLast()).split(separator: "@", omittingEmptySubsequences: false)
        user = hostStart == rest.startIndex ? "" : login.joined(separator: "%40") + "@"
    }

    /// What is asked of the server: the URL without its fragment.
    var resource: String { "\(scheme)://\(user)\(host)\(path)" + (query.map { "?" + $0 } ?? "") }
    var url: String { resource + (fragment.map { "#" + $0 } ?? "") }

    /// The picture that a search engine's link stands for, or else this address.
    var unwrapped: WebAddress {
        let isDuckDuckGo = ("." + host).hasSuffix(".duckduckgo.com") && (path == "/iu/" || path == "/iu")
        let names = isDuckDuckGo ? ["u"] : ["imgurl", "mediaurl"]
        for parameter in query?.split(separator: "&") ?? [] {
            let parts = parameter.split(separator: "=", maxSplits: 1)
            guard parts.count == 2, names.contains(parts[0].lowercased()) else { continue }
            if let picture = WebAddress(String(parts[1]).percentDecoded) { return picture }
        }
        return self
    }

    private static func takeEnd(of text: inout Substring.UTF8View, after mark: Unicode.Scalar) -> Substring.UTF8View? {
        guard let index = text.firstIndex(of: UInt8(ascii: mark)) else { return nil }
        defer { text = text[..<index] }
        return text[index...].dropFirst()
    }

    /// Escapes what may not stand in a URL, and leaves the escapes that are there.
    private static func escaped(_ text: Substring.UTF8View) -> String {
        let pieces = text.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
        return pieces.enumerated().map { index, piece in
            let isEscape = piece.prefix(2).count { $0.hexValue != nil } == 2
            return (index == 0 ? "" : isEscape ? "%" : "%25")
                + String(decoding: piece, as: UTF8.self).percentEncoded(keeping: "/?:@!$&'()*+,;=")
        }.joined()
    }

    private static func asciiHost(_ text: String) -> String? {
        guard text.utf8.count <= 1024 else { return nil }
        let whole = text.percentDecoded.lowercased()
        let name = whole.prefix { $0 != ":" }
        let labels = name.split(separator: ".", omittingEmptySubsequences: false).map { label in
            label.allSatisfy(\.isASCII) ? String(label) : "xn--" + Punycode.encode(label.unicodeScalars.map(\.value))
        }
        let host = labels.joined(separator: ".") + whole[name.endIndex...]
        let isValid = host.utf8.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || "-._:[]".utf8.contains($0) }
        return isValid && !name.isEmpty ? host : nil
    }
}
