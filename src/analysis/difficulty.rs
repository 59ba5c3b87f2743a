//! How many guesses each answer takes, over the strategies of several openers.

use std::collections::HashMap;

use crate::Control;
use crate::feedback::{Candidates, Clue, Pattern};
use crate::parallel;
use crate::play::{self, Adviser, Options, PlayError, Strategy};
use crate::words::{Puzzle, Word};

/// The games of one answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hardness {
    pub games: usize,
    pub total_guesses: usize,
    pub most_guesses: usize,
    pub lost_games: usize,
}

impl Hardness {
    pub(super) fn add(&mut self, guesses: usize, options: &Options) {
        self.games += 1;
        self.total_guesses += guesses;
        self.most_guesses = self.most_guesses.max(guesses);
        self.lost_games += usize::from(guesses > options.max_guesses.get() as usize);
    }

    pub fn mean_guesses(&self) -> f64 {
        self.total_guesses as f64 / self.games as f64
    }

    pub fn lost_share(&self) -> f64 {
        self.lost_games as f64 / self.games as f64
    }
}

/// Secrets that are not among the answers, and the puzzle in which advice goes on looking for them.
pub struct Outsiders<'a> {
    pub live: &'a Puzzle,
    /// Each in the alphabet of the answers, and in that of the live puzzle.
    pub words: &'a [(Word, Word)],
}

/// The hardness of each answer and then of each outsider, with a game for each opener that was
/// played before any stop. The first opener always counts, even if its search was cut short.
pub fn hardness(
    puzzle: &Puzzle,
    outsiders: &Outsiders,
    openers: &[Word],
    options: &Options,
    control: &Control,
) -> Result<Vec<Hardness>, PlayError> {
    let mut all = vec![Hardness::default(); puzzle.answers().len() + outsiders.words.len()];
    let adviser = (!outsiders.words.is_empty()).then(|| Adviser::new(outsiders.live, options));
    for (&opener, part) in openers.iter().zip(control.split_into(&vec![1.0; openers.len()])) {
        let evaluation = play::evaluate(puzzle, &[opener], options, &part)?;
        let strategy = &evaluation.strategy;
        let others = adviser.iter().flat_map(|adviser| {
            outsiders.lengths(puzzle, strategy, adviser, options, &control.silent())
        });
        let lengths = Vec::from_iter(strategy.games().map(<[Word]>::len).chain(others));
        if (evaluation.stopped || control.is_stopped()) && all[0].games > 0 {
            break;
        }
        all.iter_mut().zip(lengths).for_each(|(word, guesses)| word.add(guesses, options));
    }
    Ok(all)
}

impl Outsiders<'_> {
    /// Each game follows the strategy while one of its answers fits, and the adviser from there.
    /// One that runs out of words counts as one guess more than the limit, at least.
    fn lengths(
        &self,
        puzzle: &Puzzle,
        strategy: &Strategy,
        adviser: &Adviser,
        options: &Options,
        control: &Control,
    ) -> Vec<usize> {
        let (live, games) = (self.live, Vec::from_iter(strategy.games()));
        let in_live = |word: Word| live.find_word(&puzzle.spell(word));
        // An estimate has no tiers to fall back on, so the first clue can narrow its words once.
        let mut by_colours: HashMap<Pattern, Vec<Word>> = HashMap::new();
        if let Some(opener) = in_live(games[0][0]).filter(|_| live.is_estimate()) {
            for &word in live.answers() {
                by_colours.entry(Pattern::of(opener, word)).or_default().push(word);
            }
        }
        let advice = |clues: &[Clue]| match by_colours.get(&clues.first()?.pattern()) {
            Some(words) => adviser.suggest(clues, words, control),
            None => adviser.suggest(clues, &Candidates::after(clues, live).ok()?.words, control),
        };
        let length = |&(secret, live_secret): &(Word, Word)| {
            let (mut open, mut clues) = (games.clone(), Vec::new());
            loop {
                let planned = open.first().map(|game| game[clues.len()]);
                let Some(guess) = planned.map_or_else(|| advice(&clues), in_live) else {
                    return clues.len().max(options.max_guesses.get() as usize) + 1;
                };
                clues.push(Clue::of(guess, live_secret));
                if guess == live_secret {
                    return clues.len();
                }
                if let Some(clue) = planned.map(|word| Clue::of(word, secret)) {
                    open.retain(|game| clue.fits(game[game.len() - 1]));
                }
            }
        };
        parallel::map(self.words.len(), |it| length(&self.words[it]))
    }
}
