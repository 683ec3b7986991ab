/// Something that stops a test from going on, such as a broken frame or a reply that never came.
struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}
