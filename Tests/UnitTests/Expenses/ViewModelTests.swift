import Basics
import JSON
import Methods
import Testing

@testable import Expenses

/// Answers with what it was given, and notes what it was asked.
private final class StubReader: ExpenseReader {
    let main = Account(id: RecordID(), name: "Main", currency: Currency(code: "EUR", digits: 2))
    let wallet = Account(id: RecordID(), name: "Wallet", currency: Currency(code: "JPY", digits: 0))
    let food = Category(name: "Food", iconName: "fork")
    let salary = Category(name: "Salary", kind: .income)
    lazy var sweets = Category(name: "sweets", parentID: food.id)
    var transactions: [Transaction] = []
    var tallies: [Tally] = []
    var asked: [(selection: Selection, request: PageRequest)] = []

    func catalog() -> Catalog {
        Catalog(defaultAccount: main, otherAccounts: [wallet], categories: [salary, sweets, food])
    }

    func transaction(_ id: RecordID) -> Transaction? { transactions.first { $0.id == id } }

    func accumulate<Accumulator: TallyAccumulator>(_ selection: Selection, by grouping: Grouping) -> Accumulator {
        let accumulator = Accumulator(by: grouping, in: catalog())
        for var tally in tallies {
            if !grouping.keys.contains(.category) { tally.group.categoryID = nil }
            accumulator.add(tally, sign: 1)
        }
        return accumulator
    }

    func page(of selection: Selection, _ request: PageRequest) -> TransactionPage {
        asked.append((selection, request))
        var page = TransactionPage(sums: accumulate(selection, by: Grouping()))
        page.transactions = transactions
        return page
    }

    func add(_ amount: Int64, in category: Category?, from account: Account? = nil) -> Transaction {
        var transaction = Transaction(title: "Lunch", amount: amount, date: .earliest, accountID: (account ?? main).id)
        transaction.categoryID = category?.id
        transactions.append(transaction)
        var group = Tally.Group(currency: (account ?? main).currency)
        group.categoryID = category?.id
        tallies.append(Tally(group, kind: category?.kind ?? .expense, amount: Int128(amount), count: 1))
        return transaction
    }
}

@Suite struct ViewModelTests {
    private let stub = StubReader()

    @Test func theListFlattensRowsAndSortsMoneyByKind() throws {
        _ = stub.add(-450, in: stub.food)
        _ = stub.add(100, in: stub.food)
        _ = stub.add(9000, in: stub.salary)
        _ = stub.add(-1000, in: stub.salary)
        _ = stub.add(-1500, in: nil, from: stub.wallet)
        let result = try TransactionListService(stub).list(json("{}").decode())
        #expect(result.rows.map(\.signedAmount.text) == ["-4.50", "1.00", "90.00", "-10.00", "-1500"])
        #expect(result.rows.map(\.categoryIconName) == ["fork", "fork", nil, nil, nil])
        #expect(result.rows.last?.accountName == "Wallet")
        #expect(
            result.summary.totals.map { "\($0.currency) \($0.spent) \($0.income)" } == ["EUR 3.50 80.00", "JPY 1500 0"])
        #expect(result.summary.count == 5)
    }

    @Test func theListResolvesItsFilterBeforeAskingStorage() throws {
        let params = #"{"filter":{"categoryName":"FOOD","minAmount":1.5},"sort":"title","ascending":true,"limit":5}"#
        _ = try TransactionListService(stub).list(json(params).decode())
        let asked = try #require(stub.asked.first)
        #expect(asked.selection.categories == .among([stub.food.id, stub.sweets.id]))
        #expect(asked.selection.minAmount == 15_000)
        #expect(asked.request == PageRequest(sort: .title, isAscending: true, size: try PageSize(limit: 5)))
    }

    @Test func theCategoryListGivesEachItsOwnMoney() throws {
        _ = stub.add(-300, in: stub.sweets)
        let rows = try CategoryListService(stub).list(.init()).rows.map(\.value)
        #expect(rows.map(\.category.path) == ["Food", "Food:sweets", "Salary"])
        #expect(rows.map(\.transactionCount) == [0, 1, 0])
        #expect(rows.map { $0.totals.map(\.spent.text) } == [[], ["3.00"], []])
    }

    @Test func theDetailNeedsASubjectAndTakesNullForUncategorised() throws {
        let service = CategoryDetailService(stub)
        #expect(try service.detail(json(#"{"categoryId":null}"#).decode()).summary.category == nil)
        #expect(stub.asked.last?.selection.categories == .uncategorised)
        #expect(
            try service.detail(json(#"{"categoryName":"Sweets"}"#).decode()).summary.category?.path
                == "Food:sweets")
        #expect(throws: MissingMember("categoryId")) { try service.detail(json("{}").decode()) }
    }

    @Test func thePickerMarksThePresentCategory() throws {
        let service = CategoryPickerService(stub)
        let lunch = stub.add(-300, in: stub.sweets)
        #expect(
            try service.picker(.init(transactionId: Unchecked(lunch.id))).rows.map(\.selected) == [
                false, true, false,
            ])
        #expect(failure { try service.picker(.init(transactionId: "gone")) }?.kind == .notFound)
    }

    @Test func aCycleMadeByPlainSQLStillListsEveryCategory() {
        var first = Category(name: "A")
        let second = Category(name: "B", parentID: first.id)
        first.parentID = second.id
        let catalog = Catalog(defaultAccount: stub.main, otherAccounts: [], categories: [second, first])
        #expect(catalog.categories.map(catalog.path) == ["A", "A:B"])
    }
}
