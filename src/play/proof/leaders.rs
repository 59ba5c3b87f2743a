//! The proved best openings of the built-in lists.

use super::finding::Finding;
use super::journal::{Journal, TITLE};
use crate::play::{Options, RankedOpening};
use crate::words::Puzzle;

/// For each proof in `results/proofs`, the header of its journal and the line of its best opening.
/// `results/proofs/update-leaders` writes it.
const LEADERS: &str = include_str!("leaders.txt");

/// The best opening of so many words, if a proof for just these lists, weights and rules is built in.
pub fn proved_opening(puzzle: &Puzzle, options: &Options, words: usize) -> Option<RankedOpening> {
    // Most puzzles differ in size, which saves their checksums.
    if !LEADERS.contains(&format!("\nanswers {} ", puzzle.answers().len())) {
        return None;
    }
    let mut journal = Journal::of_openings(puzzle, options, words, "");
    let mut proofs = LEADERS.split(TITLE).skip(1);
    proofs.find_map(|proof| journal.read("", format!("{TITLE}{proof}").as_bytes()).ok())?;
    journal.findings().find_map(|(words, finding)| match finding {
        Finding::Exact(outcome) => Some(RankedOpening::of(words.to_vec(), &outcome)),
        Finding::AtLeast(_) => None,
    })
}
