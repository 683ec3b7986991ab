import Foundation

/// Compares messages with the way a page shows them: members may be left out, `"…"` is any value, and `"<name>"` is
/// whatever stood in its place the first time.
struct ExampleMatcher {
    private var named: [String: JSON] = [:]

    /// Works on the text, so that the server gets a request as the page spells it.
    func fillingInNames(_ request: String) -> String {
        named.reduce(request) { $0.replacingOccurrences(of: JSON.string($1.key).text, with: $1.value.text) }
    }

    /// One line for each place where `actual` is not as shown.
    mutating func differences(shown: JSON, actual: JSON, at path: String = "message") -> [String] {
        switch (shown, actual) {
        case (_, .absent):
            return ["\(path) is missing"]
        case (.string("…"), _):
            return []
        case (.string(let name), _) where name.hasPrefix("<") && name.hasSuffix(">"):
            let earlier = named[name] ?? actual
            named[name] = earlier
            return earlier == actual ? [] : ["\(path) is \(actual), but \(name) was \(earlier)"]
        case (.object(let members), .object):
            return members.keys.sorted().flatMap {
                differences(shown: shown[$0], actual: actual[$0], at: "\(path).\($0)")
            }
        case (.array(let elements), .array(let others)) where elements.count == others.count:
            return elements.indices.flatMap { differences(shown: shown[$0], actual: actual[$0], at: "\(path)[\($0)]") }
        default:
            return shown == actual ? [] : ["\(path) is \(actual), not \(shown)"]
        }
    }
}
