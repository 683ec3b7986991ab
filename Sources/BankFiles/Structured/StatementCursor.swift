import Basics

/// Follows a reading through a series of statements. It knows where the present one's rows go, and which of them an
/// earlier statement of the file has given already.
struct StatementCursor {
    struct Account {
        let index: Int
        let name: String
        let currency: Currency
    }

    /// How often one row has come.
    private struct Sightings {
        var statement: Int32 = 0
        var inThatStatement: Int32 = 0
        var mostInOneStatement: Int32 = 0
    }

    /// Nil within a statement of an account that is not read.
    private(set) var account: Account?
    private let survey: StatementSurvey
    private let names: [String]
    private let routes: Routes
    private var statement: Int32 = 0
    private var sightings: [Int: Sightings] = [:]

    init(_ survey: StatementSurvey, _ routes: Routes) {
        self.survey = survey
        self.routes = routes
        names = survey.accounts.all.map(\.name)
    }

    mutating func startStatement(of key: AccountKey) {
        statement += 1
        account = survey.accounts.index(of: key).flatMap { index in
            routes.currency(of: names[index]).map { Account(index: index, name: names[index], currency: $0) }
        }
    }

    /// Skips a row that an earlier statement has too. Twins within one statement stay two.
    ///
    /// A row without an id may have a real twin on the next page. So it is a repeat only in a statement with the same
    /// `identity`, and never if that is nil.
    mutating func unlessRepeated(_ entry: StatementEntry, on day: String, identity: String?) -> StatementEntry {
        guard case .row(let row) = entry, let account, survey.isShared(day, in: account.index),
            let id = row.bankID ?? identity
        else { return entry }
        var hasher = Hasher()
        hasher.combine([account.name, id, day, row.title, row.notes])
        hasher.combine(row.amount)
        let key = hasher.finalize()

        var seen = sightings[key] ?? Sightings()
        seen.inThatStatement = seen.statement == statement ? seen.inThatStatement + 1 : 1
        seen.statement = statement
        let isRepeat = seen.inThatStatement <= seen.mostInOneStatement
        seen.mostInOneStatement = max(seen.mostInOneStatement, seen.inThatStatement)
        sightings[key] = seen
        return isRepeat ? .skipped(line: row.line, "repeats a row of an earlier statement in the file") : entry
    }
}
