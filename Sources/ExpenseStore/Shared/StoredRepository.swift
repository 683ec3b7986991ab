import Basics
import Expenses
import ObjectGraph
import SQLite

/// A feature's repository on one transaction of the store. Given a `Reader` it can only read; its writes are declared
/// `where Database == Writer`. Conforming gives it the reads that all features share.
protocol StoredRepository: ExpenseReader {
    associatedtype Database: Reader

    var database: Database { get }
}

extension StoredRepository {
    var connection: Connection { database.connection }

    func catalog() throws -> Catalog {
        try database.directory().catalog
    }

    func transaction(_ id: RecordID) throws -> Transaction? {
        let key = try database.workspace.find(id, among: database.entity("Transaction"))?.key
        return try key.flatMap { try TransactionLoader(database).load([$0]).first }
    }

    func page(of selection: Selection, _ request: PageRequest) throws -> TransactionPage {
        try PageLoader(selection, request, reader: database).load()
    }

    func settings() throws -> Settings {
        try database.settings()
    }

    func rateTable() throws -> RateTable {
        try database.rateTable()
    }

    func accumulate<Accumulator: TallyAccumulator>(_ selection: Selection, by grouping: Grouping) throws -> Accumulator
    {
        try database.accumulate(TallyQuery(selection: SelectionSQL(selection, in: database), grouping: grouping))
    }
}

/// For view models that need only the shared reads.
struct StoredExpenses: StoredRepository, ConvertingReader {
    let database: Reader

    init(_ database: Reader) {
        self.database = database
    }
}
