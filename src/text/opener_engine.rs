//! The wording of the errors of `opener`.
