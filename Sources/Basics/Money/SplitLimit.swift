package enum SplitLimit {
    /// The most splits that a transaction can have.
    package static let perTransaction = 500
}
