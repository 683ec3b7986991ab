extension Feature {
    static var totals: Feature {
        Feature(schema: { TotalsSchema.definitions }, problems: TotalsSchema.problems)
    }
}
