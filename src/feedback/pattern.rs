//! One row of colours, and the plain rule that gives it.

use std::fmt;
use std::str::FromStr;

use super::ClueError;
use crate::words::{MAX_LENGTH, MAX_LETTERS, MIN_LENGTH, Word};

/// The colour of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The answer has no unmatched copy of the letter.
    Grey = 0,
    /// The answer has the letter elsewhere.
    Yellow = 1,
    /// The answer has the letter here.
    Green = 2,
}

impl Colour {
    fn from_sign(sign: char) -> Option<Self> {
        match sign.to_ascii_lowercase() {
            'g' | '2' | '🟩' | '🟧' => Some(Colour::Green),
            'y' | '1' | '🟨' | '🟦' => Some(Colour::Yellow),
            '.' | 'b' | 'x' | '-' | '_' | '0' | '⬛' | '⬜' => Some(Colour::Grey),
            _ => None,
        }
    }
}

/// The colours of one guess. It prints as `g`, `y` and `.`.
///
/// It parses from those signs in either case; from `b`, `x`, `-` or `_` for grey; from `2`, `1` and
/// `0`; and from the squares that games share, where orange stands for green and blue for yellow.
///
/// ```
/// use haselo::feedback::Pattern;
///
/// let pasted: Pattern = "⬛⬛🟨⬛🟩".parse()?;
/// assert_eq!(pasted.to_string(), "..y.g");
/// # Ok::<(), haselo::feedback::ClueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    /// The colours as a base-3 number, the first position being the highest digit.
    code: u32,
    length: u8,
}

impl Pattern {
    /// Greens are assigned first, then yellows from the left while unmatched copies remain.
    pub fn of(guess: Word, answer: Word) -> Self {
        let pairs = || guess.letters().iter().zip(answer.letters());
        let mut unmatched = [0u8; MAX_LETTERS];
        for (guessed, &secret) in pairs() {
            unmatched[usize::from(secret)] += u8::from(*guessed != secret);
        }
        Pattern::from_colours(pairs().map(|(&guessed, &secret)| {
            let copies = &mut unmatched[usize::from(guessed)];
            if guessed == secret {
                Colour::Green
            } else if *copies > 0 {
                *copies -= 1;
                Colour::Yellow
            } else {
                Colour::Grey
            }
        }))
    }

    pub(crate) fn from_colours(colours: impl IntoIterator<Item = Colour>) -> Self {
        let empty = Pattern { code: 0, length: 0 };
        colours.into_iter().take(MAX_LENGTH).fold(empty, |pattern, colour| Pattern {
            code: pattern.code * 3 + colour as u32,
            length: pattern.length + 1,
        })
    }

    /// The colours, from the left.
    pub fn colours(self) -> impl Iterator<Item = Colour> {
        let digits = [Colour::Grey, Colour::Yellow, Colour::Green];
        let places = (0..u32::from(self.length)).rev();
        places.map(move |place| digits[(self.code / 3u32.pow(place) % 3) as usize])
    }

    /// Whether every tile is green.
    pub fn is_win(self) -> bool {
        self.colours().all(|colour| colour == Colour::Green)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = self.colours().map(|colour| ['.', 'y', 'g'][colour as usize]);
        f.pad(&signs.collect::<String>())
    }
}

impl FromStr for Pattern {
    type Err = ClueError;

    fn from_str(text: &str) -> Result<Self, ClueError> {
        // Pasted squares bring variation selectors, and phones turn three dots into an ellipsis.
        let is_filler =
            |sign: char| sign.is_whitespace() || matches!(sign, '\u{fe0e}' | '\u{fe0f}');
        let signs = text.replace('…', "...").replace(is_filler, "");
        let colours = signs.chars().map(|sign| {
            Colour::from_sign(sign).ok_or_else(|| ClueError::NotColours { text: text.into(), sign })
        });
        let colours = colours.collect::<Result<Vec<Colour>, ClueError>>()?;
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&colours.len()) {
            return Err(ClueError::NotARow { text: text.to_owned() });
        }
        Ok(Pattern::from_colours(colours))
    }
}
