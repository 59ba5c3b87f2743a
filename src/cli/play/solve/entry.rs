//! What a line that the player typed means.

use anyhow::{Result, ensure};
use haselo::feedback::Pattern;
use haselo::words::{Puzzle, Word};

const LONGEST_ENTRY: usize = 200;

pub enum Entry {
    Nothing,
    Undo,
    List,
    Help,
    Quit,
    /// A word whose colours are to follow.
    Word(Word),
    /// The colours of the word before, or of the suggestion.
    Colours(Pattern),
    Turn(Word, Pattern),
}

impl Entry {
    /// A command wins over a word of its spelling, which can still be played with its colours.
    pub fn parse(line: &str, puzzle: &mut Puzzle) -> Result<Entry> {
        ensure!(line.chars().count() <= LONGEST_ENTRY, "that line is too long for one turn");
        let line = line.trim_start_matches('\u{feff}').trim();
        Ok(match &line.to_lowercase()[..] {
            "" => Entry::Nothing,
            "undo" | "u" => Entry::Undo,
            "list" | "l" => Entry::List,
            "help" | "h" | "?" => Entry::Help,
            "quit" | "q" | "exit" => Entry::Quit,
            _ => Entry::parse_turn(line, puzzle)?,
        })
    }

    fn parse_turn(line: &str, puzzle: &mut Puzzle) -> Result<Entry> {
        let length = puzzle.word_length();
        let colours = line.parse::<Pattern>().ok().filter(|row| row.colours().count() == length);
        let is_separator = |sign: char| sign.is_whitespace() || ":,=".contains(sign);
        match (colours, line.split_once(is_separator)) {
            // A word such as `byyby` could be either; the dictionary decides.
            (Some(colours), _) => Ok(match puzzle.parse_word(line) {
                Ok(word) if puzzle.is_guess(word) && !colours.is_win() => Entry::Word(word),
                _ => Entry::Colours(colours),
            }),
            (None, Some((word, colours))) => {
                let word = puzzle.parse_word(word)?;
                match colours.trim_matches(is_separator) {
                    "" => Ok(Entry::Word(word)),
                    colours => Ok(Entry::Turn(word, colours.parse()?)),
                }
            }
            (None, None) => match line.parse::<Pattern>() {
                Err(_)
                    if line
                        .chars()
                        .all(|sign| !sign.is_ascii_punctuation() && !sign.is_numeric()) =>
                {
                    Ok(Entry::Word(puzzle.parse_word(line)?))
                }
                colours => Ok(Entry::Colours(colours?)),
            },
        }
    }
}
