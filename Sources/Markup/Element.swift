import Basics

/// An XML element with all that it holds.
package struct Element {
    package let name: String
    package let attributes: [String: String]
    package fileprivate(set) var children: [Element] = []
    package fileprivate(set) var text = ""

    package subscript(attribute: String) -> String? { attributes[attribute] }

    /// The elements reached by following these names.
    package func all(_ path: String...) -> [Element] {
        all(path)
    }

    package func first(_ path: String...) -> Element? {
        all(path).first
    }

    /// The text at the end of a path, if there is any.
    package func value(_ path: String...) -> String? {
        all(path).first?.text.trimmed.nilIfEmpty
    }

    private func all(_ path: [String]) -> [Element] {
        path.reduce([self]) { found, name in found.flatMap { $0.children.filter { $0.name == name } } }
    }
}

extension MarkupReader {
    /// Reads a whole document and returns its root.
    package mutating func document() throws -> Element {
        while let token = try next() {
            if case .open(let name, let attributes) = token { return try element(name, attributes: attributes) }
        }
        throw fault("holds no XML element")
    }

    /// Reads the rest of the element that the last token opened.
    package mutating func element(_ name: String, attributes: [String: String] = [:]) throws -> Element {
        var open: [Element] = []
        var current = Element(name: name, attributes: attributes)
        for _ in 0..<500_000 {
            switch try next() {
            case nil:
                throw cutShort
            case .text(let text):
                current.text += text
            case .open(let name, let attributes):
                guard open.count < 128 else { throw Failure(.limit, "line \(line): elements nest more than 128 deep") }
                open.append(current)
                current = Element(name: name, attributes: attributes)
            case .close(let name):
                guard name == current.name else { throw fault("expected the end of \(current.name), not of \(name)") }
                let finished = current
                guard let parent = open.popLast() else { return finished }
                current = parent
                current.children.append(finished)
            }
        }
        throw Failure(.limit, "line \(line): the element \(name) holds too much")
    }
}
