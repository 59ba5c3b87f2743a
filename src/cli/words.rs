//! Words on the command line, and in the output.

use anyhow::Result;
use haselo::words::{Puzzle, Word};

use super::console::Console;

/// Reads words that are played whether or not the dictionary has them.
pub fn given_words(texts: &[String], puzzle: &mut Puzzle, console: &Console) -> Result<Vec<Word>> {
    parse_words(texts, puzzle, "but is used all the same", console)
}

/// Reads words, with a notice that ends in `if_unknown` for each that the dictionary lacks.
pub fn parse_words(
    texts: &[String],
    puzzle: &mut Puzzle,
    if_unknown: &str,
    console: &Console,
) -> Result<Vec<Word>> {
    // A comma too many leaves an empty entry, which means nothing.
    let texts = texts.iter().filter(|text| !text.trim().is_empty());
    let words = texts.map(|text| puzzle.parse_word(text)).collect::<Result<Vec<Word>, _>>()?;
    for &word in words.iter().filter(|&&word| !puzzle.is_guess(word)) {
        console.notice(format!("{} is not in the dictionary, {if_unknown}", puzzle.spell(word)));
    }
    Ok(words)
}

/// The words with spaces between them.
pub fn spell_all(puzzle: &Puzzle, words: &[Word]) -> String {
    words.iter().map(|&word| puzzle.spell(word)).collect::<Vec<String>>().join(" ")
}
