import FuzzTargets
import Testing

struct MutationTests {
    @Test(arguments: FuzzTarget.all.map(\.name))
    func mutatedSeedsAreReadOrRefused(name: String) throws {
        let target = try #require(FuzzTarget.all.first { $0.name == name })
        var mutator = Mutator(seeds: target.seeds)
        for input in target.seeds + (0..<150).map({ _ in mutator.next() }) {
            #expect(throws: Never.self, "\(String(decoding: input, as: UTF8.self).debugDescription)") {
                try target.run(input)
            }
        }
    }
}

/// Makes the same inputs on every run, so that a failure can be repeated.
private struct Mutator {
    let seeds: [[UInt8]]
    var state: UInt64 = 1

    mutating func next() -> [UInt8] {
        var bytes = pick(from: seeds)
        for _ in 0...number(below: 3) {
            let range = range(in: bytes)
            switch number(below: 5) {
            case 0: bytes.removeSubrange(range)
            case 1: bytes.insert(contentsOf: bytes[range], at: range.lowerBound)
            case 2: bytes.replaceSubrange(range.prefix(1), with: [UInt8(number(below: 256))])
            case 3: bytes.replaceSubrange(range, with: pick(from: FuzzTarget.awkwardTokens))
            default:
                let other = pick(from: seeds)
                bytes.replaceSubrange(range, with: other[self.range(in: other)])
            }
        }
        return bytes
    }

    private mutating func pick(from choices: [[UInt8]]) -> [UInt8] {
        choices[number(below: choices.count)]
    }

    private mutating func range(in bytes: [UInt8]) -> Range<Int> {
        let start = number(below: bytes.count + 1)
        return start..<min(bytes.count, start + number(below: 12))
    }

    private mutating func number(below bound: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % bound
    }
}
