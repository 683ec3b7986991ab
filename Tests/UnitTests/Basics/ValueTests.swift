import Basics
import Testing

@Suite struct ValueTests {
    @Test func everyDayComesBackFromItsNumber() throws {
        let days = Day.earliest.daysSince1970...Day.latest.daysSince1970
        for number in Array(stride(from: days.lowerBound, through: days.upperBound, by: 97)) + Array(10_000...12_000)
            + [days.upperBound]
        {
            try #require(Day(daysSince1970: number)?.daysSince1970 == number)
        }
        #expect(Day(daysSince1970: 11_016)?.text == "2000-02-29")
    }

    @Test func daysCountAsTheCalendarDoes() throws {
        #expect(try Day(parsing: "1970-01-01").daysSince1970 == 0)
        #expect(try Day(parsing: "1900-02-28").adding(days: 1)?.text == "1900-03-01")
        #expect(try Day(parsing: "2000-02-28").adding(days: 1)?.text == "2000-02-29")
        #expect(Day.latest.adding(days: 1) == nil)
        for days in stride(from: Day.earliest.daysSince1970, to: Day.latest.daysSince1970, by: 997) {
            #expect(Day(daysSince1970: days)?.daysSince1970 == days)
        }
    }

    @Test(arguments: [("1e-05", "0.00001"), ("-12.50", "-12.5"), ("1.5E+3", "1500"), ("-0.0", "0"), ("007", "7")])
    func decimalsHaveOnePlainSpelling(text: String, plain: String) {
        #expect(DecimalText(text)?.plain == plain)
    }

    @Test(arguments: ["12abc", "", ".", "1e", "1e99999", "1,5", " 1", "inf"])
    func looseNumbersAreRefused(text: String) {
        #expect(DecimalText(text) == nil)
    }

    @Test func searchIgnoresCaseAndAccentsButNotOtherLetters() {
        #expect(TextSearch(for: "lodz").isFound(in: "Hotel ŁÓDŹ"))
        #expect(TextSearch(for: "STRASSE").isFound(in: "Hauptstraße"))
        #expect(TextSearch(for: "é").isFound(in: "cafe\u{301}"))
        #expect(!TextSearch(for: "が").isFound(in: "か"))
    }
}
