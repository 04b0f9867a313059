import GalleryModel
import Testing

struct LinkTests {
    @Test(arguments: [
        ("file:///home/me/My%20Photos/a+b%20(1).jpg", "a+b (1)"), ("file://localhost/a/b.tar.PNG", "b.tar"),
        ("https://example.com/x/caf%C3%A9.webp?w=1/2#top", "café"), ("sample:a.b?ratio=2", "a.b"),
        ("file:///shot%20at%209.41%20PM", "shot at 9.41 PM"), ("file:///.hidden", ".hidden"),
    ])
    func namesAnImage(url: String, name: String) {
        #expect(Link(url: url).name == name)
    }

    @Test(arguments: ["/a/it's #1?.jpg", "/100%25/\n.png", "/\u{301}x/é"])
    func aPathSurvivesItsURL(path: String) {
        #expect(Link(url: Link.file(path: path).url) == .file(path: path))
    }

    @Test(arguments: [
        ("HTTPS://a", "https"), ("git+ssh:a", "git+ssh"), ("C:/a", nil), ("2up:a", nil), ("a b:c", nil), ("http", nil),
    ])
    func findsAScheme(text: String, scheme: String?) {
        #expect(Link.scheme(of: text) == scheme)
    }

    @Test(arguments: [("https://example.com/a//", "a"), ("https://example.com", "example.com"), ("/", "/")])
    func aFileNameIsTheLastPartThatIsNotEmpty(url: String, fileName: String) {
        #expect(Link(url: url).fileName == fileName)
    }

    @Test func aSampleKeepsItsOptions() throws {
        let sample = try Sample(url: "sample:my%20cat?LOCKED&ratio=2&delay=0.5&fail&no-url")
        #expect(sample.url == "sample:my%20cat?ratio=2&delay=0.5&fail&no-url&locked")
        #expect(sample.name == "my cat" && sample.aspectRatio == 2)
    }

    @Test(arguments: ["", "x?ratio=0", "x?ratio=-1", "x?ratio=inf", "x?ratio=nan", "x?delay=1e99", "x?fial"])
    func aBadSampleIsRefused(text: String) {
        #expect(throws: Sample.Malformed.self) { try Sample(url: "sample:" + text) }
    }
}
