//! The guesses as sets of features.
//!
//! A word of n letters has 2n features: each letter in its place, and each copy of a letter (the
//! first `a`, the second `a`). The colours of a guess tell exactly which of its features the
//! answer has, no more and no less.

use crate::feedback::heaviest_first;
use crate::kernel::colours::ColourCode;
use crate::parallel;
use crate::words::{Puzzle, Word};

/// Fewer words are not worth a thread.
const WORDS_PER_JOB: usize = 4096;

/// The place of a word among the guesses.
pub type Id = u32;

pub struct Lexicon<'a> {
    words: &'a [Word],
    length: usize,
    letters: usize,
    /// Word after word.
    features: Vec<u16>,
    /// What each of those features adds to the colour code, if the answer has it.
    terms: Vec<u32>,
    /// For each feature, a bit for each word that has it.
    holders: Vec<u64>,
    /// The weight of each word as an answer. None when all are 1.
    weights: Option<Vec<u32>>,
    /// What a search may play after the opening: the choices and the answers.
    pub playable: Vec<Id>,
    pub puzzle: &'a Puzzle,
}

impl<'a> Lexicon<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (words, length) = (puzzle.guesses(), puzzle.word_length());
        let mut lexicon = Lexicon {
            words,
            length,
            letters: puzzle.alphabet().letters().len(),
            features: Vec::new(),
            terms: Vec::new(),
            holders: Vec::new(),
            weights: None,
            playable: (0..words.len() as Id).collect(),
            puzzle,
        };
        (lexicon.features, lexicon.terms) = lexicon.features_and_terms();
        lexicon.weights = puzzle.weights().map(|of_answers| {
            let mut weights = vec![1; words.len()];
            for (id, &weight) in lexicon.ids(puzzle.answers()).into_iter().zip(of_answers) {
                weights[id as usize] = weight;
            }
            weights
        });
        if puzzle.choices().len() < words.len() {
            lexicon.playable = lexicon.ids(&puzzle.may_suggest(&[]));
        }
        let blocks = words.len().div_ceil(64);
        let mut holders = vec![0; lexicon.feature_count() * blocks];
        for (id, features) in lexicon.features.chunks_exact(2 * length).enumerate() {
            for &feature in features {
                holders[usize::from(feature) * blocks + id / 64] |= 1 << (id % 64);
            }
        }
        Lexicon { holders, ..lexicon }
    }

    fn features_and_terms(&self) -> (Vec<u16>, Vec<u32>) {
        let count = self.length * self.words.len();
        let (mut features, mut terms) = (vec![[0; 2]; count], vec![[0; 2]; count]);
        let size = self.length * WORDS_PER_JOB;
        let jobs = features.chunks_mut(size).zip(terms.chunks_mut(size));
        parallel::for_each(
            jobs.zip(self.words.chunks(WORDS_PER_JOB)),
            |((features, terms), words)| {
                for (row, word) in words.iter().enumerate() {
                    for (position, term) in
                        ColourCode::new(word.letters()).terms().iter().enumerate()
                    {
                        let at = row * self.length + position;
                        features[at] =
                            self.features_at(position, term.letter.into(), term.earlier.into());
                        terms[at] = [term.green, term.lit];
                    }
                }
            },
        );
        (features.into_flattened(), terms.into_flattened())
    }

    /// The letter in its place, and as this copy of it, counted from 0.
    fn features_at(&self, position: usize, letter: usize, copy: usize) -> [u16; 2] {
        [position, self.length + copy].map(|kind| (kind * self.letters + letter) as u16)
    }

    /// The features of any word, less those of letters that no guess has.
    pub fn features_of(&self, word: Word) -> Vec<u16> {
        let letters = word.letters();
        let of_place = |(position, &letter): (usize, &u8)| {
            let copy = letters[..position].iter().filter(|&&earlier| earlier == letter).count();
            self.features_at(position, letter.into(), copy)
        };
        let known = |&(_, &letter): &(usize, &u8)| usize::from(letter) < self.letters;
        letters.iter().take(self.length).enumerate().filter(known).flat_map(of_place).collect()
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn word(&self, id: Id) -> Word {
        self.words[id as usize]
    }

    /// The places of those words that are guesses.
    pub fn ids(&self, words: &[Word]) -> Vec<Id> {
        if words == self.words {
            return (0..words.len() as Id).collect();
        }
        words.iter().filter_map(|word| Some(self.words.binary_search(word).ok()? as Id)).collect()
    }

    /// Those of the words that are guesses, once each and in the order of a list of answers.
    pub fn answers(&self, words: &[Word]) -> Vec<Id> {
        let mut ids = self.ids(words);
        ids.sort_unstable();
        ids.dedup();
        let order = heaviest_first(ids.iter().map(|&id| self.weight(id)));
        order.into_iter().map(|place| ids[place as usize]).collect()
    }

    /// The words that may be chosen for an opening, less the excluded ones.
    pub fn choices(&self, excluded: &[Word]) -> Vec<Id> {
        let mut excluded = self.ids(excluded);
        excluded.sort_unstable();
        let mut choices = self.ids(self.puzzle.choices());
        choices.retain(|id| excluded.binary_search(id).is_err());
        choices
    }

    /// The weight of any word as an answer, or 0 if it is none.
    pub fn weight_as_answer(&self, word: Word) -> u32 {
        self.puzzle.answers().binary_search(&word).map_or(0, |_| self.puzzle.weight(word))
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.is_some()
    }

    #[inline(always)]
    pub fn weight(&self, id: Id) -> u32 {
        self.weights.as_ref().map_or(1, |weights| weights[id as usize])
    }

    /// The weight of the answers together.
    pub fn total_weight(&self, answers: &[Id]) -> u32 {
        let sum = |weights: &Vec<u32>| answers.iter().map(|&id| weights[id as usize]).sum();
        self.weights.as_ref().map_or(answers.len() as u32, sum)
    }

    /// The weight of each of the answers, or None when all weigh 1.
    pub fn weights_of(&self, answers: &[Id]) -> Option<Vec<u32>> {
        (self.weight(answers[0]) > 1).then(|| answers.iter().map(|&id| self.weight(id)).collect())
    }

    pub fn features_per_word(&self) -> usize {
        2 * self.length
    }

    /// Feature numbers are below this.
    pub fn feature_count(&self) -> usize {
        self.features_per_word() * self.letters
    }

    /// Colour codes are below this.
    pub fn code_count(&self) -> usize {
        3usize.pow(self.length as u32)
    }

    pub fn features(&self, id: Id) -> &[u16] {
        &self.features[id as usize * 2 * self.length..][..2 * self.length]
    }

    /// Each feature of a guess, with what it adds to the colour code.
    pub fn terms(&self, id: Id) -> impl Iterator<Item = (u16, u32)> {
        let terms = &self.terms[id as usize * 2 * self.length..][..2 * self.length];
        self.features(id).iter().copied().zip(terms.iter().copied())
    }

    pub fn holders(&self, feature: u16) -> &[u64] {
        let blocks = self.words.len().div_ceil(64);
        &self.holders[usize::from(feature) * blocks..][..blocks]
    }

    /// For each feature, how many of the words have it.
    pub fn count_features(&self, words: &[Id]) -> Vec<u32> {
        let mut counts = vec![0; self.feature_count()];
        for &word in words {
            self.features(word).iter().for_each(|&feature| counts[usize::from(feature)] += 1);
        }
        counts
    }
}
