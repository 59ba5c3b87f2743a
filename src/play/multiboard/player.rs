//! Choosing the next guess for several boards.
//!
//! 1. A board with one word left gets that word.
//! 2. A scan of every guess picks a few dozen finalists by a rough estimate of the misses to come.
//! 3. The finalists get a finer estimate. It counts on the other boards' answers, which will be
//!    played anyway, to tell this board's words apart.
//! 4. In an endgame, the best of them are played out to the end.

use std::collections::HashMap;
use std::sync::Arc;

use super::board::Board;
use super::endgame::{self, Endgame, Spare};
use crate::feedback::Pattern;
use crate::kernel::play::{FINALISTS, Outlook, TermTable};
use crate::play::search::{Id, Lexicon};
use crate::words::{Puzzle, Word};
use crate::{Control, Simd};

/// The finalists that are played out in an endgame.
const PLAYED_OUT: usize = 8;
/// After the answers of so many boards, hardly any two words are still alike.
const PROBED_BOARDS: usize = 10;
/// Longer lists of guesses are thinned, so that their table takes no more than this.
const TABLE_BYTES: usize = 16 << 20;
/// The scans that one thread keeps, by the guesses that they cover together.
const KEPT_OUTLOOKS: usize = 8 << 20;
/// Shorter boards are scanned in no time, and seldom come again.
const LEAST_KEPT_BOARD: usize = 12;
/// A word is not tried as a hit if the likeliest of its board is so many times likelier.
const LONG_SHOT: u32 = 20;

/// Plays several boards at once, with as few guesses as it can.
pub struct Player<'a> {
    pub(super) lexicon: Lexicon<'a>,
    pub(super) max_guesses: u32,
    /// The guesses that are scanned, ascending.
    columns: Vec<Id>,
    table: TermTable,
}

/// What a thread remembers from game to game. It changes no result.
#[derive(Default)]
pub(super) struct Scans(HashMap<(Board, usize), Arc<Outlook>>);

impl<'a> Player<'a> {
    /// A player who may use the puzzle's choices and answers, and loses after so many guesses.
    pub fn new(puzzle: &'a Puzzle, max_guesses: u32) -> Self {
        let lexicon = Lexicon::new(puzzle);
        Player::with_columns(lexicon.playable.clone(), lexicon, max_guesses)
    }

    /// One who uses only these guesses, and the likeliest answers.
    pub fn with_guesses(puzzle: &'a Puzzle, guesses: &[Word], max_guesses: u32) -> Self {
        let lexicon = Lexicon::new(puzzle);
        Player::with_columns(lexicon.ids(guesses), lexicon, max_guesses)
    }

    fn with_columns(mut columns: Vec<Id>, lexicon: Lexicon<'a>, max_guesses: u32) -> Self {
        columns.sort_unstable();
        let bytes = lexicon.feature_count() * TermTable::bytes_per_term(lexicon.code_count());
        let step = (columns.len() * bytes).div_ceil(TABLE_BYTES).max(1);
        let columns = Vec::from_iter(columns.into_iter().step_by(step));
        Player { table: term_table(&lexicon, &columns), lexicon, max_guesses, columns }
    }

    /// The word to play after so many guesses. Each open board has its words with their chances,
    /// likeliest first. None if a board has no word of the puzzle, or there is no board.
    pub fn suggest(
        &self,
        boards: &[&[(Word, f64)]],
        played: u32,
        control: &Control,
    ) -> Option<Word> {
        let board = |words: &&[(Word, f64)]| {
            // The least likely hundredth would only keep the endgame from being reached.
            let mut passed = 0.0;
            let likely = words.iter().take_while(|word| {
                passed += word.1;
                passed - word.1 < 0.99
            });
            let weighed = |&(word, chance): &(Word, f64)| {
                Some((self.lexicon.ids(&[word]).pop()?, (chance * 1e6) as u32 + 1))
            };
            Some(Board { words: likely.filter_map(weighed).collect() }).filter(|it| it.len() > 0)
        };
        let boards: Vec<Board> = boards.iter().map(board).collect::<Option<_>>()?;
        let open = Some(Vec::from_iter(&boards)).filter(|open| !open.is_empty())?;
        Some(self.lexicon.word(self.choose(&open, played, &mut Scans::default(), control.simd())))
    }

    pub(super) fn choose(
        &self,
        boards: &[&Board],
        played: u32,
        scans: &mut Scans,
        simd: Simd,
    ) -> Id {
        if let Some(known) = boards.iter().find(|board| board.len() == 1) {
            return known.words[0].0;
        }
        let spare: Spare = self.max_guesses.checked_sub(played + boards.len() as u32);
        let is_endgame = Endgame::is_reached(boards);
        let mut finalists = likeliest(boards, is_endgame);
        if spare == Some(0) && !is_endgame {
            return finalists[0];
        }
        self.add_best_scanned(&mut finalists, boards, scans, simd);
        let misses = self.estimate(&finalists, boards, simd);
        // A guess that tells nothing would be played for ever.
        let is_useful = |place: &usize| boards.iter().any(|it| self.tells(finalists[*place], it));
        let best = least(&misses, if is_endgame { PLAYED_OUT } else { 1 });
        if !is_endgame {
            return finalists[best.into_iter().find(is_useful).unwrap_or(0)];
        }
        let mut endgame = Endgame::new(&self.lexicon, boards, &finalists);
        // Where the limit is near, only a hit may win, though the estimate prefers to tell more.
        let tried = Vec::from_iter(best.into_iter().chain([0]));
        let misses = Vec::from_iter(tried.iter().map(|&place| endgame.misses_with(place, spare)));
        finalists[tried[least(&misses, 1)[0]]]
    }

    /// Whether the guess splits the board's words.
    fn tells(&self, guess: Id, board: &Board) -> bool {
        let colours = |word: &(Id, u32)| self.colours(guess, word.0);
        let first = colours(&board.words[0]);
        board.words[1..].iter().any(|word| colours(word) != first)
    }

    pub(super) fn colours(&self, guess: Id, answer: Id) -> Pattern {
        Pattern::of(self.lexicon.word(guess), self.lexicon.word(answer))
    }

    fn add_best_scanned(
        &self,
        finalists: &mut Vec<Id>,
        boards: &[&Board],
        scans: &mut Scans,
        simd: Simd,
    ) {
        let (count, guesses) = (boards.len(), self.columns.len());
        let (mut misses, mut stuck) = (vec![0.0; guesses], vec![stuck_cost(count); guesses]);
        // With more boards, each gets more help from the others.
        let share = (1.3 / count as f32).min(1.0);
        for board in boards {
            let outlook = self.scan(board, sample_size(count), scans, simd);
            misses.iter_mut().zip(&outlook.alone).for_each(|(sum, alone)| *sum += share * alone);
            stuck.iter_mut().zip(&outlook.pinned).for_each(|(all, pinned)| *all *= 1.0 - pinned);
            for (word, chance) in board.chances() {
                if let Ok(column) = self.columns.binary_search(&word) {
                    misses[column] -= chance;
                }
            }
        }
        misses.iter_mut().zip(stuck).for_each(|(sum, stuck)| *sum += stuck);
        for column in least(&misses, FINALISTS - endgame::MOST_WORDS) {
            if !finalists.contains(&self.columns[column]) {
                finalists.push(self.columns[column]);
            }
        }
    }

    fn scan(&self, board: &Board, most: usize, scans: &mut Scans, simd: Simd) -> Arc<Outlook> {
        let scan =
            || Arc::new(self.table.survey(board.sampled(most, &self.lexicon).answers(), simd));
        if board.len() < LEAST_KEPT_BOARD {
            return scan();
        }
        if scans.0.len() * self.columns.len() > KEPT_OUTLOOKS {
            scans.0.clear();
        }
        Arc::clone(scans.0.entry((board.clone(), most.min(board.len()))).or_insert_with(scan))
    }

    /// The misses that each finalist is expected to bring, its own included.
    fn estimate(&self, finalists: &[Id], boards: &[&Board], simd: Simd) -> Vec<f32> {
        let mut columns = finalists.to_vec();
        columns.resize(FINALISTS, finalists[0]);
        columns.extend(boards.iter().take(PROBED_BOARDS).flat_map(|board| board.probes()));
        let table = term_table(&self.lexicon, &columns);
        let examine = |(place, board): (usize, &&Board)| {
            let sampled = board.sampled(sample_size(boards.len()), &self.lexicon);
            let mut hits = vec![0.0; finalists.len()];
            for (word, chance) in board.chances() {
                finalists.iter().position(|&it| it == word).inspect(|&place| hits[place] = chance);
            }
            (table.examine(sampled.answers(), place, simd), hits)
        };
        let examined = Vec::from_iter(boards.iter().enumerate().map(examine));
        let estimate = |finalist: usize| {
            let hits = || examined.iter().map(|(_, hits)| hits[finalist]).enumerate();
            let later = |solved| later_misses(&examined, finalist, solved);
            let hit: f32 = hits().map(|(_, chance)| chance).sum();
            let after_hit = hits().filter(|it| it.1 > 0.0).map(|it| it.1 * later(Some(it.0)));
            (1.0 - hit).max(0.0) * (1.0 + later(None)) + after_hit.sum::<f32>() / hit.max(1.0)
        };
        (0..finalists.len()).map(estimate).collect()
    }
}

/// The misses after a finalist that solves this board, or none.
fn later_misses(examined: &[(Outlook, Vec<f32>)], finalist: usize, solved: Option<usize>) -> f32 {
    let count = examined.len() - usize::from(solved.is_some());
    let (mut misses, mut stuck) = (0.0, stuck_cost(count));
    for (_, (outlook, hits)) in examined.iter().enumerate().filter(|it| Some(it.0) != solved) {
        let not_hit = (1.0 - hits[finalist]).max(f32::EPSILON);
        let own = if count == 1 { &outlook.alone } else { &outlook.helped };
        misses += own[finalist] / not_hit;
        stuck *= ((1.0 - outlook.pinned[finalist]) / not_hit).min(1.0);
    }
    misses * (1.04 - 0.075 * count as f32).max(0.58) + stuck
}

/// What it costs to know no board's answer, beyond what the boards cost one by one.
///
/// This and the other factors here come from a least-squares fit to the misses of played games.
fn stuck_cost(boards: usize) -> f32 {
    (0.05 * (boards as f32 - 3.0)).clamp(0.0, 0.45)
}

/// The work on a board grows with the square of its words, so many boards get smaller samples.
fn sample_size(boards: usize) -> usize {
    match boards {
        ..=4 => 256,
        5..=8 => 128,
        _ => 96,
    }
}

/// The words that are likeliest to hit a board, in that order.
fn likeliest(boards: &[&Board], is_endgame: bool) -> Vec<Id> {
    let mut words = Vec::<Id>::new();
    let mut misses = Vec::new();
    for board in boards {
        let has_hope =
            |place: &usize| is_endgame || board.words[*place].1 * LONG_SHOT >= board.words[0].1;
        let hopeful = (0..board.len().min(endgame::MOST_WORDS)).take_while(has_hope).count();
        for (word, chance) in board.chances().take(hopeful) {
            match words.iter().position(|&it| it == word) {
                Some(place) => misses[place] -= chance,
                None => {
                    words.push(word);
                    misses.push(1.0 - chance);
                }
            }
        }
    }
    least(&misses, endgame::MOST_WORDS).into_iter().map(|place| words[place]).collect()
}

/// The places of the lowest values, ascending by value and then by place.
fn least(values: &[f32], count: usize) -> Vec<usize> {
    let mut best: Vec<usize> = Vec::with_capacity(count + 1);
    let mut bar = f32::INFINITY;
    for (place, &value) in values.iter().enumerate() {
        if value < bar || best.len() < count {
            best.insert(best.partition_point(|&it| values[it] <= value), place);
            best.truncate(count);
            bar = values[best[best.len() - 1]];
        }
    }
    best
}

fn term_table(lexicon: &Lexicon, guesses: &[Id]) -> TermTable {
    let terms = |&guess: &Id| lexicon.terms(guess).map(|(feature, term)| (feature + 1, term));
    TermTable::new(guesses.iter().map(terms), lexicon.feature_count() + 1, lexicon.code_count())
}
