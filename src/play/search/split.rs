//! Grouping answers by the colours of one guess.

use super::lexicon::{Id, Lexicon};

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

/// Working memory for splitting. `weights` and `slots` are all zero between uses.
pub struct Splitter<'a> {
    lexicon: &'a Lexicon<'a>,
    /// By feature.
    weights: Vec<u32>,
    /// By colour code: the number of its group, from 1.
    slots: Vec<u32>,
    /// The colour code of each group.
    codes: Vec<u32>,
    /// The size of each group.
    sizes: Vec<u32>,
    /// The group of each answer, from 1.
    labels: Vec<u32>,
}

impl<'a> Splitter<'a> {
    pub fn new(lexicon: &'a Lexicon<'a>) -> Self {
        let (weights, slots) = (vec![0; lexicon.feature_count()], vec![0; lexicon.code_count()]);
        Splitter { lexicon, weights, slots, codes: vec![], sizes: vec![], labels: vec![] }
    }

    /// Labels the answers, and returns the repeats: the answers less the groups. Gives up once
    /// they reach `limit`.
    pub fn label(&mut self, guess: Id, answers: &[Id], limit: usize) -> usize {
        let Splitter { lexicon, weights, slots, codes, sizes, labels } = self;
        for (feature, weight) in lexicon.weighted_features(guess) {
            weights[usize::from(feature)] = weight;
        }
        sizes.clear();
        labels.clear();
        for &answer in answers {
            let features = lexicon.features(answer).iter();
            let code: u32 = features.map(|&feature| weights[usize::from(feature)]).sum();
            let slot = &mut slots[code as usize];
            if *slot == 0 {
                codes.push(code);
                sizes.push(0);
                *slot = codes.len() as u32;
            }
            sizes[*slot as usize - 1] += 1;
            labels.push(*slot);
            if labels.len() - codes.len() >= limit {
                break;
            }
        }
        codes.drain(..).for_each(|code| slots[code as usize] = 0);
        lexicon.features(guess).iter().for_each(|&feature| weights[usize::from(feature)] = 0);
        labels.len() - sizes.len()
    }

    /// The sizes of the groups that were last labelled, a win included.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The same for any two guesses that group the answers in the same way.
    pub fn grouping(&self) -> u64 {
        let mix = |hash: u64, &label: &u32| (hash ^ u64::from(label)).wrapping_mul(0x1_0000_01b3);
        self.labels.iter().fold(0, mix)
    }

    /// Splits ascending answers into ascending groups.
    pub fn split(&mut self, guess: Id, answers: &[Id]) -> Split {
        self.label(guess, answers, usize::MAX);
        let won = answers.binary_search(&guess).ok().map(|place| self.labels[place]);
        let mut edges = Vec::with_capacity(self.sizes.len() + 1);
        let mut end = 0;
        for (size, label) in self.sizes.iter_mut().zip(1..) {
            if Some(label) != won {
                edges.push(end);
                end += std::mem::replace(size, end);
            }
        }
        edges.push(end);
        let mut grouped = vec![0; end as usize];
        for (&answer, &label) in answers.iter().zip(&self.labels) {
            if answer != guess {
                let place = &mut self.sizes[label as usize - 1];
                grouped[*place as usize] = answer;
                *place += 1;
            }
        }
        Split { answers: grouped, edges, is_member: won.is_some() }
    }
}
