import Basics

/// The two accounts of a transfer. Each is nil if the client named one that does not exist.
struct TransferRoute {
    let from: Account?
    let to: Account?
    /// The params to blame for the second account, and for its amount.
    var accountField = "toAccountId"
    var amountField = "receivedAmount"

    /// What arrives, in minor units. It notes whatever is wrong with that, or with the route.
    func receivedAmount(given: Unchecked<Amount>?, sent: Int64?, _ problems: inout Problems) throws -> Int64? {
        if from != nil, from == to {
            problems.add(accountField, "must be another account than the one the money leaves", code: .notAllowed)
        }
        return try problems.read(amountField) {
            let received = try given?.value().positiveMinorUnits(in: to?.currency ?? .unknown)
            guard let from = from?.currency, let to = to?.currency else { return received }
            if from != to, received == nil {
                throw Malformed("must be given, in \(to.code), for a transfer from \(from.code)", code: .required)
            }
            if from == to, let received, let sent, received != sent {
                throw Malformed(
                    "must equal amount within one currency; a fee is a transaction of its own", code: .mismatch)
            }
            return received ?? sent
        }
    }
}
