import SQLite

/// Hands out SQL names. SQLite ignores their case, so two that differ only in case need telling apart.
struct UniqueNames {
    private var taken: Set<String>

    init(reserved: Set<String> = []) {
        taken = reserved
    }

    mutating func claim(_ wanted: String) -> String {
        var name = wanted
        var suffix = 1
        while !taken.insert(name.lowercased()).inserted {
            suffix += 1
            name = "\(wanted)_\(suffix)"
        }
        return name
    }
}

extension String {
    /// `colorHex` as `color_hex`.
    package var snakeCased: String {
        var result = ""
        var followsLowercase = false
        for scalar in unicodeScalars {
            let isUppercase = ("A"..."Z").contains(scalar)
            if isUppercase, followsLowercase { result += "_" }
            result += isUppercase ? String(scalar).lowercased() : String(scalar)
            followsLowercase = ("a"..."z").contains(scalar)
        }
        return result
    }
}

extension Sequence<String> {
    /// The names as an SQL list, each as a column of `row` if one is given.
    func columnList(of row: SQL? = nil) -> SQL {
        map { name in row.map { "\($0).\(name: name)" } ?? SQL(name: name) }.commaSeparated
    }
}
