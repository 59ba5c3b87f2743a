//! What the commands about fixed openings say.

pub mod catalog;
pub mod columns;
pub mod letters;
pub mod metrics;
pub mod next;
pub mod page;
pub mod rank;
pub mod scope;
pub mod score;
