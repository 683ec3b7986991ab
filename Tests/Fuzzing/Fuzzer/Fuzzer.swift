import Foundation
import FuzzTargets

private let environment = ProcessInfo.processInfo.environment
private let target = FuzzTarget.all.first { $0.name == environment["OUTLAY_FUZZ_TARGET"] }

/// With no target chosen, this writes each target's seeds and the dictionary into the current folder, and exits.
@_cdecl("LLVMFuzzerInitialize")
public func initialize(_: UnsafeRawPointer, _: UnsafeRawPointer) -> CInt {
    guard target == nil else { return 0 }
    guard environment["OUTLAY_FUZZ_TARGET"] == nil else { fatalError("OUTLAY_FUZZ_TARGET names no target") }
    do {
        for target in FuzzTarget.all {
            try FileManager.default.createDirectory(atPath: "corpus/\(target.name)", withIntermediateDirectories: true)
            for (index, seed) in target.seeds.enumerated() {
                try Data(seed).write(to: URL(fileURLWithPath: "corpus/\(target.name)/seed-\(index)"))
            }
        }
        let lines = FuzzTarget.awkwardTokens.map { "\"\($0.map { String(format: "\\x%02x", $0) }.joined())\"\n" }
        try lines.joined().write(toFile: "dictionary", atomically: false, encoding: .utf8)
    } catch {
        fatalError("cannot write the seeds: \(error)")
    }
    exit(0)
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    do {
        try target?.run(Array(UnsafeBufferPointer(start: start, count: count)))
    } catch {
        fatalError("\(error)")
    }
    return 0
}

@_silgen_name("LLVMFuzzerRunDriver")
private func runDriver(
    _ count: UnsafeMutablePointer<CInt>,
    _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
    _ test: @convention(c) (UnsafePointer<UInt8>, Int) -> CInt
) -> CInt

/// SwiftPM links its own main function over libFuzzer's, so this one hands over to it.
@main
enum Fuzzer {
    static func main() {
        var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
        exit(runDriver(&count, &arguments, testOneInput))
    }
}
