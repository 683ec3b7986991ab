import Basics
import JSON
import Methods

package struct DueParams: Codable, Documented {
    package var endDate: Unchecked<Day>?
    package var limit: Int?
    package var scheduleId: Unchecked<RecordID>?

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "endDate": "The last day to look at; 30 days from today by default.",
            "limit": "The most rows to return; 10,000 by default.",
            "scheduleId": "Only this schedule's occurrences.",
        ])
    }
}

/// Params that name some occurrences.
package struct OccurrenceChoice: Codable, Documented {
    package var ids: [String]?
    package var endDate: Unchecked<Day>?
    package var scheduleId: Unchecked<RecordID>?

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "ids": "Those of rows of schedule/due. This or endDate is required.",
            "endDate": "Takes every open occurrence up to this day, in place of ids.",
            "scheduleId": "With endDate, only this schedule's occurrences.",
        ])
    }
}

package struct OccurrenceView: QueryRow, Documented {
    package let id: String
    package let scheduleId: RecordID
    package let date: Day
    package let title: String
    package let signedAmount: Money
    package let currency: String
    package let accountId: RecordID
    package let accountName: String
    package let toAccountName: String?
    package let categoryName: String?
    package let isOverdue: Bool

    init(_ occurrence: Occurrence, today: Day, in catalog: Catalog) {
        let schedule = occurrence.schedule
        let account = catalog.account(schedule.accountID)
        id = occurrence.id
        scheduleId = schedule.id
        date = occurrence.date
        title = schedule.title
        signedAmount = Money(schedule.amount, in: account.currency)
        currency = account.currency.code
        accountId = account.id
        accountName = account.name
        toAccountName = schedule.toAccountID.map { catalog.account($0).name }
        categoryName = schedule.categoryID.flatMap(catalog.category)?.name
        isOverdue = date < today
    }

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "Occurrence", "One time that a schedule comes round, which has not been posted, skipped or settled.",
            [
                "id": "For schedule/post and schedule/skip.",
                "scheduleId": "Its schedule.",
                "date": "The day it is due, after any move off a weekend.",
                "title": "The schedule's title.",
                "signedAmount": "Negative for money out, and for a transfer.",
                "currency": "The account's ISO 4217 code.",
                "accountId": "Its account.",
                "accountName": "The account's name.",
                "toAccountName": "The account that a transfer goes to; else null.",
                "categoryName": "Its category's name, or null.",
                "isOverdue": "Whether its date is before today.",
            ])
    }
}

package struct DueSummary: Codable, Documented {
    package let count: Int
    package let totals: [Totals]

    package static var documentation: Documentation {
        Documentation(
            "DueSummary", "All that is due up to the day, on this page or not.",
            ["count": "How many occurrences.", "totals": "What they would spend and earn, by currency."])
    }
}

package typealias DueList = QueryResult<OccurrenceView, DueSummary>

package struct PostedCount: Codable, Documented {
    package let posted: Int

    package static var documentation: Documentation {
        Documentation(["posted": "How many occurrences were posted. Those that were closed already do not count."])
    }
}

package struct SkippedCount: Codable, Documented {
    package let skipped: Int

    package static var documentation: Documentation {
        Documentation(["skipped": "How many occurrences were skipped. Those that were closed already do not count."])
    }
}
