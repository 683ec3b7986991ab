/// Counts the bytes of a result as it is built, so that one too large for a message is refused before it fills memory.
package struct ReplyBudget {
    private var left = 64 << 20

    package init() {}

    package mutating func spend(_ bytes: Int) throws {
        left -= bytes
        if left < 0 { throw Failure(.limit, "the result is larger than 64 MiB; ask for fewer rows") }
    }
}
