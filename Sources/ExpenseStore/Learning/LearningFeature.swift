import Expenses

extension Feature {
    static var learning: Feature {
        Feature(methods: [
            .query("category/suggest", "The categories that a title is likely to belong in.") {
                try CategorySuggestionService(StoredLearning($0)).suggest($1)
            },
            .query("category/search", "The categories that fit what has been typed, likeliest first.") {
                try CategorySearchService(StoredLearning($0)).search($1)
            },
        ])
    }
}
