//! Each kernel against a plain colouring loop, at every SIMD level.

use std::collections::HashMap;

use super::*;

/// Word length and alphabet size. The small alphabets repeat letters up to the whole word.
const SHAPES: [(usize, u8); 9] =
    [(2, 5), (3, 64), (5, 2), (5, 9), (6, 4), (7, 3), (10, 12), (12, 2), (12, 64)];

fn words(seed: u64, count: usize, length: usize, letters: u8) -> Vec<Vec<u8>> {
    let mut state = seed;
    let mut letter = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((state >> 33) % u64::from(letters)) as u8
    };
    let mut words = vec![vec![letters - 1; length]];
    words.resize_with(count, || (0..length).map(|_| letter()).collect());
    words
}

/// 0 is grey, 1 yellow and 2 green.
fn colours(guess: &[u8], answer: &[u8]) -> Vec<u8> {
    let places = || 0..guess.len();
    let mut free: Vec<u8> =
        places().filter(|&i| guess[i] != answer[i]).map(|i| answer[i]).collect();
    let colour = |place: usize| match free.iter().position(|&letter| letter == guess[place]) {
        _ if guess[place] == answer[place] => 2,
        Some(copy) => {
            free.swap_remove(copy);
            1
        }
        None => 0,
    };
    places().map(colour).collect()
}

fn cells(guess: &[u8], answers: &[Vec<u8>]) -> HashMap<Vec<u8>, u32> {
    let mut cells = HashMap::new();
    answers.iter().for_each(|answer| *cells.entry(colours(guess, answer)).or_default() += 1);
    cells
}

fn sorted_sizes(sizes: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut sizes: Vec<u32> = sizes.filter(|&size| size > 0).collect();
    sizes.sort_unstable();
    sizes
}

#[test]
fn labels_are_equal_exactly_when_colours_are() {
    for (length, letters) in SHAPES {
        let answers = words(1, BLOCK + 37, length, letters);
        let columns = Columns::new(answers.iter().map(Vec::as_slice), length, letters.into());
        // Guesses get a letter that no answer has.
        let guesses = [&answers[..3], &words(2, 9, length, 64.min(letters + 2))].concat();
        for guess in guesses {
            let code = ColourCode::new(&guess);
            assert!(code.range() <= 3usize.pow(length as u32));
            let (mut label_of, mut colours_of) = (HashMap::new(), HashMap::new());
            for simd in Simd::available() {
                for (block, answers) in answers.chunks(BLOCK).enumerate() {
                    let mut labels = [0; BLOCK];
                    columns.label(simd, &code, block, &mut labels);
                    for (answer, label) in answers.iter().zip(labels) {
                        let shown = colours(&guess, answer);
                        assert!((label as usize) < code.range());
                        assert_eq!(
                            *label_of.entry(shown.clone()).or_insert(label),
                            label,
                            "{simd}"
                        );
                        assert_eq!(*colours_of.entry(label).or_insert(shown.clone()), shown);
                    }
                }
            }
        }
    }
}

#[test]
fn the_census_gives_the_group_sizes() {
    for (length, letters) in SHAPES.into_iter().filter(|&(length, _)| length <= 7) {
        let answers = words(3, 150, length, letters);
        let guesses = [&answers[..9], &words(4, 30, length, 64.min(letters + 1))].concat();
        let [guess_slices, answer_slices] =
            [&guesses, &answers].map(|words| words.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let found =
            census(&guess_slices, &answer_slices, |_| 1u32, |s| sorted_sizes(s.iter().copied()));
        let plain = guesses.iter().map(|guess| sorted_sizes(cells(guess, &answers).into_values()));
        assert_eq!(found, plain.collect::<Vec<_>>(), "{length} of {letters} letters");
    }
}

#[test]
fn the_census_works_in_batches() {
    let (guesses, answers) = (words(5, 4000, 7, 4), words(6, 20, 7, 4));
    let [guess_slices, answer_slices] =
        [&guesses, &answers].map(|words| words.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let found =
        census(&guess_slices, &answer_slices, |_| 1u32, |s| s.iter().filter(|&&n| n > 0).count());
    assert_eq!(found, guesses.iter().map(|guess| cells(guess, &answers).len()).collect::<Vec<_>>());
}

#[test]
fn heavy_cells_have_their_true_sizes() {
    for (length, letters) in SHAPES {
        let answers = words(7, 600, length, letters);
        let features: Vec<Features> = answers.iter().map(|word| Features::of(word)).collect();
        let heavy = HeavyCells::new(features.iter(), length);
        for guess in words(8, 8, length, 64.min(letters + 2)) {
            let cells = cells(&guess, &answers);
            let size = |place: usize, colour: u8| {
                let shown: Vec<u8> = (0..length).map(|i| u8::from(i == place) * colour).collect();
                cells.get(&shown).copied().unwrap_or(0)
            };
            let lone: Vec<u32> = (0..length).flat_map(|i| [size(i, 1), size(i, 2)]).collect();
            for simd in Simd::available() {
                let (guess, mut found) = (Features::of(&guess), Vec::new());
                heavy.lone_tiles(simd, &guess, |size| found.push(size));
                assert_eq!(
                    (heavy.grey(simd, &guess, |_| false), &found),
                    (size(0, 0), &lone),
                    "{simd}"
                );
            }
        }
    }
}

#[test]
fn the_tally_forgets_earlier_groups_and_passes() {
    let (labels, starts) = ([1, 1, 0, 1, 1, 0, 1, 0], [0, 0, 0, 0, 4, 4, 4, 7]);
    let mut tally = Tally::new(2);
    // The long passes make the offset wrap around.
    for length in [8, 8, u32::MAX - 20, 8, u32::MAX, 8] {
        tally.begin(length);
        let digits =
            tally.fold(&labels, &starts, 9, |digits, equal| 10 * digits + i64::from(equal));
        assert_eq!(digits, 901020010);
        tally.begin(8);
        assert_eq!(tally.repeats(&labels, &starts), 3);
    }
}
