//! The kernels at every level against their definitions.

use std::collections::HashMap;

use super::tally::{FEW, crowding};
use super::*;

const FEATURES: usize = 24;
const STRIDE: usize = 4;

/// A small generator of its own, since the kernels import nothing.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// One feature from each stretch of the numbers; that of the first may be 0.
    fn word(&mut self) -> [u16; STRIDE] {
        let stretch = FEATURES / STRIDE;
        std::array::from_fn(|place| (place * stretch + self.below(stretch)) as u16)
    }
}

type Guess = [(u16, u32); STRIDE];

fn plain_pick(column: u32, guess: &Guess, answers: &[[u16; STRIDE]], rule: &Rule) -> Pick {
    let mut sizes: HashMap<u32, u32> = HashMap::new();
    for answer in answers {
        let shared = guess.iter().filter(|(feature, _)| *feature != 0 && answer.contains(feature));
        *sizes.entry(shared.map(|(_, weight)| weight).sum()).or_default() += 1;
    }
    let repeats = (answers.len() - sizes.len()) as u32;
    let is_member = rule.members.contains(&column);
    let rank = repeats * rule.repeat_weight
        + sizes.values().map(|&size| crowding(size, answers.len())).sum::<u32>()
        + if is_member { 0 } else { rule.outsider_weight };
    Pick { rank, column, repeats, is_member }
}

#[test]
fn selections_are_those_of_the_definition() {
    let mut random = Random(1);
    let shapes = [(1, 1), (127, 3), (128, 9), (129, FEW), (70, FEW + 1), (300, 4), (260, 12)];
    for codes in [243, 59_049, 177_147] {
        for (columns, answer_count) in shapes {
            let mut guess = || random.word().map(|at| (at, random.below(codes / STRIDE) as u32));
            let guesses: Vec<Guess> = (0..columns).map(|_| guess()).collect();
            let answers: Vec<_> = (0..answer_count).map(|_| random.word()).collect();
            let members: Vec<u32> = (0..columns).filter(|_| random.below(4) == 0).collect();
            let rule = Rule {
                members: &members,
                repeat_weight: 16,
                outsider_weight: 9,
                most_repeats: (answer_count - random.below(answer_count.min(6))) as u32,
                keep: [1, 7, usize::MAX][random.below(3)],
                stop_at_perfect: false,
                is_stopped: &|| false,
            };
            let pick = |(column, guess)| plain_pick(column, guess, &answers, &rule);
            let mut expected: Vec<Pick> = (0..).zip(&guesses).map(pick).collect();
            let least_repeats = expected.iter().map(|pick| pick.repeats).min();
            expected.retain(|pick| pick.repeats <= rule.most_repeats);
            expected.sort();
            expected.truncate(rule.keep);

            let table =
                Table::new(guesses.iter().map(|guess| guess.iter().copied()), FEATURES, codes);
            let answers = Lists { features: answers.as_flattened(), stride: STRIDE };
            let mut scratch = Scratch::default();
            for simd in Simd::available() {
                let mut selection = table.select(simd, answers, &rule, &mut scratch);
                selection.picks.sort();
                assert_eq!(selection.picks, expected, "{simd}, {columns} x {answer_count}");
                assert_eq!(Some(selection.least_repeats), least_repeats);
            }
        }
    }
}

#[test]
fn exactly_the_dominated_words_are_dropped() {
    let mut random = Random(2);
    // More than one chunk of words is kept.
    let mut word = || random.word().map(|feature| if random.below(9) == 0 { 0 } else { feature });
    let words: Vec<[u16; STRIDE]> = (0..1600).map(|_| word()).collect();
    let sets: Vec<u32> =
        words.iter().map(|word| word.iter().fold(1, |set, at| set | 1 << at)).collect();
    let is_dominated = |(index, &set): (usize, &u32)| {
        sets[..index].contains(&set) || sets.iter().any(|&other| other != set && other & set == set)
    };
    let expected: Vec<bool> = sets.iter().enumerate().map(|word| !is_dominated(word)).collect();
    assert!(expected.iter().filter(|&&keep| keep).count() > 512);
    for simd in Simd::available() {
        let lists = words.iter().map(|word| word.iter().copied());
        assert_eq!(undominated(simd, lists, FEATURES), expected, "{simd}");
    }
}

#[test]
fn spread_is_near_n_log_n() {
    assert_eq!([0, 1, 2, 4, 1024].map(spread), [0, 0, 2, 8, 10_240]);
    for size in [3, 100, 3260, 2_000_000] {
        let per_answer = f64::from(spread(size)) / f64::from(size);
        assert!((per_answer - f64::from(size).log2()).abs() < 0.3, "{size}");
    }
}
