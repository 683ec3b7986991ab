/// One key of a sort.
package struct SortKey: Codable, Sendable {
    var key: String
    var ascending: Bool?
    var ignoreCase: Bool?
}
