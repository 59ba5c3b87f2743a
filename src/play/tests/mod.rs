//! The search against brute force, and every strategy against the replay of its tree.

mod advice;
mod certificate;
mod limits;
mod openings;
mod oracle;
mod proof;
mod search;
mod tree;

use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::*;
use crate::Control;
use crate::feedback::Mode;
use crate::parallel::lock;
use crate::testing::{Random, on_threads, puzzle_of};
use crate::words::{Puzzle, Word, WordList};
use oracle::{BruteForce, Score, as_shipped, rules, tiny_puzzle, with_random_weights};

const MODES: [Mode; 3] = [Mode::Normal, Mode::Hard, Mode::Strict];

fn tree_of(strategy: &Strategy, puzzle: &Puzzle) -> String {
    let mut bytes = Vec::new();
    strategy.write_tree(puzzle, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn count(number: usize) -> NonZeroUsize {
    NonZeroUsize::new(number).unwrap()
}

/// Proves after reading the file, and returns the file that this run writes.
fn try_prove(
    (puzzle, options): (&Puzzle, &Options),
    query: &ProofQuery,
    file: &str,
    control: &Control,
) -> Result<(Proof, String), PlayError> {
    let mut journal = query.journal(puzzle, options)?;
    journal.read("j", file.as_bytes()).unwrap();
    let file = Mutex::new(journal.header());
    let record = |lines: &str| lock(&file).push_str(lines);
    let proof = prove_openings(puzzle, query, options, &journal, &record, control)?;
    Ok((proof, file.into_inner().unwrap()))
}

/// The same for a proof that runs to its end.
fn prove(game: (&Puzzle, &Options), query: &ProofQuery, file: &str) -> (Proof, String) {
    try_prove(game, query, file, &Control::default()).unwrap()
}
