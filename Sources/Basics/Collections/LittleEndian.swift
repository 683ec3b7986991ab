extension FixedWidthInteger {
    /// From the first bytes, least significant first. Missing ones count as zero.
    @inlinable package init(littleEndianBytes bytes: ArraySlice<UInt8>) {
        self = bytes.prefix(Self.bitWidth / 8).reversed().reduce(0) { $0 << 8 | Self(truncatingIfNeeded: $1) }
    }
}

extension [UInt8] {
    @inlinable package mutating func append(littleEndian value: some FixedWidthInteger) {
        Swift.withUnsafeBytes(of: value.littleEndian) { self += $0 }
    }
}
