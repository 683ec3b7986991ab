/// Bytes that can be read in parts, and more than once.
package struct ByteSource {
    package let size: Int
    /// Up to `count` bytes from an offset. Empty at the end.
    package let read: (_ offset: Int, _ count: Int) throws -> [UInt8]

    package init(size: Int, read: @escaping (_ offset: Int, _ count: Int) throws -> [UInt8]) {
        self.size = size
        self.read = read
    }

    package init(_ bytes: some RandomAccessCollection<UInt8>) {
        self.init(size: bytes.count) { Array(bytes.dropFirst($0).prefix($1)) }
    }
}
