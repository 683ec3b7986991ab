import Basics

/// A journal's comment, parted into notes and tags.
///
/// A tag is a word before a colon, and its value runs to the next comma. Outlay's tags have no values, so "for Sam,
/// trip:Paris" has the tag "trip" and stays whole in the notes. A time or an address, such as 10:30 or https://a.b,
/// is no tag.
struct JournalComment {
    private typealias Tag = (name: Substring, value: String)

    /// Outlay's own journal writes each tag twice: under a name that is respelt, and whole as a value of this tag.
    private static let anyTag: Substring = "tag"
    /// They set a posting's dates.
    private static let dateTags: Set<Substring> = ["date", "date2"]

    private(set) var notes: String?
    private(set) var tags: [String] = []
    /// The value of the tag `date`.
    private(set) var date: String?

    init(_ text: String) {
        guard text.utf8.contains(UInt8(ascii: ":")) else {
            notes = text.nilIfEmpty
            return
        }
        let lines = text.split(whereSeparator: \.isNewline).map(\.trimmed).map(Self.parse)
        let all = lines.flatMap(\.tags)
        let wholeNames = all.filter { $0.name == Self.anyTag }.compactMap(\.value.nilIfEmpty)
        let names = all.map(\.name).filter { !Self.dateTags.contains($0) }.map(String.init)
        tags = wholeNames.isEmpty ? names : wholeNames

        date = all.first { $0.name == "date" }?.value
        // Outlay's journal has to give a value to a tag named uuid.
        let saysMore = { (tag: Tag) in
            let isOutlays = tag.name == Self.anyTag || (!wholeNames.isEmpty && tag.name.lowercased() == "uuid")
            return !tag.value.isEmpty && !isOutlays
        }
        notes = lines.filter { $0.hasProse || $0.tags.contains(where: saysMore) }.map { $0.text }.asNotes
    }

    private static func parse(_ line: String) -> (text: String, tags: [Tag], hasProse: Bool) {
        var tags: [Tag] = []
        var hasProse = false
        var rest = line[...]
        while let colon = rest.firstIndex(of: ":") {
            let start = rest[..<colon].lastIndex(where: \.isWhitespace).map(rest.index(after:)) ?? rest.startIndex
            let name = rest[start..<colon]
            let after = rest[colon...].dropFirst()
            let isTime = name.first?.isLetter != true && after.first?.isNumber == true
            let isTag = !name.isEmpty && !isTime && !after.hasPrefix("//")
            if !isTag || !rest[..<start].trimmed.isEmpty { hasProse = true }
            rest = isTag || name.isEmpty ? after : after.drop { !$0.isWhitespace && $0 != "," }
            guard isTag else { continue }
            // One of Outlay's tags may have a comma in it, and is alone on its line.
            let isWholeLine = name == anyTag && !rest.contains(":")
            let value = isWholeLine ? rest : rest.prefix { $0 != "," }
            tags.append((name, value.trimmed))
            rest = rest[value.endIndex...].dropFirst()
        }
        return (line, tags, hasProse || !rest.trimmed.isEmpty)
    }
}
