/// The cells of a collection view, apart from what they show.
final class Layout {
    var sections: [SectionLayout] = []
    /// Whether the finger's place shows as a gap.
    var showsGap: Bool = false
    /// Whether a drop is being performed here, so that new cells belong at the finger.
    var isLanding: Bool = false

    var hasPlaceholders: Bool { sections.contains { $0.placeholderCount > 0 } }

    var finger: (section: Int, gap: Gap)? {
        get {
            for section in sections.indices {
                if let gap = sections[section].finger { return (section, gap) }
            }
            return nil
        }
        set {
            for section in sections.indices {
                sections[section].finger = section == newValue?.section ? newValue?.gap : nil
            }
        }
    }

    func hasItem(at index: DataSourceIndex) -> Bool {
        sections.indices.contains(index.section) && index.item >= 0 && index.item < sections[index.section].itemCount
    }

    /// The layout of a cell's section. With `orEnd`, the place after the last cell counts too.
    func section(containing index: PresentationIndex, orEnd: Bool = false) throws(DragDropError) -> SectionLayout {
        guard sections.indices.contains(index.section) else {
            throw DragDropError(.outOfRange, "there is no section \(index.section)")
        }
        let section = sections[index.section]
        guard index.item >= 0, index.item < section.cellCount + (orEnd ? 1 : 0) else {
            throw DragDropError(.outOfRange, "there is no cell \(index): the section has \(section.cellCount)")
        }
        return section
    }

    /// The item that a cell shows, or nil for a placeholder.
    func dataSourceIndex(for index: PresentationIndex) throws(DragDropError) -> DataSourceIndex? {
        let section = try section(containing: index)
        guard section.slot(inCell: index.item) == nil else { return nil }
        return DataSourceIndex(item: section.gap(beforeCell: index.item).items, section: index.section)
    }

    /// The cell of an item that exists.
    func presentationIndex(for index: DataSourceIndex) -> PresentationIndex {
        PresentationIndex(item: sections[index.section].cell(ofItem: index.item), section: index.section)
    }

    /// A placeholder's rank and where it stands in both spaces, unless it is gone.
    func place(of slot: Slot) -> (rank: Int, index: DataSourceIndex, cell: PresentationIndex)? {
        guard sections.indices.contains(slot.section), let rank = sections[slot.section].rank(of: slot) else {
            return nil
        }
        let item = sections[slot.section].itemsBefore(rank: rank)
        return (
            rank, DataSourceIndex(item: item, section: slot.section),
            PresentationIndex(item: item + rank, section: slot.section)
        )
    }
}
