import Basics
import SQLite

/// A title's first four bytes as a number, which is in the order that `COLLATE NOCASE` gives the titles.
enum TitlePrefix {
    static func of(_ title: UnsafeBufferPointer<UInt8>) -> Int64 {
        (0..<4).reduce(0) { prefix, index in
            let byte = index < title.count ? title[index].lowercased : 0
            return prefix << 8 | Int64(byte)
        }
    }

    /// Two texts between which every title with one of these prefixes lies.
    static func bounds(ofTitlesWith prefixes: ClosedRange<Int64>) -> (least: SQL, most: SQL?) {
        // Adding one can make a capital letter, which `NOCASE` moves further up. That is still a bound.
        let most = prefixes.upperBound < UInt32.max ? text(of: prefixes.upperBound + 1) : nil
        return (text(of: prefixes.lowerBound), most)
    }

    private static func text(of prefix: Int64) -> SQL {
        var bytes = withUnsafeBytes(of: UInt32(clamping: prefix).bigEndian, [UInt8].init)
        while bytes.last == 0 { bytes.removeLast() }
        return bytes.isEmpty ? "''" : "CAST(\(SQLValue.blob(bytes)) AS TEXT)"
    }
}
