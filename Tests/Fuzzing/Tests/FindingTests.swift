import FuzzTargets
import Testing

/// Inputs that once showed a fault, cut down.
struct FindingTests {
    @Test func anUnnamedAccountStaysChosen() throws {
        let file = "!Type:Bank\nD3/14/26\nT-1\n^\n!Account\nNCard\n^\n!Type:CCard\nD3/14/26\nT-2\n^\n"
        try FuzzTarget.qif.run(Array(file.utf8))
    }

    @Test(arguments: ["13.03.2026", "07.03.2026"])
    func aDottedDateAmongMonthFirstOnesIsReadOneWay(date: String) throws {
        try FuzzTarget.qif.run(Array("!Type:Bank\nD3/14/26\nT-1\n^\nD\(date)\nT-2\n^\n".utf8))
    }
}
