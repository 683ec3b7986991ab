// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Outlay",
    products: [.executable(name: "outlay", targets: ["outlay"])],
    targets: [
        .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
        .target(name: "Basics"),
        .target(name: "JSON", dependencies: ["Basics"]),
        .target(name: "JSONRPC", dependencies: ["Basics", "JSON"]),
        .target(name: "SQLite", dependencies: ["Basics", "CSQLite"]),
        .target(name: "Markup", dependencies: ["Basics"]),
        .target(name: "ObjectGraph", dependencies: ["Basics", "JSON", "Markup", "SQLite"]),
        .target(name: "Expenses", dependencies: ["Basics"]),
        .target(name: "ExpenseStore", dependencies: ["Basics", "Expenses", "ObjectGraph", "SQLite"]),
        .target(name: "OutlayServer", dependencies: ["Basics", "Expenses", "JSON", "JSONRPC", "ObjectGraph"]),
        .executableTarget(name: "outlay", dependencies: ["ExpenseStore", "OutlayServer"]),
        .testTarget(name: "UnitTests", dependencies: ["ExpenseStore", "OutlayServer"]),
        .testTarget(name: "ServerTests", dependencies: ["CSQLite", "outlay"]),
    ]
)
