import Expenses

extension Feature {
    static var inbox: Feature {
        Feature(methods: [
            .query("inbox/list", "What needs a category, by payee, with suggestions.") {
                try InboxService(StoredInbox($0)).list($1)
            },
            .write("inbox/accept", "Files groups of the inbox.") { try InboxService(StoredInbox($0)).accept($1) },
        ])
    }
}
