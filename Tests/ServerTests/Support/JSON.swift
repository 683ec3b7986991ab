/// A JSON value as a front end sees it. The tests share no code with the server, so that one fault cannot hide on
/// both sides of the pipe.
enum JSON: Hashable, Sendable {
    /// What a subscript finds where there is nothing. It differs from `null`, and is left out of an encoded object.
    case absent
    case null
    case bool(Bool)
    case integer(Int)
    case double(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    subscript(key: String) -> JSON {
        get { members[key] ?? .absent }
        set {
            var changed = members
            changed[key] = newValue
            self = .object(changed)
        }
    }

    subscript(index: Int) -> JSON {
        elements.indices.contains(index) ? elements[index] : .absent
    }

    var string: String? {
        if case .string(let value) = self { value } else { nil }
    }

    var integer: Int? {
        if case .integer(let value) = self { value } else { nil }
    }

    var elements: [JSON] {
        if case .array(let values) = self { values } else { [] }
    }

    var members: [String: JSON] {
        if case .object(let values) = self { values } else { [:] }
    }

    /// One member of each element of an array.
    func each(_ key: String) -> JSON {
        guard case .array(let values) = self else { return .absent }
        return .array(values.map { $0[key] })
    }

    /// This object with the members of `other` laid over it.
    func merging(_ other: JSON) -> JSON {
        .object(members.merging(other.members) { _, new in new })
    }

    /// This object cut down to the members that `example` has, for comparing with it.
    func members(like example: JSON) -> JSON {
        .object(members.filter { example.members[$0.key] != nil })
    }

    static func strings(_ values: [String]) -> JSON {
        .array(values.map(JSON.string))
    }
}

extension JSON: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
    ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    init(booleanLiteral value: Bool) { self = .bool(value) }
    init(integerLiteral value: Int) { self = .integer(value) }
    init(floatLiteral value: Double) { self = .double(value) }
    init(stringLiteral value: String) { self = .string(value) }
    init(arrayLiteral values: JSON...) { self = .array(values) }
    init(dictionaryLiteral members: (String, JSON)...) { self = .object(Dictionary(uniqueKeysWithValues: members)) }
}
