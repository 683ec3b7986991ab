/// One value to load of each object: a key path, or a key path with how to give the objects at its end.
package struct Selected {
    let key: String
    let isNested: Bool
    let select: [Selected]?
    let sort: [SortKey]
    let limit: Int?

    /// The value at the end of the path, with objects as their ids.
    package init(key: String) {
        self.key = key
        isNested = false
        select = nil
        sort = []
        limit = nil
    }

    /// The objects at the end of the path, with values of their own.
    package init(nested key: String, select: [Selected]?, sort: [SortKey], limit: Int?) {
        self.key = key
        isNested = true
        self.select = select
        self.sort = sort
        self.limit = limit
    }
}
