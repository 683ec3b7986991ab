import Basics
import Markup

/// The details of one payment within an entry.
struct CAMTPayment {
    /// The codes of a payment that came back, and of a direct debit that was not paid.
    private static let returnCodes = ["RRTN", "ARET", "UPDD"]

    let element: Element
    private let isOutflow: Bool
    /// Whether it reverses or returns an earlier payment.
    private let isGoingBack: Bool

    init(_ element: Element, in entry: Element, isOutflow: Bool) {
        self.element = element
        self.isOutflow = isOutflow
        let isReversal = ["true", "1"].contains(entry.value("RvslInd"))
        let code = (element.first("BkTxCd", "Domn") ?? entry.first("BkTxCd", "Domn"))?.value("Fmly", "SubFmlyCd")
        isGoingBack = isReversal || element.first("RtrInf") != nil || Self.returnCodes.contains(code ?? "")
    }

    /// What the payer wrote.
    var message: String? {
        let unstructured = element.all("RmtInf", "Ustrd")
        let parts = unstructured.isEmpty ? element.all("RmtInf", "Strd", "AddtlRmtInf") : unstructured
        return parts.compactMap(\.text.trimmed.nilIfEmpty).joined(separator: " ").nilIfEmpty
    }

    var bankText: String? { element.value("AddtlTxInf") }
    var reference: String? { element.value("RmtInf", "Strd", "CdtrRefInf", "Ref") }
    var amountText: String? { element.value("Amt") ?? element.value("AmtDtls", "TxAmt", "Amt") }

    var purchaseDayText: String? {
        (element.value("RltdDts", "TxDtTm") ?? element.value("RltdDts", "AccptncDtTm")).map(Element.withoutTime)
    }

    /// The name on the account's own side of an ordinary payment.
    var holderName: String? { isGoingBack ? nil : name(of: isOutflow ? "Dbtr" : "Cdtr") }

    /// One who pays themselves is the holder.
    var nameOnBothSides: String? {
        guard let debtor = name(of: "Dbtr"), let creditor = name(of: "Cdtr") else { return nil }
        return debtor.lowercased() == creditor.lowercased() ? debtor : nil
    }

    /// The creditor of a payment, or the debtor of a receipt.
    ///
    /// Money that goes back should keep the roles of the first payment, but not every bank keeps them. So the side
    /// that is seen to be the holder's is passed over.
    func otherParty(to holder: CAMTHolder) -> String? {
        let (expected, opposite) = isOutflow != isGoingBack ? ("Cdtr", "Dbtr") : ("Dbtr", "Cdtr")
        let usual = party(expected)
        if isGoingBack {
            let isSwapped = (usual == nil || isHolder(expected, holder)) && !isHolder(opposite, holder)
            return isSwapped ? party(opposite) ?? usual : usual
        }
        return usual.map(holder.isOwner) == true ? party(opposite) ?? usual : usual
    }

    private func isHolder(_ role: String, _ holder: CAMTHolder) -> Bool {
        if let number = element.first("RltdPties", role + "Acct")?.accountNumber, number == holder.accountNumber {
            return true
        }
        return name(of: role).map(holder.goesBy) ?? false
    }

    private func party(_ role: String) -> String? {
        name(of: role) ?? name(of: "Ultmt" + role)
    }

    /// From version 7, a party is wrapped in Pty, or in Agt if it is a bank.
    private func name(of role: String) -> String? {
        guard let party = element.first("RltdPties", role) else { return nil }
        let name = party.value("Nm") ?? party.value("Pty", "Nm") ?? party.value("Agt", "FinInstnId", "Nm")
        return name?.isBankPlaceholder == true ? nil : name
    }
}

/// Whose account a statement is of.
struct CAMTHolder {
    var accountNumber = ""
    /// As the statement gives it.
    var owner: String?
    /// Those that the file's ordinary payments have on the account's own side.
    var otherNames: Set<String> = []

    func isOwner(_ name: String) -> Bool {
        owner?.lowercased() == name.lowercased()
    }

    func goesBy(_ name: String) -> Bool {
        isOwner(name) || otherNames.contains(name)
    }
}
