//! The two lists that define a game: what may be guessed, and what may be the answer.

use std::collections::HashMap;

use super::list::split_word;
use super::{Alphabet, Word, WordError, WordList, text};

/// The words that may be guessed and those that may be the answer, over one alphabet.
///
/// Every answer is also a guess. Both lists are alphabetical and never empty.
#[derive(Clone, Debug)]
pub struct Puzzle {
    alphabet: Alphabet,
    guesses: Vec<Word>,
    /// None when every guess may be the answer.
    answers: Option<Vec<Word>>,
}

impl Puzzle {
    /// A game in which every word of the list may be the answer.
    pub fn new(list: WordList) -> Self {
        let (alphabet, guesses) = list.into_parts();
        Puzzle { alphabet, guesses, answers: None }
    }

    /// A game with its own list of answers. Answers that the guesses lack join them.
    pub fn with_answers(guesses: &WordList, answers: &WordList) -> Result<Self, WordError> {
        if guesses.word_length() != answers.word_length() {
            let (guesses, answers) = (guesses.word_length(), answers.word_length());
            return Err(WordError::DifferentLengths { guesses, answers });
        }
        let alphabet = joint_alphabet([guesses, answers])?;
        let renumber = |list: &WordList| -> Vec<Word> {
            let letters = list.alphabet().letters().iter();
            let numbers: Vec<u8> = letters.filter_map(|letter| alphabet.number(letter)).collect();
            list.words().iter().map(|word| word.renumbered(&numbers)).collect()
        };
        let (mut guesses, answers) = (renumber(guesses), renumber(answers));
        guesses.extend(&answers);
        let (alphabet, guesses) = WordList::new(alphabet, guesses)?.into_parts();
        Ok(Puzzle { alphabet, guesses, answers: Some(answers) })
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
        let folded = text::fold(word.trim());
        let letters = split_word(&folded, self.word_length())?;
        let numbers = letters.into_iter().map(|letter| self.alphabet.admit(letter));
        Ok(Word::new(&numbers.collect::<Result<Vec<u8>, WordError>>()?))
    }

    /// The word as text.
    pub fn spell(&self, word: Word) -> String {
        self.alphabet.spell(word)
    }
}

fn joint_alphabet(lists: [&WordList; 2]) -> Result<Alphabet, WordError> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for list in lists {
        let letters = list.alphabet().letters();
        let mut uses = vec![0; letters.len()];
        for &letter in list.words().iter().flat_map(Word::letters) {
            uses[usize::from(letter)] += 1;
        }
        for (letter, count) in letters.iter().zip(uses) {
            *counts.entry(letter.clone()).or_default() += count;
        }
    }
    Alphabet::from_counts(counts.into_iter().collect())
}
