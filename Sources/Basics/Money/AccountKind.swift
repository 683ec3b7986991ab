/// What sort of account money is kept in.
package enum AccountKind: String, Choice {
    case checking, savings, cash, credit, loan, asset

    /// Whether it usually holds money that is owed.
    package var isDebt: Bool { self == .credit || self == .loan }
}
