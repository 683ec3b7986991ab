import Expenses

extension Feature {
    static var transfers: Feature {
        Feature(methods: [
            .write("transfer/create", "Moves money between two accounts.") {
                try TransferService(StoredTransfers($0)).create($1)
            },
            .write("transfer/link", "Makes two transactions the legs of a transfer.") {
                try TransferService(StoredTransfers($0)).link($1)
            },
            .write("transfer/complete", "Makes a transaction a transfer, by finding or adding its other leg.") {
                try TransferService(StoredTransfers($0)).complete($1)
            },
            .write("transfer/unlink", "Makes the legs of a transfer ordinary transactions.") {
                try TransferService(StoredTransfers($0)).unlink($1)
            },
            .query("transfer/suggestions", "Pairs of transactions that look like a transfer.") {
                try TransferService(StoredTransfers($0)).suggestions($1)
            },
        ])
    }
}
