import Basics

/// A param that names a file on the server's machine. The session vets each one before the method runs.
package struct FilePath: ParsedText {
    package static let format = TextFormat(name: "path", example: "statement.csv")

    package let text: String

    package init(parsing text: String) {
        self.text = text
    }
}
