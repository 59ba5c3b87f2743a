//! `compare`, `review` and `difficulty`.

pub mod compare;
pub mod difficulty;
pub mod review;
