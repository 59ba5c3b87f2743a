//! How often hard mode forbids a word of a fixed opening.
//!
//! Such a game leaves the opening, so the opening's figure is partly that of other words.

use crate::feedback::{Clue, Mode};
use crate::report::{Column, Document};
use crate::text::play::in_mode;
use crate::text::{Name, Text, percent};
use crate::words::{Puzzle, Word};

/// The share of the games, by weight, in which the mode forbids a word of the opening.
pub fn share(puzzle: &Puzzle, opening: &[Word], mode: Mode) -> f64 {
    if mode == Mode::Normal {
        return 0.0;
    }
    let is_forbidden = |answer: Word| {
        let until_won = opening.iter().take_while(|&&word| word != answer).count() + 1;
        opening.iter().take(until_won).enumerate().any(|(turn, &word)| {
            opening[..turn].iter().any(|&earlier| !mode.allows(Clue::of(earlier, answer), word))
        })
    };
    let games = puzzle.answers().iter().filter(|&&answer| is_forbidden(answer));
    f64::from(games.map(|&answer| puzzle.weight(answer)).sum::<u32>())
        / f64::from(puzzle.total_weight())
}

/// The same for words that the puzzle has spelled.
pub fn share_of_spelled(puzzle: &Puzzle, opening: &[String], mode: Mode) -> f64 {
    share(puzzle, &Vec::from_iter(opening.iter().filter_map(|word| puzzle.find_word(word))), mode)
}

fn any_is_forbidden(shares: &[f64]) -> bool {
    shares.iter().any(|&share| share > 0.0)
}

/// The shares of a table's openings, unless they are all zero.
pub(super) fn column(shares: &[f64]) -> Option<Column> {
    let name = Name::data("forbidden_share").labelled(text!("forbidden", "zakazane"));
    any_is_forbidden(shares).then(|| Column::percent(name, 1, shares.iter().copied()))
}

/// Says what that column means, if it is there.
pub(super) fn explain(document: &mut Document, shares: &[f64], mode: Mode) {
    if any_is_forbidden(shares) {
        document.paragraph(text!(
            "forbidden: how often a word of the opening may not be played {mode}. Those games go \
             on with other words, and count in the figures.",
            "zakazane: jak często {mode} nie wolno zagrać któregoś słowa otwarcia. Takie gry toczą \
             się dalej innymi słowami i wliczają się do wyniku.";
            mode = in_mode(mode)
        ));
    }
}

/// A sentence to stand beside one opening's figure.
pub(super) fn caveat(opening: &str, share: f64, mode: Mode) -> Option<Text> {
    (share > 0.0).then(|| {
        text!(
            "But {mode}, a word of {opening} is forbidden in {share} of the games.",
            "Jednak {mode} otwarcia {opening} nie wolno dokończyć w {share} gier.";
            mode = in_mode(mode), share = percent(share, 1)
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::WordList;

    #[test]
    fn a_word_is_forbidden_only_after_a_clue_that_it_ignores() {
        let puzzle =
            Puzzle::new(WordList::from_words(["kotek", "lotek", "pilny", "burza"]).unwrap());
        let share =
            |opening: [&str; 2], mode| share_of_spelled(&puzzle, &opening.map(str::to_owned), mode);
        // Only lotek shows letters of kotek that pilny lacks: kotek itself has won by then.
        assert_eq!(share(["kotek", "pilny"], Mode::Hard), 0.25);
        assert_eq!(share(["kotek", "lotek"], Mode::Hard), 0.0);
        assert_eq!(share(["kotek", "lotek"], Mode::Strict), 0.5);
        assert_eq!(share(["kotek", "pilny"], Mode::Normal), 0.0);
    }
}
