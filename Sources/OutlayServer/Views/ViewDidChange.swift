import JSON
import JSONRPC
import Methods

/// The params of `view/didChange`.
struct ViewDidChange: Codable {
    struct Entry: Codable {
        let viewId: String
        var splices = Patch<[Splice]>.absent
        var rows = Patch<[EncodedJSON]>.absent
        var summary = Patch<EncodedJSON>.absent
        var error = Patch<RPCError>.absent

        fileprivate var rowBytes: Int {
            let all = rows.value ?? splices.value?.flatMap(\.rows) ?? []
            return all.reduce(0) { $0 + $1.bytes.count }
        }
    }

    /// A notification takes no further entry once its rows are this large, so that it stays a size that clients accept.
    private static let mostRowBytes = 16 << 20

    let revision: Int64
    var views: [Entry]

    /// One notification with all the entries, unless they are very large.
    static func notifications(of entries: [Entry], at revision: Int64) -> [ViewDidChange] {
        var notifications: [ViewDidChange] = []
        var bytes = 0
        for entry in entries {
            if notifications.isEmpty || bytes > mostRowBytes {
                notifications.append(ViewDidChange(revision: revision, views: []))
                bytes = 0
            }
            notifications[notifications.count - 1].views.append(entry)
            bytes += entry.rowBytes
        }
        return notifications
    }
}

extension ViewDidChange: Documented {
    static var documentation: Documentation {
        Documentation([
            "views": "An entry for each view that looks different."
        ])
    }
}

extension ViewDidChange.Entry: Documented {
    static var documentation: Documentation {
        Documentation(
            "ViewChange", "What changed in one view.",
            [
                "viewId": "As given to view/open.",
                "splices": "To apply to the rows, first to last.",
                "rows": "All the rows, for a view opened with snapshot updates.",
                "summary": "Replaces the summary.",
                "error": "Why the query failed, in place of the other members. The view stays open.",
            ])
    }
}
