import Expenses

extension Feature {
    static var titles: Feature {
        Feature(methods: [
            .query("transaction/suggest", "Past titles that start with a prefix.") {
                try TitleSuggestionService(StoredTitles($0)).suggest($1)
            }
        ])
    }
}
