/// What `hledger print -O csv` writes: a line for each posting, which repeats the cells of its entry.
///
///     txnidx,date,date2,status,code,description,comment,account,amount,commodity,credit,debit,posting-status,posting-comment
struct HledgerLayout: AppLayout {
    enum Column: String, CaseIterable {
        case txnidx, date, date2, status, code, description, comment, account, amount, commodity
        case postingStatus, postingComment
    }

    let columns: AppColumns<Column>

    init?(_ headings: AppHeadings) {
        guard
            let columns = AppColumns<Column>(
                headings, essential: [.txnidx, .date, .account, .amount, .commodity], telltale: [])
        else { return nil }
        self.columns = columns
    }

    var roles: KeyValuePairs<ColumnChoices.Field, Int?> {
        [
            \.date: columns[.date], \.title: columns[.description], \.amount: columns[.amount],
            \.notes: columns[.comment], \.account: columns[.account], \.status: columns[.status],
        ]
    }

    func reader(of table: CSVTable, _ request: ReadingRequest, _ questions: inout Questions) throws -> any AppReader {
        JournalReader(table: table, columns: columns, survey: try JournalSurvey(table, columns, request, &questions))
    }
}
