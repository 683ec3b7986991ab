import JSON
import SQLite

/// What a term means, as SQL.
indirect enum Operand {
    /// A value from the request. It takes its type from what it is compared with.
    case literal(JSON)
    case list([Operand])
    case value(SQL, AttributeType)
    /// An object's key, which may be NULL.
    case object(SQL, Entity)
    /// One value or object for each row of a traversal.
    case many(Traversal, element: Operand)
}
