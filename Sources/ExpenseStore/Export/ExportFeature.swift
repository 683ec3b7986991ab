import Expenses

extension Feature {
    static var exports: Feature {
        Feature(methods: [
            .read("export/run", "Writes transactions as CSV or as a journal.") {
                try ExportService(StoredExports($0), activity: $0.activity).run($1)
            }
        ])
    }
}
