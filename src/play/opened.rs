//! What a fixed opening makes of the answers.

use std::collections::BTreeMap;

use super::search::{Id, Lexicon};
use crate::feedback::{Clue, Mode, Pattern};
use crate::words::Word;

/// Each game or group comes after the number of words of the opening that it plays.
pub(super) struct Opened {
    pub won: Vec<(usize, Id)>,
    /// The other answers, in the order of their colours. Each group keeps the order given.
    pub groups: Vec<(usize, Vec<Id>)>,
}

impl Opened {
    pub fn new(lexicon: &Lexicon, opening: &[Word], mode: Mode, answers: &[Id]) -> Self {
        let mut won = Vec::new();
        let mut by_colours: BTreeMap<Vec<Pattern>, Vec<Id>> = BTreeMap::new();
        for &id in answers {
            let answer = lexicon.word(id);
            let played = playable(opening, answer, mode);
            if played.last() == Some(&answer) {
                won.push((played.len(), id));
            } else {
                let colours = played.iter().map(|&guess| Pattern::of(guess, answer));
                by_colours.entry(colours.collect()).or_default().push(id);
            }
        }
        let groups = by_colours.into_iter().map(|(colours, group)| (colours.len(), group));
        Opened { won, groups: groups.collect() }
    }
}

/// The part of the opening that a game with this answer plays.
fn playable(opening: &[Word], answer: Word, mode: Mode) -> &[Word] {
    let ends_before = |&place: &usize| {
        let forbids = |&earlier: &Word| !mode.allows(Clue::of(earlier, answer), opening[place]);
        opening[place - 1] == answer || opening[..place].iter().any(forbids)
    };
    &opening[..(1..opening.len()).find(ends_before).unwrap_or(opening.len())]
}
