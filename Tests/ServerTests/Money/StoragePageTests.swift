import Foundation
import Testing

struct StoragePageTests {
    private let page: String
    private let file: StoreFile
    private let server: Server

    init() throws {
        page = try String(contentsOfFile: Repository.path("docs/storage.md"), encoding: .utf8)
        file = try StoreFile()
        server = try Server(file)
    }

    @Test func theWritesRunAndEachQueryFindsWhatTheyWrote() throws {
        for fence in page.components(separatedBy: "```sql\n").dropFirst() {
            let sql = fence.components(separatedBy: "```")[0]
            if sql.hasPrefix("SELECT") || sql.hasPrefix("WITH") {
                #expect(try !file.rows(sql).elements.isEmpty, "\(sql)")
            } else {
                try file.execute(sql)
            }
        }
        expect(try server.totals(), is: .totals(spent: "44.80"))
    }

    @Test func everyPublicTableAndColumnIsNamed() throws {
        let names = try file.rows(
            """
            SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'outlay_*'
            UNION SELECT columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
            WHERE tables.type = 'table' AND tables.name NOT GLOB 'sqlite_*' AND tables.name NOT GLOB 'outlay_*'
            """
        ).elements.compactMap { $0["name"].string }

        #expect(names.contains("transactions"))
        #expect(names.filter { !page.contains("`\($0)`") } == [])
    }
}
