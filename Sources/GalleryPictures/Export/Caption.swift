import GalleryImaging
import GalleryModel
import GalleryText

/// A line of text on a contact sheet.
struct Caption {
    let text: String
    let number: Int?
    /// Where it is centred, and how wide it may be, in pixels.
    let middle: Int
    let width: Int

    /// Captions side by side. The SVG loader sets them in the system's fonts; without it, only numbers are drawn.
    static func strip(_ captions: [Caption], size: Size) -> Bitmap {
        if let typeset = try? typeset(captions, size: size) { return typeset }
        let unit = 100 / Double(size.height)
        var painter = ShapePainter(size: size, stageWidth: Double(size.width) * unit)
        for caption in captions {
            let digits = caption.number.map { String($0) } ?? ""
            painter.write(digits, middle: (Double(caption.middle) * unit, 55), height: 40, 0x333333)
        }
        return painter.bitmap
    }

    private static func typeset(_ captions: [Caption], size: Size) throws(PictureFailure) -> Bitmap {
        let fontSize = size.height / 2
        let elements = captions.map { caption in
            // A column of a sans-serif font is rarely wider than two thirds of its size.
            let columns = caption.width * 3 / (fontSize * 2)
            let line = (caption.number.map { "\($0) " } ?? "") + caption.text.shortened(to: columns).printable
            return """
                <text x="\(caption.middle)" y="\(size.height * 3 / 4)">\
                \(line.clipped(toColumns: columns).escapedForMarkup)</text>
                """
        }
        let svg = """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(size.width)" height="\(size.height)" fill="#333" \
            font-family="sans-serif" font-size="\(fontSize)" text-anchor="middle">\(elements.joined())</svg>
            """
        let input = DecoderInput(Array(svg.utf8), format: .svg)
        return try PixbufDecoder(.init(for: .svg), edge: size.longestEdge).decode(input).bitmap
    }
}
