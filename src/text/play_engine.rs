//! The wording of the errors of `play`.
