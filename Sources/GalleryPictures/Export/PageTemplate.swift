import GalleryModel
import GalleryText

/// The text of `index.html`. Without JavaScript each picture is still a link to its large copy.
enum PageTemplate {
    struct Entry {
        let name: String
        let size: Size
        /// Paths from the page.
        let large: String
        let small: String
    }

    static func html(title: String, entries: [Entry]) -> String {
        let title = title.escapedForMarkup
        let links = entries.map { entry in
            """
            <a href="\(entry.large)" style="--ratio:\(min(max(entry.size.aspectRatio, 0.3), 5).brief)">\
            <img src="\(entry.small)" alt="\(entry.name.escapedForMarkup)" loading="lazy"></a>

            """
        }
        return """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title)</title>
            <link rel="icon" href="data:,">
            <style>
            \(style)
            </style>
            <header><h1>\(title)</h1><p>\(entries.count.of("picture"))</p></header>
            <main>
            \(links.joined())</main>
            <dialog aria-label="Viewer">
            <button id="close" aria-label="Close">×</button>
            <figure><img alt=""><figcaption aria-live="polite"><bdi></bdi><span></span></figcaption></figure>
            <button id="previous" aria-label="Previous picture">‹</button>
            <button id="next" aria-label="Next picture">›</button>
            </dialog>
            <script>
            \(script)
            </script>
            </html>

            """
    }

    /// Each picture grows in proportion to its ratio, so those of a row come out equally tall.
    private static let style: String = """
        :root { color-scheme: light dark; --row: clamp(96px, 19vw, 280px); --gap: clamp(4px, .7vw, 10px); }
        body { margin: 0 auto; max-width: 1700px; padding: clamp(12px, 3vw, 48px); font: 16px/1.4 system-ui, sans-serif;
          background: #faf9f7; color: #1d1d1f; }
        @media (prefers-color-scheme: dark) { body { background: #141416; color: #f2f2f2; } }
        h1 { margin: 0; font-size: clamp(26px, 4vw, 44px); letter-spacing: -.02em; overflow-wrap: anywhere; }
        header p { margin: 0 0 1.4em; opacity: .65; }
        main { display: flex; flex-wrap: wrap; gap: var(--gap); align-items: flex-start; }
        main::after { content: ""; flex-grow: 10000; }
        main a { flex: calc(var(--ratio) * 100) 1 calc(var(--ratio) * var(--row)); aspect-ratio: var(--ratio);
          min-width: 0; position: relative; overflow: hidden; border-radius: 6px; background: #8882; cursor: zoom-in; }
        main img { position: absolute; width: 100%; height: 100%; object-fit: cover; }
        @media (prefers-reduced-motion: no-preference) {
          main img { transition: scale .25s; }
          main a:hover img { scale: 1.03; }
        }
        html:has(dialog[open]) { overflow: hidden; }
        dialog { width: 100%; height: 100%; max-width: none; max-height: none; padding: 0; border: 0;
          background: #0c0c0d; color: #f2f2f2; }
        figure { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); height: 100%; margin: 0; }
        figure img { width: 100%; height: 100%; object-fit: scale-down; }
        figcaption { padding: .8em; text-align: center; overflow-wrap: anywhere; }
        figcaption span { margin-left: 1em; opacity: .65; }
        button { position: absolute; top: calc(50% - 48px); width: 48px; height: 48px; padding: 0 0 4px; border: 0;
          border-radius: 50%; background: #3339; color: inherit; font: 28px/1 system-ui, sans-serif; cursor: pointer; }
        button:hover { background: #555c; }
        #previous { left: 12px; }
        #next { right: 12px; }
        #close { top: 12px; right: 12px; }
        """

    private static let script: String = """
        const links = [...document.querySelectorAll("main a")];
        const viewer = document.querySelector("dialog");
        let shown = 0;

        function show(index) {
          shown = (index + links.length) % links.length;
          const name = links[shown].firstChild.alt;
          Object.assign(viewer.querySelector("img"), { src: links[shown].href, alt: name });
          viewer.querySelector("bdi").textContent = name;
          viewer.querySelector("span").textContent = `${shown + 1} / ${links.length}`;
          if (!viewer.open) viewer.showModal();
          new Image().src = links[(shown + 1) % links.length].href;
        }

        const isModified = event => event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
        links.forEach((link, index) => link.addEventListener("click", event => {
          if (isModified(event)) return;
          event.preventDefault();
          show(index);
        }));
        document.addEventListener("keydown", event => {
          const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
          if (step && viewer.open && !isModified(event)) show(shown + step);
        });
        viewer.addEventListener("click", event => {
          const step = { previous: -1, next: 1 }[event.target.id];
          if (step) show(shown + step); else viewer.close();
        });
        viewer.addEventListener("close", () => links[shown].focus());
        """
}
