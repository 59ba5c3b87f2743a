//! The guesses that a position chooses from, and the ways to make them fewer.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::key::{Key, KeyPart};
use super::lexicon::{Id, Lexicon};
use crate::feedback::Mode;
use crate::kernel::play::{Member, TermTable, undominated};
use crate::kernel::simd::Simd;
use crate::words::Word;

/// Guesses for some answers and for any part of them.
pub struct Pool<'a> {
    lexicon: &'a Lexicon<'a>,
    /// Ascending.
    guesses: Vec<Id>,
    /// The row of each feature in the table. Those that tell no answers apart have row 0.
    rows: Vec<u16>,
    row_count: usize,
    table: OnceLock<TermTable>,
    bits: OnceLock<Vec<u64>>,
    /// Tells apart pools that lack guesses for other reasons than the clues in the mode.
    pub(super) key: Key,
    /// Stands for the guesses that are legal, whichever of them the pool has dropped as no better.
    pub(super) legal: Key,
}

impl<'a> Pool<'a> {
    fn new(lexicon: &'a Lexicon<'a>, guesses: Vec<Id>, answers: &[Id], key: Key) -> Self {
        let mut row_count = 1;
        let row = |count: u32| {
            let varies = count != 0 && count as usize != answers.len();
            row_count += usize::from(varies);
            if varies { row_count as u16 - 1 } else { 0 }
        };
        let rows = lexicon.count_features(answers).into_iter().map(row).collect();
        let (table, bits) = (OnceLock::new(), OnceLock::new());
        Pool { lexicon, guesses, rows, row_count, table, bits, key, legal: Key::default() }
    }

    /// Every guess that may be played after the opening, and these answers.
    pub fn full(lexicon: &'a Lexicon<'a>, answers: &[Id]) -> Self {
        Pool::of(lexicon, union(lexicon.playable.clone(), answers), answers)
    }

    /// The pool without some guesses, none of which is one of the answers.
    pub fn without(self, barred: &[Id], answers: &[Id]) -> Self {
        let mut guesses = self.guesses;
        guesses.retain(|guess| !barred.contains(guess));
        Pool::of(self.lexicon, guesses, answers)
    }

    /// These guesses. Searches that share a cache must not mix it with another such pool.
    pub fn of(lexicon: &'a Lexicon<'a>, mut guesses: Vec<Id>, answers: &[Id]) -> Self {
        guesses.sort_unstable();
        Pool::new(lexicon, guesses, answers, Key::default())
    }

    /// The guesses that the mode allows after the words that left these answers.
    pub fn allowed(&self, mode: Mode, played: &[Word], answers: &[Id]) -> Self {
        let features: Vec<u16> =
            played.iter().flat_map(|&word| self.lexicon.features_of(word)).collect();
        let pool = self.meeting(mode, &features, answers);
        let key = Key::of(KeyPart::Answer, pool.guesses.iter().copied()).sealed();
        Pool { key, legal: key, ..pool }
    }

    /// The same after one more guess of the search.
    pub(super) fn after(&self, mode: Mode, guess: Id, answers: &[Id]) -> Self {
        let legal = self.key_after(mode, guess, answers[0]);
        let key = if mode == Mode::Hard { self.key } else { legal };
        Pool { key, legal, ..self.meeting(mode, self.lexicon.features(guess), answers) }
    }

    fn meeting(&self, mode: Mode, played: &[u16], answers: &[Id]) -> Self {
        let mut bits = self.bits().to_vec();
        for (feature, kind) in demands(mode, played, self.lexicon.features(answers[0])) {
            let flip = if matches!(kind, KeyPart::Required) { 0 } else { !0 };
            for (bits, holders) in bits.iter_mut().zip(self.lexicon.holders(feature)) {
                *bits &= holders ^ flip;
            }
        }
        let mut guesses = Vec::new();
        for (first, mut rest) in (0..).step_by(64).zip(bits.iter().copied()) {
            while rest != 0 {
                guesses.push(first + rest.trailing_zeros());
                rest &= rest - 1;
            }
        }
        Pool { bits: bits.into(), ..Pool::of(self.lexicon, guesses, answers) }
    }

    /// Stands for the guesses that the mode allows after the guess. In hard mode the last clue
    /// demands all that the earlier ones did.
    pub(super) fn key_after(&self, mode: Mode, guess: Id, answer: Id) -> Key {
        let demands = demands(mode, self.lexicon.features(guess), self.lexicon.features(answer));
        demands.fold(self.key, |key, (feature, kind)| key + Key::of(kind, [feature.into()]))
    }

    /// Drops each guess that is not an answer and whose telling features another guess has too.
    /// The other splits every part of the answers at least as finely, so in normal mode no
    /// strategy gets worse.
    pub(super) fn undominated(&self, simd: Simd, answers: &[Id], key: Key) -> Self {
        let pool = Pool::new(self.lexicon, Vec::new(), answers, key);
        let words = self.guesses.iter().map(|&guess| pool.rows_of(guess));
        let keep = undominated(simd, words, pool.row_count);
        let kept = self.guesses.iter().zip(keep).filter_map(|(&guess, keep)| keep.then_some(guess));
        Pool { guesses: union(kept.collect(), answers), legal: self.legal, ..pool }
    }

    /// Between `count` and twice as many guesses, evenly spaced, or all if there are fewer.
    pub(super) fn sample(&self, count: usize, answers: &[Id]) -> Self {
        let guesses = self.guesses.iter().step_by((self.guesses.len() / count).max(1));
        Pool::of(self.lexicon, guesses.copied().collect(), answers)
    }

    /// The `count` guesses whose features come nearest to halving the answers, and `also`.
    pub(super) fn promising(&self, count: usize, answers: &[Id], also: &[Id], key: Key) -> Self {
        let merit = |count: u32| u64::from(count) * (answers.len() as u64 - u64::from(count));
        let merits: Vec<u64> =
            self.lexicon.count_features(answers).into_iter().map(merit).collect();
        let rank = |&guess: &Id| {
            let features = self.lexicon.features(guess).iter();
            (Reverse(features.map(|&feature| merits[usize::from(feature)]).sum::<u64>()), guess)
        };
        let mut ranked: Vec<_> = self.guesses.iter().map(rank).collect();
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
        }
        let best = ranked.iter().take(count).map(|&(_, guess)| guess).collect();
        Pool::new(self.lexicon, union(best, also), answers, key)
    }

    pub fn guesses(&self) -> &[Id] {
        &self.guesses
    }

    /// The place of a guess in the pool.
    pub fn column(&self, guess: Id) -> Option<u32> {
        self.guesses.binary_search(&guess).ok().map(|column| column as u32)
    }

    /// Those of the answers that the pool has, in the order given.
    pub(super) fn members(&self, answers: &[Id]) -> Vec<Member> {
        let member = |&answer: &Id| {
            Some(Member { column: self.column(answer)?, weight: self.lexicon.weight(answer) })
        };
        answers.iter().filter_map(member).collect()
    }

    /// The size of the table, whether or not it is built yet.
    pub fn table_bytes(&self) -> usize {
        self.guesses.len().saturating_mul(self.row_count * self.term_bytes())
    }

    pub(super) fn term_bytes(&self) -> usize {
        TermTable::bytes_per_term(self.lexicon.code_count())
    }

    pub(super) fn table(&self) -> &TermTable {
        self.table.get_or_init(|| {
            let in_rows = |(feature, term): (u16, u32)| (self.rows[usize::from(feature)], term);
            let terms = self.guesses.iter().map(|&guess| self.lexicon.terms(guess).map(in_rows));
            TermTable::new(terms, self.row_count, self.lexicon.code_count())
        })
    }

    /// For each answer, the rows of its features that not all of them have; and the length to
    /// which those lists are padded.
    pub(super) fn telling_rows(&self, answers: &[Id]) -> (Vec<u16>, usize) {
        let counts = self.lexicon.count_features(answers);
        let tells = |&&feature: &&u16| counts[usize::from(feature)] as usize != answers.len();
        let telling = |answer: Id| self.lexicon.features(answer).iter().filter(tells);
        // Every word has as many features, and the answers share the others.
        let stride = telling(answers[0]).count().max(1);
        let mut rows = Vec::with_capacity(answers.len() * stride);
        for &answer in answers {
            rows.extend(telling(answer).map(|&feature| self.rows[usize::from(feature)]));
        }
        rows.resize(answers.len() * stride, 0);
        (rows, stride)
    }

    fn rows_of(&self, word: Id) -> impl Iterator<Item = u16> {
        self.lexicon.features(word).iter().map(|&feature| self.rows[usize::from(feature)])
    }

    fn bits(&self) -> &[u64] {
        self.bits.get_or_init(|| {
            let mut bits = vec![0; self.lexicon.word_count().div_ceil(64)];
            self.guesses.iter().for_each(|&guess| bits[guess as usize / 64] |= 1 << (guess % 64));
            bits
        })
    }
}

/// The features that were played and that later guesses must have, or must lack.
fn demands(mode: Mode, played: &[u16], answer: &[u16]) -> impl Iterator<Item = (u16, KeyPart)> {
    played.iter().filter_map(move |&feature| match (mode, answer.contains(&feature)) {
        (Mode::Normal, _) | (Mode::Hard, false) => None,
        (_, true) => Some((feature, KeyPart::Required)),
        (_, false) => Some((feature, KeyPart::Forbidden)),
    })
}

fn union(mut words: Vec<Id>, more: &[Id]) -> Vec<Id> {
    words.extend(more);
    words.sort();
    words.dedup();
    words
}
