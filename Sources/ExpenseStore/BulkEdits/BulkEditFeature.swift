import Expenses

extension Feature {
    static var bulkEdits: Feature {
        Feature(methods: [
            .write("transaction/updateWhere", "Changes every transaction that a filter matches.") {
                try BulkEditService(StoredBulkEdits($0)).update($1)
            }
        ])
    }
}
