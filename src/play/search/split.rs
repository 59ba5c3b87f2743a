//! Grouping answers by the colours of one guess.

use super::lexicon::{Id, Lexicon};
use crate::words::{MAX_LENGTH, MAX_LETTERS};

/// The groups that a guess leaves, in the order of their first answers. A win leaves none.
pub struct Split {
    answers: Vec<Id>,
    /// Where each group starts, and where the last one ends.
    edges: Vec<u32>,
    /// The weight of the guess if it is one of the answers, and else 0.
    pub won: u32,
}

impl Split {
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[Id]> {
        self.edges.windows(2).map(|edges| &self.answers[edges[0] as usize..edges[1] as usize])
    }
}

/// A power of two above every feature number, so that a mask replaces a bounds check.
const FEATURE_SPACE: usize = (2 * MAX_LENGTH * MAX_LETTERS).next_power_of_two();

/// Working memory for splitting. `terms` and `slots` are all zero between uses.
pub struct Splitter<'a> {
    pub lexicon: &'a Lexicon<'a>,
    terms: Box<[u32; FEATURE_SPACE]>,
    /// By colour code: the number of its group, from 1.
    slots: Vec<u32>,
    /// The colour code and the group of each answer.
    labels: Vec<(u32, u32)>,
    groups: usize,
    sizes: Vec<u32>,
}

impl<'a> Splitter<'a> {
    pub fn new(lexicon: &'a Lexicon<'a>) -> Self {
        let (terms, slots) = (Box::new([0; FEATURE_SPACE]), vec![0; lexicon.code_count()]);
        Splitter { lexicon, terms, slots, labels: Vec::new(), groups: 0, sizes: Vec::new() }
    }

    /// Labels the answers, and returns the repeats: the weight of the answers that are not the
    /// first of their group. Gives up once they reach `limit`.
    pub fn label(&mut self, guess: Id, answers: &[Id], limit: u32) -> u32 {
        let lexicon = self.lexicon;
        let weight = |answer| lexicon.weight(answer);
        // A fixed length unrolls the sums, which is worth it for the usual one.
        match (lexicon.features_per_word(), lexicon.is_weighted()) {
            (10, false) => self.label_by(10, |_| 1, guess, answers, limit),
            (10, true) => self.label_by(10, weight, guess, answers, limit),
            (features, _) => self.label_by(features, weight, guess, answers, limit),
        }
    }

    #[inline(always)]
    fn label_by(
        &mut self,
        features: usize,
        weight: impl Fn(Id) -> u32,
        guess: Id,
        answers: &[Id],
        limit: u32,
    ) -> u32 {
        let Splitter { lexicon, terms, slots, labels, .. } = self;
        let (slots, place) = (&mut slots[..], |feature: u16| usize::from(feature) % FEATURE_SPACE);
        for (feature, term) in lexicon.terms(guess).take(features) {
            terms[place(feature)] = term;
        }
        labels.resize(answers.len(), (0, 0));
        let (mut groups, mut repeats, mut labelled) = (0, 0, 0);
        for (&answer, label) in answers.iter().zip(labels.iter_mut()) {
            let own = &lexicon.features(answer)[..features];
            let code: u32 = own.iter().map(|&feature| terms[place(feature)]).sum();
            let slot = &mut slots[code as usize];
            // No branch: whether a colouring is new cannot be predicted.
            let is_new = u32::from(*slot == 0);
            groups += is_new;
            repeats += (1 - is_new) * weight(answer);
            *slot += is_new * groups;
            *label = (code, *slot);
            labelled += 1;
            if repeats >= limit {
                break;
            }
        }
        labels[..labelled].iter().for_each(|&(code, _)| slots[code as usize] = 0);
        lexicon.features(guess)[..features].iter().for_each(|&feature| terms[place(feature)] = 0);
        self.groups = groups as usize;
        repeats
    }

    /// The group of each answer that was last labelled. Groups count from 0, as they first appear.
    pub fn labels(&self) -> impl Iterator<Item = usize> {
        self.labels.iter().map(|&(_, group)| group as usize - 1)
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

    /// Splits the answers into groups that keep their order.
    pub fn split(&mut self, guess: Id, answers: &[Id]) -> Split {
        self.label(guess, answers, u32::MAX);
        self.sizes();
        let won = answers.iter().position(|&id| id == guess).map(|place| self.labels[place].1);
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
        Split { answers: grouped, edges, won: won.map_or(0, |_| self.lexicon.weight(guess)) }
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
                let terms = lexicon.terms(guess).map(|(_, term)| term as usize);
                assert!(terms.sum::<usize>() < lexicon.code_count());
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
