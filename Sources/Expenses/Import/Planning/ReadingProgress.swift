import BankFiles
import Basics

/// Turns how far a file has been read into the request's progress. Every read is also a chance to be cancelled.
final class ReadingProgress {
    private let activity: Activity
    /// The percentages that the present reading spans.
    var stage = 0..<10

    init(_ activity: Activity) {
        self.activity = activity
    }

    func advance(to done: Int, of total: Int) throws {
        try activity.advance(to: stage.lowerBound + stage.count * min(done, total) / max(1, total), of: 100)
    }

    func watching(_ source: ByteSource) -> ByteSource {
        ByteSource(size: source.size) { [self] offset, count in
            try advance(to: offset, of: source.size)
            return try source.read(offset, count)
        }
    }
}
