//! How a guess ignores an earlier clue.

use crate::feedback::{Clue, Colour};
use crate::words::Word;

/// One tile of an earlier clue that a guess goes against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub clue: Clue,
    pub place: usize,
    pub kind: SlipKind,
}

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SlipKind {
    GreenDropped,
    YellowDropped,
    /// It has more copies of the letter than the clue left possible.
    GreyReused,
    /// It has the letter where the clue ruled it out.
    SamePlace,
}

impl Slip {
    /// The gravest slip, if the guess does not fit all the clues.
    pub fn of(guess: Word, clues: &[Clue]) -> Option<Slip> {
        let of_clue = |&clue: &Clue| {
            let places = 0..guess.letters().len();
            places.filter_map(move |place| {
                Some(Slip { clue, place, kind: kind(guess, clue, place)? })
            })
        };
        clues.iter().flat_map(of_clue).min_by_key(|slip| slip.kind)
    }
}

fn kind(guess: Word, clue: Clue, place: usize) -> Option<SlipKind> {
    let shown = clue.guess();
    let tiles = || shown.letters().iter().copied().zip(clue.pattern().colours());
    let (letter, colour) = tiles().nth(place)?;
    let lit = tiles().filter(|&tile| tile.0 == letter && tile.1 != Colour::Grey).count();
    let used = guess.letters().iter().filter(|&&it| it == letter).count();
    let is_kept = guess.letters()[place] == letter;
    match colour {
        Colour::Green => (!is_kept).then_some(SlipKind::GreenDropped),
        Colour::Yellow if used < lit => Some(SlipKind::YellowDropped),
        Colour::Grey if used > lit => Some(SlipKind::GreyReused),
        Colour::Yellow | Colour::Grey => is_kept.then_some(SlipKind::SamePlace),
    }
}
