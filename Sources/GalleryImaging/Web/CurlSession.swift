import CCurl
import GalleryModel
import GalleryText

/// libcurl behind a typed API. One thread at a time may use a session, which `WebClient` sees to.
final class CurlSession: @unchecked Sendable {
    struct Request {
        let url: String
        let userAgent: String
        let accept: String
        let proxy: String?
        let hostsWithoutProxy: String?
        let certificateFile: String?
        let certificateFolder: String?
        var decompresses: Bool = true
    }

    /// What the server said to do next.
    struct Advice {
        let redirect: String?
        /// In seconds from now.
        let retryAfter: Int?
    }

    /// Carries a response through C, and its failure back.
    private final class Receiver {
        let response: WebResponse
        var failure: LoadFailure?

        init(_ response: WebResponse) {
            self.response = response
        }

        func handle(_ event: gallery_curl_event, _ bytes: [UInt8]) -> Bool {
            do throws(LoadFailure) {
                if event == GALLERY_CURL_HEADER { try response.receive(headerLine: bytes) }
                if event == GALLERY_CURL_BODY { try response.receive(body: bytes) }
                try response.checkPatience()
            } catch {
                failure = failure ?? error
            }
            return failure == nil
        }
    }

    static var isAvailable: Bool { gallery_curl_load() }

    private let session: OpaquePointer

    init() throws(LoadFailure) {
        guard Self.isAvailable else { throw LoadFailure("downloads need libcurl; install the package libcurl4") }
        guard let session = gallery_curl_open() else { throw LoadFailure("libcurl could not start") }
        self.session = session
    }

    deinit { gallery_curl_close(session) }

    func perform(_ request: Request, into response: WebResponse) throws(LoadFailure) -> Advice {
        let receiver = Receiver(response)
        var code = gallery_curl_prepare(
            session, request.url, request.userAgent, "Accept: " + request.accept, request.proxy ?? "",
            request.hostsWithoutProxy ?? "", request.certificateFile, request.certificateFolder, request.decompresses)
        if code == 0 {
            code = gallery_curl_perform(session, Unmanaged.passUnretained(receiver).toOpaque()) {
                context, event, start, count in
                let bytes = [UInt8](UnsafeRawBufferPointer(start: start, count: count))
                let receiver = context.map { Unmanaged<Receiver>.fromOpaque($0).takeUnretainedValue() }
                return receiver?.handle(event, bytes) ?? false
            }
        }
        if let failure = receiver.failure { throw failure }
        if code == GALLERY_CURLE_BAD_CONTENT_ENCODING, request.decompresses, response.byteCount == 0 {
            // Servers name codings that are none, such as `UTF-8`. The Fetch standard passes such a body through,
            // which libcurl does only for a request that asks for no compression.
            var plain = request
            plain.decompresses = false
            return try perform(plain, into: response)
        }
        guard code == 0 else { throw Self.failure(code, hasProxy: request.proxy != nil) }
        let seconds = Int(gallery_curl_retry_after(session))
        return Advice(
            redirect: gallery_curl_redirect(session).map { String(cString: $0) },
            retryAfter: seconds > 0 ? seconds : nil)
    }

    /// libcurl's detailed messages hold timings, and differ between its versions.
    private static func failure(_ code: Int32, hasProxy: Bool) -> LoadFailure {
        switch Int(code) {
        case GALLERY_CURLE_URL_MALFORMAT: LoadFailure("not a valid URL")
        case GALLERY_CURLE_COULDNT_RESOLVE_PROXY: LoadFailure("the proxy's name was not found")
        case GALLERY_CURLE_COULDNT_RESOLVE_HOST: LoadFailure("the server's name was not found")
        case GALLERY_CURLE_COULDNT_CONNECT: LoadFailure("cannot connect to the server" + (hasProxy ? " or proxy" : ""))
        case GALLERY_CURLE_PARTIAL_FILE: .cutOff
        case GALLERY_CURLE_RECV_ERROR:
            LoadFailure("the connection was cut off" + (hasProxy ? " or refused by the proxy" : ""))
        case GALLERY_CURLE_GOT_NOTHING: LoadFailure("the server hung up without an answer")
        case GALLERY_CURLE_PEER_FAILED_VERIFICATION: LoadFailure("the server's certificate is not trusted")
        case GALLERY_CURLE_SSL_CACERT_BADFILE:
            LoadFailure("cannot read the trusted certificates; check CURL_CA_BUNDLE, SSL_CERT_FILE or ca-certificates")
        default: LoadFailure("the download failed: " + String(cString: gallery_curl_describe(code)))
        }
    }
}

extension LoadFailure {
    static let cutOff: LoadFailure = LoadFailure("the download was cut off")
}
