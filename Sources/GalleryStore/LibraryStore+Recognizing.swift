import GallerySystem
import GalleryText

extension LibraryStore {
    /// Whether a file is a part of any library, even a damaged one: a defaults file, or one of the files beside it.
    package static func recognizes(_ file: File) -> Bool {
        // Without its zeros, UTF-16 reads as ASCII.
        let start = ((try? file.read(at: 0, count: 1 << 20)) ?? []).filter { $0 != 0 }
        let strings = start.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
        let isJournal =
            strings.count > 3 && strings[0] == [UInt8(ascii: "[")] && strings[3].elementsEqual("journal".utf8)
        if isJournal || strings.contains(where: { $0.elementsEqual("SavedGalleries".utf8) }) { return true }
        return [file.path, file.path.withoutExtension].contains {
            Files.exists(StoreFiles.journal(of: $0)) && LibraryStore(path: $0).owns(file.path)
        }
    }
}
