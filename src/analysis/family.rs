//! Answers that differ in one place, such as `_atka`, and the guess that tells most of them apart.

use std::cmp::Reverse;

use crate::search::OrderBy;
use crate::words::{Puzzle, Word};

/// At least two answers that differ only in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    pub place: usize,
    /// Alphabetical.
    pub words: Vec<Word>,
}

impl Family {
    /// The largest family that a word would have if it joined the answers.
    pub fn around(word: Word, answers: &[Word]) -> Option<Self> {
        let is_near = |other: &Word| {
            other.letters().iter().zip(word.letters()).filter(|(a, b)| a != b).count() == 1
        };
        let near = Vec::from_iter(answers.iter().copied().filter(is_near).chain([word]));
        families(&near).into_iter().find(|family| family.words.contains(&word))
    }

    /// As in `_atka`.
    pub fn name(&self, puzzle: &Puzzle) -> String {
        let mut tiles = puzzle.tiles(self.words[0]);
        "_".clone_into(&mut tiles[self.place]);
        tiles.concat()
    }
}

/// Every family, largest first, then by its place and its words.
pub fn families(answers: &[Word]) -> Vec<Family> {
    let mut families = Vec::new();
    for place in 0..answers[0].letters().len() {
        let mut by_rest = Vec::from_iter(answers.iter().map(|&word| (rest(word, place), word)));
        by_rest.order_by(|&pair| pair);
        for group in by_rest.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1) {
            families.push(Family { place, words: group.iter().map(|it| it.1).collect() });
        }
    }
    families.order_by(|family| Reverse(family.words.len()));
    families
}

/// The word without the letter in this place.
fn rest(word: Word, place: usize) -> Word {
    let (before, after) = word.letters().split_at(place);
    Word::new(&[before, &after[1..]].concat())
}

/// The guesses that may split a family, the better known first.
pub struct Splitters<'a> {
    puzzle: &'a Puzzle,
    guesses: Vec<(Word, u64)>,
}

impl<'a> Splitters<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut guesses = puzzle.choices().to_vec();
        guesses.order_by(|word| {
            Reverse((puzzle.answers().binary_search(word).is_ok(), puzzle.weight(*word)))
        });
        Splitters { puzzle, guesses: guesses.iter().map(|&it| (it, it.letter_set())).collect() }
    }

    /// The guess that gives the family's words the most different colourings, and their number.
    ///
    /// A word stands out when the guess has its open letter in the open place, or more often than
    /// the shared places have it. All the others get the same colours.
    pub fn best(&self, family: &Family) -> (Word, usize) {
        let Family { place, words } = family;
        let open = words.iter().fold(0u64, |set, word| set | 1 << word.letters()[*place]);
        let shared = rest(words[0], *place);
        let in_both = open & shared.letter_set();
        let copies = |word: Word, letter| word.letters().iter().filter(|&&it| it == letter).count();
        let groups = |guess: Word, letters: u64| {
            let mut tested = letters & !in_both | 1 << guess.letters()[*place];
            if letters & in_both != 0 {
                let surplus = |&&letter: &&u8| copies(guess, letter) > copies(shared, letter);
                tested =
                    guess.letters().iter().filter(surplus).fold(tested, |set, it| set | 1 << it);
            }
            words.len().min((tested & open).count_ones() as usize + 1)
        };
        // A word of the family may win at once, so those come first.
        let mut members = Vec::from_iter(words.iter().map(|&word| (word, word.letter_set())));
        members.order_by(|&(word, _)| Reverse(self.puzzle.weight(word)));
        let mut best = (members[0].0, 0);
        for &(guess, letters) in members.iter().chain(&self.guesses) {
            let groups = groups(guess, letters);
            if groups > best.1 {
                best = (guess, groups);
            }
            if groups == words.len() {
                break;
            }
        }
        best
    }
}
