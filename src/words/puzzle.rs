//! The two lists that define a game: what may be guessed, and what may be the answer.

use std::sync::Arc;

use super::{Alphabet, Case, MAX_TOTAL_WEIGHT, Word, WordError, WordList};

/// The words that may be guessed and those that may be the answer, over one alphabet.
///
/// Every answer is also a guess. Both lists are alphabetical and never empty.
#[derive(Clone, Debug)]
pub struct Puzzle {
    alphabet: Alphabet,
    guesses: Vec<Word>,
    /// None when every guess may be the answer.
    answers: Option<Vec<Word>>,
    /// One for each answer. None when all are 1.
    weights: Option<Vec<u32>>,
    /// None when a search may choose any guess.
    choices: Option<Vec<Word>>,
    /// Guesses that are known not to be the answer.
    ruled_out: Vec<Word>,
    /// Guesses that are offered only when nothing else fits.
    pub(super) last_resorts: Vec<Word>,
    /// Where the weights are only an estimate: the game of the likely answers alone.
    pub(super) likely: Option<Arc<Puzzle>>,
}

/// Where the words that fit some clues are taken from, in the order of trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Tier {
    /// The answers.
    Answers,
    /// The words that a search may choose, where those are not all the guesses.
    Choices,
    /// The guesses, but for the last resorts.
    Dictionary,
    /// The words that were set aside, such as vulgar ones.
    LastResorts,
}

impl Puzzle {
    /// A game in which every word of the list may be the answer.
    pub fn new(list: WordList) -> Self {
        let WordList { alphabet, words: guesses } = list;
        let (ruled_out, last_resorts) = (Vec::new(), Vec::new());
        let (answers, weights, choices, likely) = (None, None, None, None);
        Puzzle { alphabet, guesses, answers, weights, choices, ruled_out, last_resorts, likely }
    }

    /// A game with its own list of answers. Answers that the guesses lack join them.
    ///
    /// The guesses say what a tile is. A word of both lists is spelt as the answers have it.
    pub fn with_answers(guesses: &WordList, answers: &WordList) -> Result<Self, WordError> {
        if guesses.word_length() != answers.word_length() {
            let (guesses, answers) = (guesses.word_length(), answers.word_length());
            return Err(WordError::DifferentLengths { guesses, answers });
        }
        let mut rule = guesses.alphabet().rule().clone();
        if rule.case == Case::Standard {
            rule.case = answers.alphabet().case();
        }
        let mut counts = guesses.letter_counts().chain(answers.letter_counts());
        let mut alphabet = Alphabet::from_counts(&mut counts, &rule)?;
        let [mut guesses, mut answers] = [guesses, answers].map(|list| {
            let letters = list.alphabet().letters().iter();
            let numbers: Vec<u8> = letters.filter_map(|letter| alphabet.number(letter)).collect();
            let renumber = |&old: &Word| {
                let word = old.renumbered(&numbers);
                if rule.folds() {
                    alphabet.set_spelling(word, list.alphabet().tiles(old).concat());
                }
                word
            };
            list.words().iter().map(renumber).collect::<Vec<Word>>()
        });
        // Answers that were read without the folds may now be alike.
        answers.sort();
        answers.dedup();
        guesses.extend(&answers);
        Ok(Puzzle { answers: Some(answers), ..Puzzle::new(WordList::new(alphabet, guesses)?) })
    }

    /// Lets each answer count as many times as it weighs. Weight 0 rules an answer out.
    ///
    /// The weights may total at most [`MAX_TOTAL_WEIGHT`].
    pub fn with_weights(self, weigh: impl FnMut(Word) -> u32) -> Result<Self, WordError> {
        let weights = self.answers().iter().copied().map(weigh).collect();
        self.with_listed_weights(weights)
    }

    /// The same, given a weight for each of the answers.
    pub(crate) fn with_listed_weights(mut self, weights: Vec<u32>) -> Result<Self, WordError> {
        let weighed = self.answers().iter().copied().zip(weights);
        let (kept, dropped): (Vec<_>, Vec<_>) = weighed.partition(|&(_, weight)| weight > 0);
        let (answers, weights): (Vec<Word>, Vec<u32>) = kept.into_iter().unzip();
        match weights.iter().map(|&weight| u64::from(weight)).sum() {
            0 => return Err(WordError::NoAnswers),
            total if total > u64::from(MAX_TOTAL_WEIGHT) => return Err(WordError::TooHeavy),
            _ => {}
        }
        if !dropped.is_empty() {
            self.ruled_out.extend(dropped.iter().map(|&(answer, _)| answer));
            self.ruled_out.sort();
            self.answers = Some(answers);
        }
        self.weights = weights.iter().any(|&weight| weight > 1).then_some(weights);
        Ok(self)
    }

    /// Rules the words out as answers. They may still be guessed.
    pub fn without_answers(mut self, words: &[Word]) -> Result<Self, WordError> {
        let words = self.known(words);
        let weigh = |&answer: &Word| match words.binary_search(&answer) {
            Ok(_) => 0,
            Err(_) => self.weight(answer),
        };
        let weights = self.answers().iter().map(weigh).collect();
        self = self.with_listed_weights(weights)?;
        self.ruled_out = self.known(&[&self.ruled_out[..], &words].concat());
        Ok(self)
    }

    /// Lets searches choose only these words, and after the opening the answers too.
    ///
    /// Words that are not guesses are ignored.
    pub fn with_choices(mut self, words: &[Word]) -> Result<Self, WordError> {
        let choices = self.known(words);
        if choices.is_empty() {
            return Err(WordError::NoChoices);
        }
        self.choices = (choices.len() < self.guesses.len()).then_some(choices);
        Ok(self)
    }

    /// Sets the words aside until no other guess fits the clues.
    #[must_use]
    pub fn with_last_resorts(mut self, words: &[Word]) -> Self {
        self.last_resorts = self.known(words);
        self
    }

    /// Those of the words that are guesses, once each and alphabetically.
    fn known(&self, words: &[Word]) -> Vec<Word> {
        let mut known: Vec<Word> = words.iter().copied().filter(|&it| self.is_guess(it)).collect();
        known.sort();
        known.dedup();
        known
    }

    /// The letters of the lists, then any that [`parse_word`](Self::parse_word) added.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The words that may be played.
    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    /// The words that may be the secret.
    pub fn answers(&self) -> &[Word] {
        self.answers.as_ref().unwrap_or(&self.guesses)
    }

    /// The weight of each of the [`answers`](Self::answers), or None when all weigh 1.
    pub fn weights(&self) -> Option<&[u32]> {
        self.weights.as_deref()
    }

    /// The weight of an answer. Any other word weighs 1.
    pub fn weight(&self, word: Word) -> u32 {
        let weight = |weights: &[u32]| Some(weights[self.answers().binary_search(&word).ok()?]);
        self.weights().and_then(weight).unwrap_or(1)
    }

    /// The weight of each of the words, or None when all weigh 1.
    pub fn weights_of(&self, words: &[Word]) -> Option<Vec<u32>> {
        self.weights()?;
        let weights: Vec<u32> = words.iter().map(|&word| self.weight(word)).collect();
        weights.iter().any(|&weight| weight > 1).then_some(weights)
    }

    /// The weight of all answers.
    pub fn total_weight(&self) -> u32 {
        self.weights().map_or(self.answers().len() as u32, |weights| weights.iter().sum())
    }

    /// The guesses that a search may choose for an opening, alphabetically.
    pub fn choices(&self) -> &[Word] {
        self.choices.as_ref().unwrap_or(&self.guesses)
    }

    /// The words of a tier that may be the secret, alphabetically.
    pub fn tier(&self, tier: Tier) -> impl Iterator<Item = Word> {
        let words = match tier {
            Tier::Answers => self.answers(),
            Tier::Choices => self.choices.as_deref().unwrap_or_default(),
            Tier::Dictionary => &self.guesses,
            Tier::LastResorts => &self.last_resorts,
        };
        words.iter().copied().filter(move |word| {
            let is_set_aside = tier == Tier::Dictionary && self.is_last_resort(*word);
            !is_set_aside && self.ruled_out.binary_search(word).is_err()
        })
    }

    /// The number of letters in each word.
    pub fn word_length(&self) -> usize {
        self.guesses[0].letters().len()
    }

    /// Whether the word is one of the guesses.
    pub fn is_guess(&self, word: Word) -> bool {
        self.guesses.binary_search(&word).is_ok()
    }

    /// Reads a word of the right length, in any case, whether or not the lists have it.
    ///
    /// A letter that no word of the lists has joins the alphabet; the lists do not change.
    pub fn parse_word(&mut self, word: &str) -> Result<Word, WordError> {
        let normal = self.alphabet.rule().normalize(word.trim());
        let tiles = self.alphabet.rule().split_word(&normal, self.word_length())?;
        let word = self.alphabet.admit(&tiles)?;
        if !self.is_guess(word) {
            self.alphabet.set_spelling(word, normal);
        }
        Ok(word)
    }

    /// The same without changing the puzzle: None if the text is no word over its alphabet.
    pub fn find_word(&self, word: &str) -> Option<Word> {
        let normal = self.alphabet.rule().normalize(word.trim());
        self.alphabet.word(&self.alphabet.rule().split_word(&normal, self.word_length()).ok()?)
    }

    /// Whether the text is tiles and nothing else, however many.
    pub fn is_tiles(&self, text: &str) -> bool {
        self.alphabet.rule().length(text.trim()).is_some()
    }

    /// Whether the character is a digit or a sign that is a tile in this game, as `=` is in Nerdle.
    pub fn is_sign(&self, character: char) -> bool {
        self.alphabet.rule().is_sign(character)
    }

    /// The word as text, spelt as its list has it.
    pub fn spell(&self, word: Word) -> String {
        self.alphabet.spell(word)
    }

    /// The text on each tile of the word, spelt as its list has it.
    pub fn tiles(&self, word: Word) -> Vec<String> {
        self.alphabet.tiles(word)
    }
}
