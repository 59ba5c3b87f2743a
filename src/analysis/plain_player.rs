//! A player without a strategy, who always plays some familiar word that fits.

use std::collections::HashMap;
use std::sync::Mutex;

use super::Hardness;
use crate::Control;
use crate::feedback::Pattern;
use crate::parallel::lock;
use crate::play::Options;
use crate::prob::Random;
use crate::search::in_order;
use crate::words::Word;

/// For each secret. It gives a mean to within about 0.15 guesses, and a share to within 7 points.
const GAMES: usize = 200;

/// The games of each secret, until a stop. They do not depend on the other secrets.
///
/// A lost game counts as one guess more than the limit. A secret that is not familiar is always lost.
pub fn plain_games(
    familiar: &[Word],
    secrets: &[Word],
    options: &Options,
    control: &Control,
) -> Vec<Hardness> {
    let limit = options.max_guesses.get() as usize;
    let all = Mutex::new(vec![Hardness::default(); secrets.len()]);
    let play = |_: &mut (), seed: usize| {
        let lengths = lengths(familiar, secrets, limit, seed as u64);
        lock(&all).iter_mut().zip(lengths).for_each(|(games, it)| games.add(it, options));
        true
    };
    in_order(GAMES).until_stopped(control).run(|| (), play);
    std::mem::take(&mut lock(&all))
}

/// The games of one seed are one game for as long as they show the same colours.
fn lengths(familiar: &[Word], secrets: &[Word], limit: usize, seed: u64) -> Vec<usize> {
    let mut lengths = vec![limit + 1; secrets.len()];
    let start = Group { fitting: familiar.to_vec(), secrets: (0..secrets.len()).collect() };
    let mut open = vec![(start, Random::from_seed(seed), 1)];
    while let Some((group, mut random, turn)) = open.pop() {
        let guess = group.fitting[random.below(group.fitting.len() as u32) as usize];
        for (colours, part) in group.split(guess, secrets) {
            if colours.is_win() {
                part.secrets.iter().for_each(|&place| lengths[place] = turn);
            } else if turn < limit && !part.fitting.is_empty() {
                open.push((part, random.clone(), turn + 1));
            }
        }
    }
    lengths
}

/// The familiar words that fit some colours, and the places of the secrets that do.
#[derive(Default)]
struct Group {
    fitting: Vec<Word>,
    secrets: Vec<usize>,
}

impl Group {
    /// The parts that hold a secret.
    fn split(self, guess: Word, secrets: &[Word]) -> HashMap<Pattern, Group> {
        let mut parts: HashMap<Pattern, Group> = HashMap::new();
        for place in self.secrets {
            parts.entry(Pattern::of(guess, secrets[place])).or_default().secrets.push(place);
        }
        for word in self.fitting {
            if let Some(part) = parts.get_mut(&Pattern::of(guess, word)) {
                part.fitting.push(word);
            }
        }
        parts
    }
}
