extension Feature {
    static var totals: Feature {
        let sources = ["transactions", "splits"]
        return Feature(
            schema: { TotalsSchema.definitions },
            derivedTables: ["outlay_totals": sources, "outlay_split_lines": sources],
            problems: { try TotalsSchema.problems(in: $0.connection) })
    }
}
