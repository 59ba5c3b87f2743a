//! Proving which first words are the best of all, and keeping what is proved.

mod journal;
mod leaders;
mod prover;
mod settings;
mod shard;
mod standings;

pub use journal::{Journal, JournalError};
pub use leaders::proved_leader;
pub use prover::{Proof, ProofQuery, prove_first_words};
pub use settings::Setting;
pub use shard::Shard;
