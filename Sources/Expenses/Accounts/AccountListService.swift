import Basics
import JSON
import Methods

package struct AccountListParams: Codable, Documented {
    package var date: Unchecked<Day>?
    package var convert: Bool?

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "date": "Gives the balances at the end of this day. Without it they count every transaction.",
            "convert": "Gives homeBalance, and the totals in the home currency, at the rates of date or else of today.",
        ])
    }
}

package struct NetWorth: Codable, Equatable, Documented {
    package let currency: String
    package let assets: Money
    package let debts: Money
    package let net: Money

    package static var documentation: Documentation {
        Documentation(
            "NetWorth", "The balances of all accounts in one currency.",
            [
                "currency": "Its ISO 4217 code.",
                "assets": "The sum of the accounts that are neither credit nor loan.",
                "debts": "The sum of the credit and loan accounts, negative while money is owed.",
                "net": "Assets plus debts.",
            ])
    }
}

package struct AccountListSummary: Codable, Documented {
    package let count: Int
    package let totals: [NetWorth]
    package let unconverted: [String]

    package static var documentation: Documentation {
        Documentation(
            "AccountListSummary", "All the accounts together, closed ones too.",
            ["count": "How many there are.", "totals": "By currency.", "unconverted": Documentation.unconverted])
    }
}

package typealias AccountList = QueryResult<AccountView, AccountListSummary>

/// Every account's balances, and what they add up to.
package struct AccountListService {
    private let reader: any AccountReader & ConvertingReader

    package init(_ reader: any AccountReader & ConvertingReader) {
        self.reader = reader
    }

    package func get(_ reference: AccountReference) throws -> AccountResult {
        guard reference.isGiven else { throw MissingMember("accountId") }
        let catalog = try reader.catalog()
        var problems = Problems()
        guard let account = try catalog.account(reference, &problems) else { throw problems.failure }
        let movement = try reader.movements(upTo: nil)[account.id] ?? Movement()
        return AccountResult(account: AccountView(account, movement, in: catalog))
    }

    package func list(_ params: AccountListParams) throws -> AccountList {
        let date = try params.date?.value(of: "date")
        let catalog = try reader.catalog()
        let movements = try reader.movements(upTo: date)
        let converter = params.convert == true ? try reader.converter() : nil

        var sums: [Currency: (assets: Int128, debts: Int128)] = [:]
        let rows = try catalog.accounts.map { account in
            var row = AccountView(account, movements[account.id] ?? Movement(), in: catalog)
            var (currency, balance) = (account.currency, row.balance.minorUnits)
            if let converter, let converted = try converter.convert(balance, from: currency, on: date ?? .today) {
                (currency, balance) = (converter.home, converted)
                row.homeBalance = Money(converted, in: converter.home)
            }
            var sum = sums[currency] ?? (0, 0)
            if account.kind.isDebt { sum.debts += balance } else { sum.assets += balance }
            sums[currency] = sum
            return row
        }
        let totals = sums.sorted { $0.key.code < $1.key.code }.map { currency, sum in
            NetWorth(
                currency: currency.code, assets: Money(sum.assets, in: currency), debts: Money(sum.debts, in: currency),
                net: Money(sum.assets + sum.debts, in: currency))
        }
        let unconverted = converter?.unconverted(among: totals.map(\.currency)) ?? []
        return QueryResult(
            rows: rows, summary: AccountListSummary(count: rows.count, totals: totals, unconverted: unconverted))
    }
}
