//! What a line that the player typed means.

use unicode_normalization::UnicodeNormalization;

use super::boards::Boards;
use super::wording as say;
use crate::commands::{Result, ensure};
use crate::feedback::Pattern;
use crate::words::Word;

/// For each board.
const LONGEST_LINE: usize = 200;

pub enum Line {
    Nothing,
    Undo,
    List,
    Help,
    Quit,
    /// Strike out this word, or else the one in hand.
    Skip(Option<Word>),
    /// A word whose colours are to follow.
    Word(Word),
    /// The colours of each open board, for this word, or else for the one in hand.
    Turn(Option<Word>, Vec<Pattern>),
}

impl Line {
    /// A command wins over a word of its spelling, which can still be played with its colours.
    pub fn parse(line: &str, boards: &mut Boards) -> Result<Line> {
        ensure(line.chars().count() <= LONGEST_LINE * boards.games().len(), say::too_long())?;
        let line = line.trim_start_matches('\u{feff}').trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command: String = first.to_lowercase().nfc().collect();
        Ok(match (&command[..], rest) {
            ("", _) => Line::Nothing,
            ("undo" | "u" | "/undo" | "/cofnij", "") => Line::Undo,
            ("list" | "l" | "/list" | "/lista", "") => Line::List,
            ("help" | "h" | "?" | "/help" | "/pomoc", "") => Line::Help,
            ("quit" | "q" | "exit" | "/quit" | "/koniec", "") => Line::Quit,
            ("/skip" | "/pomiń" | "/pomin", "") => Line::Skip(None),
            ("/skip" | "/pomiń" | "/pomin", word) => Line::Skip(Some(boards.parse_word(word)?)),
            _ if line.starts_with('/') && !boards.puzzle().is_sign('/') => {
                return Err(say::unknown_command(line).into());
            }
            _ if boards.games().len() == 1 => Line::parse_turn(line, boards)?,
            _ => Line::parse_turn(first.trim_end_matches(','), boards)?.with_colourings(rest)?,
        })
    }

    /// Adds the further colourings of a turn on several boards.
    fn with_colourings(self, text: &str) -> Result<Line> {
        let more = text.split(|sign: char| sign.is_whitespace() || sign == ',');
        let more = more.filter(|it| !it.is_empty()).map(str::parse);
        let more = more.collect::<Result<Vec<Pattern>, _>>()?;
        Ok(match self {
            Line::Word(word) if !more.is_empty() => Line::Turn(Some(word), more),
            Line::Turn(word, first) => Line::Turn(word, [first, more].concat()),
            line => line,
        })
    }

    fn parse_turn(line: &str, boards: &mut Boards) -> Result<Line> {
        let puzzle = boards.puzzle();
        let word = puzzle.find_word(line);
        // Where digits are tiles, `10211` is a word, and its colours need letters or squares.
        if word.is_some() && line.chars().any(|sign| puzzle.is_sign(sign)) {
            return Ok(Line::Word(boards.parse_word(line)?));
        }
        let colours = line.parse::<Pattern>();
        if let Ok(colours) = colours
            && colours.colours().count() == puzzle.word_length()
        {
            // A word such as `byyby` could be either; the dictionary decides.
            let word = word.filter(|&word| puzzle.is_guess(word) && !colours.is_win());
            return Ok(word.map_or(Line::Turn(None, vec![colours]), Line::Word));
        }
        let is_separator =
            |sign: char| sign.is_whitespace() || ":,=".contains(sign) && !puzzle.is_sign(sign);
        if let Some((word, colours)) = line.split_once(is_separator).or(line.rsplit_once(':')) {
            let colours = colours.trim_matches(is_separator);
            let word = boards.parse_word(word)?;
            return Ok(match colours {
                "" => Line::Word(word),
                _ => Line::Turn(Some(word), vec![colours.parse()?]),
            });
        }
        let may_be_tile =
            |sign: char| puzzle.is_sign(sign) || !sign.is_ascii_punctuation() && !sign.is_numeric();
        match colours {
            Err(_) if line.chars().all(may_be_tile) => Ok(Line::Word(boards.parse_word(line)?)),
            colours => Ok(Line::Turn(None, vec![colours?])),
        }
    }
}
