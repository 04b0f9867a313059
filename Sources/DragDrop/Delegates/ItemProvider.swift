/// The types that a dragged item can turn into, as `NSItemProvider` lists them. Nothing loads until a drop asks.
///
///     let provider = ItemProvider(suggestedName: "venice")
///         .offering(URL.self) { url }
///         .offering(Photo.self) { try Photo(contentsOf: url) }
public struct ItemProvider {
    struct Representation {
        let type: Any.Type
        let load: () throws -> Any
    }

    /// What to call the item before it has loaded.
    public var suggestedName: String?
    private(set) var representations: [Representation] = []

    /// Makes a provider that offers nothing yet.
    public init(suggestedName: String? = nil) {
        self.suggestedName = suggestedName
    }

    /// A provider that also offers `type`. An item's loads end in the order in which their types were offered.
    ///
    /// `load` runs when the simulator is told to deliver the item, once for each request.
    public consuming func offering<Value>(_ type: Value.Type, load: @escaping () throws -> Value) -> ItemProvider {
        representations.append(Representation(type: type, load: load))
        return self
    }

    /// Whether `type` is on offer.
    public func canLoadObject(of type: Any.Type) -> Bool {
        representations.contains { $0.type == type }
    }
}
