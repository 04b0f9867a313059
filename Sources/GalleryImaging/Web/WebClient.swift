import GalleryModel
import GallerySystem
import GalleryText
import Synchronization

/// Fetches a URL: follows its redirects, and tries again when the server asks for patience.
final class WebClient: Sendable {
    struct Policy: Sendable {
        var byteLimit: Int = Limits.downloadBytes
        var silence: Duration = Limits.silence
        var retries: Int = 3
        /// The wait before a retry when the server names none. It doubles each time.
        var firstWait: Duration = .seconds(1)
        var longestWait: Duration = .seconds(30)
    }

    private static let mostIdleSessions: Int = 8

    private let environment: Environment
    private let userAgent: String
    private let policy: Policy
    /// Sessions keep their connections open, which saves the next picture a handshake.
    private let idleSessions: Mutex<[CurlSession]> = Mutex([])

    init(environment: Environment, userAgent: String, policy: Policy = Policy()) {
        self.environment = environment
        self.userAgent = userAgent
        self.policy = policy
    }

    /// Redirects are followed here and not by libcurl, so that each step gets its own proxy and its scheme checked.
    func get(_ address: WebAddress, into body: DownloadBody, cancellation: Cancellation) throws(LoadFailure) {
        let idle = idleSessions.withLock { $0.popLast() }
        let session = if let idle { idle } else { try CurlSession() }
        defer { idleSessions.withLock { if $0.count < Self.mostIdleSessions { $0.append(session) } } }
        var address = address
        var redirects = 0
        var retries = 0
        while true {
            let response = WebResponse(body: body, policy: policy, cancellation: cancellation)
            let advice = try session.perform(request(for: address), into: response)
            if response.isSuccess {
                guard response.isKnownWhole || !Truncation.shows(in: body.bytes) else { throw .cutOff }
                return
            }
            if let target = advice.redirect {
                redirects += 1
                guard redirects <= Limits.redirects else {
                    throw LoadFailure("more than \(Limits.redirects) redirects")
                }
                guard let next = WebAddress(target) else {
                    throw LoadFailure("redirected to a URL that is not http or https")
                }
                address = next
            } else if response.status == 429 || response.status == 503, retries < policy.retries {
                let wait = advice.retryAfter.map(Duration.seconds) ?? policy.firstWait * (1 << retries)
                guard wait <= policy.longestWait else {
                    throw LoadFailure("\(response.statusText); the server asks to try again much later")
                }
                guard cancellation.sleep(for: wait) else { throw .cancelled }
                retries += 1
            } else {
                throw LoadFailure(response.statusText)
            }
        }
    }

    /// The variables are those of the `curl` command, which also ignores `HTTP_PROXY` in capitals.
    private func request(for address: WebAddress) -> CurlSession.Request {
        func first(_ names: String...) -> String? { names.lazy.compactMap { self.environment[$0] }.first }
        let proxy = address.scheme == "https" ? first("https_proxy", "HTTPS_PROXY") : first("http_proxy")
        return CurlSession.Request(
            url: address.resource, userAgent: userAgent,
            accept: "image/jpeg,image/png,image/*;q=0.8,*/*;q=0.1",
            proxy: proxy ?? first("all_proxy", "ALL_PROXY"), hostsWithoutProxy: first("no_proxy", "NO_PROXY"),
            certificateFile: first("CURL_CA_BUNDLE", "SSL_CERT_FILE"), certificateFolder: first("SSL_CERT_DIR"))
    }
}
