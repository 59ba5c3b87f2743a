//! The proved best first word that the catalogue's page leads with.

use crate::commands::Collected;
use crate::commands::lists::{Lists, ListsRequest};
use crate::commands::spelled::Spelled;
use crate::dictionary::BuiltIn;
use crate::play::{MOST_OPENING_WORDS, Options, proved_opening};
use crate::words::{Puzzle, Word};

/// The first word that wins in the fewest guesses, by a proof that is built in.
pub struct FirstWord<'a> {
    pub word: Spelled<'a>,
    pub mean_guesses: f64,
    /// The answers of the game that the proof is for.
    pub answers: usize,
    /// The first words that it compared.
    pub choices: usize,
    /// Whether that game is the everyday one, whatever lists the catalogue has.
    pub is_everyday: bool,
    /// The proved best pair and triple of the same game, as far as they are built in.
    pub longer: Vec<FixedOpening<'a>>,
}

pub struct FixedOpening<'a> {
    /// In their cheapest order.
    pub words: Vec<Spelled<'a>>,
    pub mean_guesses: f64,
}

impl<'a> FirstWord<'a> {
    /// The advice for real play, then that for the catalogue's own lists, as far as each is known.
    pub(super) fn known_for(lists: &'a Lists, excluded: &[Word]) -> Vec<Self> {
        let everyday = language_of(lists)
            .map(|it| ListsRequest { is_for_games: false, ..ListsRequest::everyday(it) })
            .and_then(|request| request.load(&Collected::default()).ok())
            .and_then(|everyday| FirstWord::of(&everyday.puzzle, &lists.puzzle, true));
        let own = FirstWord::of(&lists.puzzle, &lists.puzzle, false);
        let game = |it: &Self| (it.word.word, it.answers, it.choices);
        let mut known = Vec::from_iter(everyday.into_iter().chain(own));
        known.dedup_by(|a, b| game(a) == game(b));
        let is_allowed = |word: &Spelled| !excluded.contains(&word.word);
        known.retain(|it| is_allowed(&it.word));
        known.iter_mut().for_each(|it| it.longer.retain(|it| it.words.iter().all(is_allowed)));
        known
    }

    /// The leader of one game, spelled by the catalogue's puzzle, whose lists need not have it.
    fn of(game: &Puzzle, puzzle: &'a Puzzle, is_everyday: bool) -> Option<Self> {
        let proved = |words| {
            let best = proved_opening(game, &Options::default(), words)?;
            let spelled = |&word: &Word| {
                puzzle.find_word(&game.spell(word)).map(|word| Spelled::new(puzzle, word))
            };
            Some(FixedOpening {
                words: best.words.iter().map(spelled).collect::<Option<_>>()?,
                mean_guesses: best.total_guesses as f64 / f64::from(game.total_weight()),
            })
        };
        let first = proved(1)?;
        Some(FirstWord {
            word: first.words[0],
            mean_guesses: first.mean_guesses,
            longer: (2..=MOST_OPENING_WORDS).filter_map(proved).collect(),
            answers: game.answers().len(),
            choices: game.choices().len(),
            is_everyday,
        })
    }
}

/// The main dictionary of the lists' language. Whoever gives a list of their own knows their game
/// better than the everyday lists do, and gets None.
fn language_of(lists: &Lists) -> Option<BuiltIn> {
    let others = [&lists.answers, &lists.weights, &lists.only, &lists.without];
    let is_built_in = others.into_iter().flatten().all(|list| list.built_in.is_some());
    let dictionary = lists.dictionary.built_in.filter(|_| is_built_in)?;
    Some(if dictionary.is_english() { BuiltIn::English } else { BuiltIn::Polish })
}
