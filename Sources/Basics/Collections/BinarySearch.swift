extension RandomAccessCollection {
    /// The first index whose element passes the test, or `endIndex`. All that pass must come after all that do not.
    @inlinable package func partitioningIndex(where isPast: (Element) -> Bool) -> Index {
        var (low, length) = (startIndex, count)
        while length > 0 {
            let half = length / 2
            let middle = index(low, offsetBy: half)
            if isPast(self[middle]) {
                length = half
            } else {
                (low, length) = (index(after: middle), length - half - 1)
            }
        }
        return low
    }
}
