use std::collections::BTreeSet;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::*;

fn plain_score(worth: TileWeights, letters: &[u8]) -> u32 {
    let letters = || letters.iter().map(|&letter| usize::from(letter));
    let greens: BTreeSet<_> = (0..worth.greens.len()).cycle().zip(letters()).collect();
    let distinct: BTreeSet<_> = letters().collect();
    greens.iter().map(|&(position, letter)| worth.greens[position][letter]).sum::<u32>()
        + distinct.iter().map(|&letter| worth.letters[letter]).sum::<u32>()
}

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick(&mut self, values: &[usize]) -> usize {
        values[self.below(values.len())]
    }

    /// For the letters, then for each position. Small weights tie, and large ones are rounded.
    fn weights(&mut self, length: usize) -> Vec<[u32; 64]> {
        let heaviest = self.pick(&[3, 9_000, 100_000, 2_000_000]);
        let (grain, noise) = (self.pick(&[1, heaviest / 3]), self.pick(&[1, 4]));
        let mut weight = || (self.below(heaviest) / grain * grain + self.below(noise)) as u32;
        (0..=length).map(|_| std::array::from_fn(|_| weight())).collect()
    }

    fn rows(&mut self, count: usize, width: usize, alphabet: usize) -> Vec<Vec<u8>> {
        (0..count).map(|_| (0..width).map(|_| self.below(alphabet) as u8).collect()).collect()
    }
}

/// For every number of rows in the last block: random weights, a length and an alphabet.
fn for_every_tail(test: impl Fn(&mut Random, TileWeights, usize, usize)) {
    for seed in 0..3 * (BLOCK + 2) {
        let mut random = Random(ChaCha8Rng::seed_from_u64(seed as u64));
        let any_length = 2 + random.below(11);
        let (length, alphabet) = (random.pick(&[5, any_length]), random.pick(&[3, 20, 64]));
        let weights = random.weights(length);
        let worth = TileWeights { letters: &weights[0], greens: &weights[1..] };
        test(&mut random, worth, alphabet, 1 + seed / 3);
    }
}

#[test]
fn every_level_finds_what_sets_of_features_give() {
    for_every_tail(|random, worth, alphabet, row_count| {
        let length = worth.greens.len();
        let width = length * random.pick(&[1, 1, 2, 4]);
        let spelt_words = random.rows(7, length, alphabet);
        let spelt_rows = random.rows(row_count + 1, width, alphabet);
        let words = TileRows::new(worth, length, spelt_words.concat());
        let rows = TileRows::new(worth, width, spelt_rows.concat());
        let (word_range, row_range) = (2..7, 1..row_count + 1);
        let mut all = Vec::new();
        for word in word_range.clone() {
            for row in row_range.clone() {
                let both = [&spelt_rows[row][..], &spelt_words[word]].concat();
                all.push((word, row, plain_score(worth, &both)));
            }
        }
        let grid = Grid { worth, rows: &rows, row_range, words: &words, word_range };
        for floor in [0, all[random.below(all.len())].2, u32::MAX] {
            let expected: Vec<_> = all.iter().copied().filter(|hit| hit.2 >= floor).collect();
            for simd in Simd::available() {
                let mut found = Vec::new();
                find(simd, &grid, floor, &mut |word, row, score| {
                    found.push((word, row, score));
                    floor
                });
                found.sort_unstable();
                assert_eq!(found, expected, "{simd}, {row_count} rows");
            }
        }
    });
}

#[test]
fn every_level_counts_what_sets_of_features_give() {
    for_every_tail(|random, worth, alphabet, partner_count| {
        let length = worth.greens.len();
        let mut spelt = random.rows(partner_count + 12, length, alphabet);
        spelt.sort();
        let words = TileRows::new(worth, length, spelt.concat());
        let prefixes = WordsByPrefix::new(worth, &words);
        let partners: Vec<u32> = (12..).take(partner_count).collect();
        let (mut selection, mut scores) = (SelectedWords::default(), Vec::new());
        for (selected, times) in [(&[0, 1, 2, 4, 5, 6, 12][..], 1), (&[], 2), (&[7, 8, 10], 3)] {
            selection.add(&prefixes, selected, times as u64);
            for (&word, &partner) in
                selected.iter().flat_map(|it| std::iter::repeat(it).zip(&partners))
            {
                let both = [&spelt[word as usize][..], &spelt[partner as usize]].concat();
                scores.extend(std::iter::repeat_n(plain_score(worth, &both), times));
            }
        }
        let some = scores[random.below(scores.len())];
        for threshold in [0, some.saturating_sub(1), some, some + 1, 50_000_000] {
            let above = scores.iter().filter(|&&score| score > threshold).count() as u64;
            let equal = scores.iter().filter(|&&score| score == threshold).count() as u64;
            let expected = PairCounts { above, equal };
            for simd in Simd::available() {
                let counted = count(simd, worth, &prefixes, &selection, &partners, threshold);
                assert_eq!(counted, expected, "{simd}, {partner_count} partners");
            }
        }
    });
}

#[test]
fn more_words_are_counted_than_a_lane_holds() {
    let worth = TileWeights { letters: &[1; 64], greens: &[[0; 64]; 2] };
    let words = TileRows::new(worth, 2, [[0, 1].repeat(70_000), vec![2, 3]].concat());
    let (prefixes, mut selection) = (WordsByPrefix::new(worth, &words), SelectedWords::default());
    selection.add(&prefixes, &Vec::from_iter(0..70_000), 1);
    let counted = count(Simd::default(), worth, &prefixes, &selection, &[0, 70_000], 3);
    assert_eq!(counted, PairCounts { above: 70_000, equal: 0 });
}

#[test]
fn every_level_filters_as_the_conditions_say() {
    for count in 0..100 {
        let mut random = ChaCha8Rng::seed_from_u64(count);
        let masks: Vec<u64> = (0..count).map(|_| random.next_u64()).collect();
        let losses: Vec<i32> = (0..count).map(|_| (random.next_u32() % 10) as i32).collect();
        let filter =
            Filter { required: 1 << 63, barred: 2, wanted: 0xFF00, fewest: 3, most_loss: 7 };
        let (kept_masks, kept_losses) = (masks.iter().zip(&losses))
            .filter(|&(&mask, &loss)| mask >> 63 == 1 && mask & 2 == 0 && loss < 8)
            .filter(|&(&mask, _)| ((mask >> 8) as u8).count_ones() > 2)
            .unzip();
        let sets = Masks { masks, losses };
        let expected = Masks { masks: kept_masks, losses: kept_losses };
        for simd in Simd::available() {
            let mut kept = sets.clone();
            filter.apply(simd, &sets, &mut kept);
            assert_eq!(kept, expected, "{simd}");
        }
    }
}
