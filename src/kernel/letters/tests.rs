use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;

fn plain_score(worth: Worth, letters: &[u8]) -> u32 {
    let letters = || letters.iter().map(|&letter| usize::from(letter));
    let greens: BTreeSet<_> = (0..worth.greens.len()).cycle().zip(letters()).collect();
    let distinct: BTreeSet<_> = letters().collect();
    greens.iter().map(|&(position, letter)| worth.greens[position][letter]).sum::<u32>()
        + distinct.iter().map(|&letter| worth.letters[letter]).sum::<u32>()
}

#[test]
fn every_level_agrees_with_sets_of_features_at_every_tail_length() {
    for word_count in 1..=BLOCK + 2 {
        let mut random = ChaCha8Rng::seed_from_u64(word_count as u64);
        let mut below = |limit: usize| random.next_u32() as usize % limit;
        let (length, alphabet) = ([5, 2 + below(11)][below(2)], [3, 20, 64][below(3)]);
        let heaviest = [3, 9_000, 2_000_000][below(3)];
        let mut weights = || std::array::from_fn(|_| below(heaviest) as u32);
        let (letters, greens) = (weights(), (0..length).map(|_| weights()).collect::<Vec<_>>());
        let worth = Worth { letters: &letters, greens: &greens };
        let row_width = length * [1, 1 + below(4)][below(2)];
        let mut lay_out = |count: usize, width: usize| {
            let mut spell = || (0..width).map(|_| below(alphabet) as u8).collect::<Vec<u8>>();
            let spelt: Vec<Vec<u8>> = (0..count).map(|_| spell()).collect();
            let rows = Rows::new(worth, width, spelt.concat());
            (spelt, rows)
        };
        let ((row_letters, rows), (word_letters, words)) =
            (lay_out(7, row_width), lay_out(word_count + 1, length));
        let (row_range, word_range) = (2..7, 1..word_count + 1);
        let mut all = Vec::new();
        for row in row_range.clone() {
            for word in word_range.clone() {
                let both = [&row_letters[row][..], &word_letters[word]].concat();
                all.push((row, word, plain_score(worth, &both)));
            }
        }
        let grid = Grid { worth, rows: &rows, row_range, words: &words, word_range };
        for floor in [0, all[below(all.len())].2, u32::MAX] {
            let expected: Vec<_> = all.iter().copied().filter(|hit| hit.2 >= floor).collect();
            for simd in Simd::available() {
                let mut found = Vec::new();
                find(simd, &grid, floor, &mut |row, word, score| {
                    found.push((row, word, score));
                    floor
                });
                found.sort_unstable();
                assert_eq!(found, expected, "{simd}, {word_count} words");
                assert_eq!(count(simd, &grid, floor), expected.len() as u64, "{simd}");
            }
        }
    }
}
