import BankFiles
import Basics
import JSON
import Methods

package struct RateSetting: Codable, Documented {
    var date: Unchecked<Day>
    var base: String
    var quote: String
    var rate: Patch<Unchecked<ExchangeRate>>

    package init(date: Unchecked<Day>, base: String, quote: String, rate: Unchecked<ExchangeRate>?) {
        self.date = date
        self.base = base
        self.quote = quote
        self.rate = Patch(rate)
    }

    package static var documentation: Documentation {
        Documentation([
            "date": "The first day that has this rate.",
            "base": "The ISO 4217 code of the currency that is priced.",
            "quote": "The ISO 4217 code of the currency that the price is in.",
            "rate": "Required: what one base is worth in quote, or null to remove the day's rate between the two.",
        ])
    }
}

package struct RateListParams: Codable, Documented {
    package var currency: String?
    package var limit: Int?
    package var offset: Int?

    package init() {}

    package static var documentation: Documentation {
        Documentation(["currency": "Only the rates that have this ISO 4217 code as base or as quote."])
    }
}

package struct RateView: QueryRow, Documented {
    package let id: RecordID
    package let date: Day
    package let base: String
    package let quote: String
    package let rate: ExchangeRate

    init(_ record: Rate) {
        id = record.id
        date = record.date
        base = record.base
        quote = record.quote
        rate = record.value
    }

    package var rowID: String { id.text }

    package static var documentation: Documentation {
        Documentation(
            "Rate", "What one currency is worth in another, from a day until their next rate.",
            [
                "id": "The rate's id.",
                "date": "The first day that has it.",
                "base": "The ISO 4217 code of the currency that is priced.",
                "quote": "The ISO 4217 code of the currency that the price is in.",
                "rate": "What one base is worth in quote.",
            ])
    }
}

package struct RateImportParams: Codable, Documented {
    @Inline var file: Upload
    package var options: RateFile.Options?
    package var dryRun: Bool?

    package init(file: Upload) {
        self.file = file
    }

    package static var documentation: Documentation {
        Documentation(["options": "Answers to the questions that a file with two readings raises."])
    }
}

extension RateFile.Options: Documented {
    package static var documentation: Documentation {
        Documentation(
            "RateImportOptions", "How to read a file of rates, where it does not say.",
            [
                "dateOrder": "The order of day, month and year in a date such as 03/04/2026.",
                "decimalMark": "What comes before the decimals in a rate such as 1,234.",
                "symbols": "The ISO 4217 code that each of a journal's symbols, such as $, stands for.",
            ])
    }
}

package struct RateImportResult: Codable, Documented {
    package let added: Int
    package let known: Int
    package let warnings: [String]

    package static var documentation: Documentation {
        Documentation([
            "added": "How many rates were new.",
            "known": "How many were for a day on which the two currencies have a rate already, which stays.",
            "warnings": "Sentences to show to the user.",
        ])
    }
}

package struct CurrencyView: QueryRow, Documented {
    package let id: String
    package let code: String
    package let digits: Int
    package let inUse: Bool

    package var rowID: String { id }

    package static var documentation: Documentation {
        Documentation(
            "Currency", "A currency that an account can have.",
            [
                "id": "The same as code.",
                "code": "Its ISO 4217 code.",
                "digits": "How many decimals its amounts have.",
                "inUse": "Whether an account or a budget has it.",
            ])
    }
}
