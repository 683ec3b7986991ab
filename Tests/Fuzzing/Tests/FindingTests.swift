import FuzzTargets
import Testing

/// Inputs that once showed a fault, cut down.
struct FindingTests {
    @Test func anUnnamedAccountStaysChosen() throws {
        let file = "!Type:Bank\nD3/14/26\nT-1\n^\n!Account\nNCard\n^\n!Type:CCard\nD3/14/26\nT-2\n^\n"
        try FuzzTarget.qif.run(Array(file.utf8))
    }

    @Test func anUnnamedAccountOfATableStaysChosen() throws {
        let file = """
            Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags
            2026-03-14,Shop,,,,,-4,
            2026-03-15,Fund,Buy,B,FUND,,-9,

            """
        try FuzzTarget.apps.run(Array(file.utf8))
    }

    @Test(arguments: [
        // The balance shows each row's direction, and one row has a direction word in a stray cell.
        """
        x,y,z,u,v,w
        26/04/20,Cor,40,ut,947.5,ok
        26/04/15,Bel,900,947.5,ok
        26/04/15,Bel,900,in,987.5,o,in,987.5,ok
        26/04+15,,auD,3nt,,no
        26/04/13,Aru,12.5,ut,87.5,ok

        """,
        // Only the oldest row has money out, under a heading that is not known.
        "Date;Payee;Xyz;Inflow;Running Balance\n13.03.2026;Tea;9,00;0,00;-9,00\n14.03.2026;Shop;0,00;1,50;-7,50\n",
        // The only money in is on a row whose balance is no number.
        """
        Date;Payee;Outflow;Xyz;Running Balance
        03.03.2026;A;9,00;;-9,00
        14.03.2026;B;;7;x
        13.03.2026;C;9,00;;-9,00
        14.03.2026;D;1,50;;-10,50

        """,
        // A row with neither payee nor description, beside a type that gives the direction.
        "Date,Payee,Description,Amount,Type\n2026-03-13,Shop,Tea,4.50,debit\n2026-03-14,,,9.00,credit\n",
        // A status under an unknown heading, where the title is headed as the payer.
        "Date,Xyz,Payer,Amount\n2026-03-13,,Ann,-4.50\n2026-03-15,Pending,Firm,-1.00\n",
    ])
    func theOptionsThatWereUsedReadATableTheSameWay(file: String) throws {
        try FuzzTarget.csv.run(Array(file.utf8))
    }

    @Test(arguments: ["13.03.2026", "07.03.2026"])
    func aDottedDateAmongMonthFirstOnesIsReadOneWay(date: String) throws {
        try FuzzTarget.qif.run(Array("!Type:Bank\nD3/14/26\nT-1\n^\nD\(date)\nT-2\n^\n".utf8))
    }
}
