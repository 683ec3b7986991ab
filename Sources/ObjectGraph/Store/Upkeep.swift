/// Work that a request has left for the time between requests.
struct Upkeep {
    /// Does a part of it, and returns whether more is left.
    let slice: (Reader) throws -> Bool
    /// It was put off, and then another request needed it. A busy client would otherwise never get it done.
    let isUrgent: Bool
    var wasPutOff = false
}
