import Basics
import JSON

extension Failure {
    /// The same failure, with each problem's field named as these params spell it.
    ///
    /// The store checks a save long after its params were read, and so knows only a record's own members. It says
    /// `categoryId`, though the client may have sent `categoryName`, or `set.categoryName`.
    package func spelt(asIn params: JSON) -> Failure {
        var failure = self
        for (index, problem) in problems.enumerated() where problem.line == nil {
            if let field = problem.field {
                failure.problems[index].field = params.spelling(of: field) ?? field
                failure.message.replace(problem.description, with: failure.problems[index].description)
            } else if problem.code == .notFound, let id = problem.id {
                failure.problems[index].field = params.path(toText: id, from: "")
            }
        }
        return failure
    }
}

extension JSON {
    fileprivate func spelling(of field: String) -> String? {
        // The protocol's conventions: a name may stand for an id, and `addTags` adds to `tags`.
        let alternative = field.hasSuffix("Id") ? field.dropLast(2) + "Name" : "add" + field.capitalized
        let names = [field, alternative]
        for (place, object) in [("", self), ("set", self["set"] ?? .null)] {
            let given = names.filter { object[$0] != nil }
            // A null id beside a name means the name.
            if let name = given.first(where: { object[$0] != .null }) ?? given.first { return place.member(name) }
        }
        return nil
    }

    /// Where an id first occurs, in any letter case.
    fileprivate func path(toText id: String, from place: String) -> String? {
        switch self {
        case .string(let text):
            text.lowercased() == id ? place : nil
        case .array(let elements):
            elements.enumerated().lazy.compactMap { $1.path(toText: id, from: "\(place)[\($0)]") }.first
        case .object(let members):
            members.lazy.compactMap { $0.value.path(toText: id, from: place.member($0.name)) }.first
        case .null, .bool, .number:
            nil
        }
    }
}
