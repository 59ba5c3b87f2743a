//! Proving which openings are the best of all, and keeping what is proved.

mod board;
mod certificate;
mod finding;
mod journal;
mod journal_error;
mod leaders;
mod openings;
mod prover;
mod query;
mod settings;
mod shard;
mod standings;

pub use certificate::Certificate;
pub(super) use finding::Finding;
pub use journal::{Journal, JournalEnd};
pub use journal_error::{JournalError, LineFault};
pub use leaders::proved_opening;
pub use openings::prove_openings;
pub use prover::{Proof, prove_first_words};
pub use query::ProofQuery;
pub use settings::Setting;
pub use shard::Shard;
