//! Words in a request, and in a result.

use super::{Notices, Result};
use crate::feedback::Clue;
use crate::text::Text;
use crate::text::lists::{unknown_excluded, unknown_played};
use crate::words::{Puzzle, Word};

/// Reads words that are played whether or not the dictionary has them.
pub fn given_words(
    texts: &[String],
    puzzle: &mut Puzzle,
    notices: &dyn Notices,
) -> Result<Vec<Word>> {
    parse_words(texts, puzzle, unknown_played, notices)
}

/// The game's own signs, such as a colon or digits, can make a word look like a clue.
pub fn is_clue(text: &str, puzzle: &Puzzle) -> bool {
    text.contains(':') && puzzle.find_word(text).is_none()
}

/// Reads a clue such as `soria:..y.g`, whether or not the dictionary has its word.
pub fn given_clue(text: &str, puzzle: &mut Puzzle, notices: &dyn Notices) -> Result<Clue> {
    let clue = Clue::parse(text, puzzle)?;
    given_words(&[puzzle.spell(clue.guess())], puzzle, notices)?;
    Ok(clue)
}

/// Reads words that a search may not choose.
pub fn excluded_words(
    texts: &[String],
    puzzle: &mut Puzzle,
    notices: &dyn Notices,
) -> Result<Vec<Word>> {
    parse_words(texts, puzzle, unknown_excluded, notices)
}

fn parse_words(
    texts: &[String],
    puzzle: &mut Puzzle,
    unknown: fn(&str) -> Text,
    notices: &dyn Notices,
) -> Result<Vec<Word>> {
    // A comma too many leaves an empty entry, which means nothing.
    let texts = texts.iter().filter(|text| !text.trim().is_empty());
    let words = texts.map(|text| puzzle.parse_word(text)).collect::<Result<Vec<Word>, _>>()?;
    for &word in words.iter().filter(|&&word| !puzzle.is_guess(word)) {
        notices.tell(&unknown(&puzzle.spell(word)));
    }
    Ok(words)
}

/// Each word as text.
pub fn spell_each(puzzle: &Puzzle, words: &[Word]) -> Vec<String> {
    words.iter().map(|&word| puzzle.spell(word)).collect()
}

/// The words with spaces between them.
pub fn spell_all(puzzle: &Puzzle, words: &[Word]) -> String {
    spell_each(puzzle, words).join(" ")
}
