/// A member that decoding could not insist on, because another may stand in for it, and that is missing all the same.
package struct MissingMember: Error, Equatable {
    package let name: String

    package init(_ name: String) {
        self.name = name
    }
}
