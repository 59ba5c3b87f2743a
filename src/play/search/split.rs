//! Grouping answers by the colours of one guess.

use super::lexicon::{Id, Lexicon};
use crate::words::{MAX_LENGTH, MAX_LETTERS};

/// The groups that a guess leaves, in the order of their first answers. A win leaves none.
pub struct Split {
    answers: Vec<Id>,
    /// Where each group starts, and where the last one ends.
    edges: Vec<u32>,
    /// Whether the guess is one of the answers.
    pub is_member: bool,
}

impl Split {
    pub fn group(&self, index: usize) -> &[Id] {
        &self.answers[self.edges[index] as usize..self.edges[index + 1] as usize]
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[Id]> {
        (0..self.edges.len() - 1).map(|index| self.group(index))
    }
}

/// A power of two above every feature number, so that a mask replaces a bounds check.
const FEATURE_SPACE: usize = (2 * MAX_LENGTH * MAX_LETTERS).next_power_of_two();

/// Working memory for splitting. `weights` and `slots` are all zero between uses.
pub struct Splitter<'a> {
    lexicon: &'a Lexicon<'a>,
    weights: Box<[u32; FEATURE_SPACE]>,
    /// By colour code: the number of its group, from 1.
    slots: Vec<u32>,
    /// The colour code and the group of each answer.
    labels: Vec<(u32, u32)>,
    groups: usize,
    sizes: Vec<u32>,
}

impl<'a> Splitter<'a> {
    pub fn new(lexicon: &'a Lexicon<'a>) -> Self {
        let (weights, slots) = (Box::new([0; FEATURE_SPACE]), vec![0; lexicon.code_count()]);
        Splitter { lexicon, weights, slots, labels: Vec::new(), groups: 0, sizes: Vec::new() }
    }

    /// Labels the answers, and returns the repeats: the answers less the groups. Gives up once
    /// they reach `limit`.
    pub fn label(&mut self, guess: Id, answers: &[Id], limit: usize) -> usize {
        // A fixed length unrolls the sums, which is worth it for the usual one.
        match self.lexicon.features_per_word() {
            10 => self.label_by(10, guess, answers, limit),
            features => self.label_by(features, guess, answers, limit),
        }
    }

    #[inline(always)]
    fn label_by(&mut self, features: usize, guess: Id, answers: &[Id], limit: usize) -> usize {
        let Splitter { lexicon, weights, slots, labels, .. } = self;
        let (slots, place) = (&mut slots[..], |feature: u16| usize::from(feature) % FEATURE_SPACE);
        for (feature, weight) in lexicon.weighted_features(guess).take(features) {
            weights[place(feature)] = weight;
        }
        labels.resize(answers.len(), (0, 0));
        let (mut groups, mut repeats) = (0, 0);
        for (&answer, label) in answers.iter().zip(labels.iter_mut()) {
            let own = &lexicon.features(answer)[..features];
            let code: u32 = own.iter().map(|&feature| weights[place(feature)]).sum();
            let slot = &mut slots[code as usize];
            // No branch: whether a colouring is new cannot be predicted.
            let is_new = u32::from(*slot == 0);
            groups += is_new;
            repeats += 1 - is_new as usize;
            *slot += is_new * groups;
            *label = (code, *slot);
            if repeats >= limit {
                break;
            }
        }
        labels[..groups as usize + repeats].iter().for_each(|&(code, _)| slots[code as usize] = 0);
        lexicon.features(guess)[..features].iter().for_each(|&feature| weights[place(feature)] = 0);
        self.groups = groups as usize;
        repeats
    }

    /// The sizes of the groups that were last labelled, a win included.
    pub fn sizes(&mut self) -> &[u32] {
        self.sizes.clear();
        self.sizes.resize(self.groups, 0);
        self.labels.iter().for_each(|&(_, group)| self.sizes[group as usize - 1] += 1);
        &self.sizes
    }

    /// The same for any two guesses that group the answers in the same way.
    pub fn grouping(&self) -> u64 {
        let mix = |hash: u64, &(_, group): &(u32, u32)| {
            (hash ^ u64::from(group)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
        };
        self.labels.iter().fold(0, mix)
    }

    /// Splits ascending answers into ascending groups.
    pub fn split(&mut self, guess: Id, answers: &[Id]) -> Split {
        self.label(guess, answers, usize::MAX);
        self.sizes();
        let won = answers.binary_search(&guess).ok().map(|place| self.labels[place].1);
        let mut edges = Vec::with_capacity(self.groups + 1);
        let mut end = 0;
        for (size, group) in self.sizes.iter_mut().zip(1..) {
            if Some(group) != won {
                edges.push(end);
                end += std::mem::replace(size, end);
            }
        }
        edges.push(end);
        let mut grouped = vec![0; end as usize];
        for (&answer, &(_, group)) in answers.iter().zip(&self.labels) {
            if answer != guess {
                let place = &mut self.sizes[group as usize - 1];
                grouped[*place as usize] = answer;
                *place += 1;
            }
        }
        Split { answers: grouped, edges, is_member: won.is_some() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::feedback::Pattern;
    use crate::testing::Random;

    #[test]
    fn groups_are_those_of_the_plain_colouring_rule() {
        let mut random = Random::new(1);
        for round in 0..66 {
            let letters = random.pick(&[2, 3, 5, 12, 64]);
            let puzzle = random.puzzle(40, 2 + round % 11, letters);
            let lexicon = Lexicon::new(&puzzle);
            let answers = lexicon.ids(puzzle.answers());
            let mut splitter = Splitter::new(&lexicon);
            for guess in 0..lexicon.word_count() as Id {
                let weights = lexicon.weighted_features(guess).map(|(_, weight)| weight as usize);
                assert!(weights.sum::<usize>() < lexicon.code_count());
                let colours = |answer| Pattern::of(lexicon.word(guess), lexicon.word(answer));
                let mut expected: Vec<Vec<Id>> = Vec::new();
                for &answer in answers.iter().filter(|&&answer| answer != guess) {
                    match expected.iter_mut().find(|group| colours(group[0]) == colours(answer)) {
                        Some(group) => group.push(answer),
                        None => expected.push(vec![answer]),
                    }
                }
                assert_eq!(splitter.split(guess, &answers).groups().collect::<Vec<_>>(), expected);
            }
        }
    }
}
