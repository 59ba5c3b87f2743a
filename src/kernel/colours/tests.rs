//! Each kernel against a plain colouring loop, at every SIMD level.

use std::collections::HashMap;

use super::sieve::{LANES, PairSieve, Partner, SieveMetric, SubsetCounts};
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

/// The groups that are not empty, in order.
fn sorted<M: Mass>(groups: impl IntoIterator<Item = M>) -> Vec<M> {
    let mut groups: Vec<M> = groups.into_iter().filter(|group| group.size() > 0).collect();
    groups.sort_unstable();
    groups
}

#[test]
fn labels_are_equal_exactly_when_colours_are() {
    for (length, letters) in SHAPES {
        let answers = words(1, BLOCK + 37, length, letters);
        let features = features(&answers);
        // Guesses get a letter that no answer has.
        let guesses = [&answers[..3], &words(2, 9, length, 64.min(letters + 2))].concat();
        for guess in guesses {
            let code = ColourCode::new(&guess);
            assert!(code.range() <= 3usize.pow(length as u32));
            let (mut label_of, mut colours_of) = (HashMap::new(), HashMap::new());
            for simd in Simd::available() {
                let columns = LetterColumns::new(simd, &features);
                for (block, answers) in answers.chunks(BLOCK).enumerate() {
                    let mut labels = [0; BLOCK];
                    columns.label(simd, &code, block, &mut labels);
                    for (answer, label) in answers.iter().zip(labels) {
                        let shown = colours(&guess, answer);
                        assert!((label as usize) < code.range());
                        let known = *label_of.entry(shown.clone()).or_insert(label);
                        assert_eq!(known, label, "{simd}");
                        assert_eq!(*colours_of.entry(label).or_insert(shown.clone()), shown);
                    }
                }
            }
        }
    }
}

fn slices(words: &[Vec<u8>]) -> Vec<&[u8]> {
    words.iter().map(Vec::as_slice).collect()
}

fn features(words: &[Vec<u8>]) -> FeatureTable {
    FeatureTable::new(words.iter().map(Vec::as_slice), words[0].len())
}

/// Weights from 1 to 1,000, the heaviest first.
fn weight(answer: u32) -> u32 {
    1 + 999 / (answer + 1)
}

fn weighed_cells(guess: &[u8], answers: &[Vec<u8>]) -> HashMap<Vec<u8>, WeightedCount> {
    let mut cells: HashMap<Vec<u8>, WeightedCount> = HashMap::new();
    for (answer, index) in answers.iter().zip(0..) {
        let cell = cells.entry(colours(guess, answer)).or_default();
        *cell = *cell + WeightedCount::new(1, weight(index));
    }
    cells
}

#[test]
fn the_census_gives_the_groups_in_any_batches_and_waves() {
    for (length, letters) in SHAPES.into_iter().filter(|&(length, _)| length <= 7) {
        let answers = words(3, 150, length, letters);
        let guesses = [&answers[..9], &words(4, 30, length, 64.min(letters + 1))].concat();
        let groups = |guess: &Vec<u8>| weighed_cells(guess, &answers).into_values();
        let plain = Vec::from_iter(guesses.iter().map(|it| sorted(groups(it).map(Mass::size))));
        let weighed = Vec::from_iter(guesses.iter().map(|it| sorted(groups(it))));
        let (answers, guesses, goes_on) = (&slices(&answers), slices(&guesses), |_| true);
        let census = Census { answers, mass_of: |_| 1u32, goes_on };
        assert_eq!(census.take(&guesses, |it| sorted(it.iter().copied())), Some(plain));
        let census = Census { answers, mass_of: |it| WeightedCount::new(1, weight(it)), goes_on };
        for (batch, wave) in [(100, 0), (16, 5 * 3usize.pow(length as u32)), (7, usize::MAX)] {
            let found = census.in_parts(&guesses, batch, wave, |it| sorted(it.iter().copied()));
            assert_eq!(found.as_ref(), Some(&weighed), "{length} of {letters} letters");
        }
        let stopped = Census { answers, mass_of: |_| 1u32, goes_on: |_| false };
        assert_eq!(stopped.take(&guesses, |_| ()), None);
    }
}

#[test]
fn equal_keys_add_up() {
    for range in [7, 900, 1 << 50] {
        let keys: Vec<u64> = (0..300u64).map(|it| (it * it % 211) * (range / 5) % range).collect();
        let mut plain: HashMap<u64, u32> = HashMap::new();
        keys.iter().zip(0..).for_each(|(&key, it)| *plain.entry(key).or_default() += weight(it));
        assert_eq!(sorted(masses_by_key(&keys, range, weight)), sorted(plain.into_values()));
    }
}

/// The sieve's cost of a pair, over all cells, by its definition.
fn cost_by_letters(pair: [&[u8]; 2], answers: &[Vec<u8>], cost: SieveMetric) -> f64 {
    let mut cells: HashMap<[Vec<u8>; 2], f64> = HashMap::new();
    for answer in answers {
        let shared =
            |word: &[u8]| word.iter().map(|&it| copies(it, answer).min(copies(it, word))).collect();
        *cells.entry(pair.map(shared)).or_default() += 1.0;
    }
    let ways =
        |cell: &[Vec<u8>; 2]| 2f64.powi(cell.concat().iter().filter(|&&it| it > 0).count() as i32);
    let cells = cells.iter().map(|(cell, &size)| (size, ways(cell)));
    match cost {
        SieveMetric::Largest => cells.map(|(size, ways)| (size / ways).floor()).fold(0.0, f64::max),
        SieveMetric::SumOfSquares => cells.map(|(size, ways)| size * size / ways).sum(),
        SieveMetric::Repeats => cells.map(|(size, ways)| (size - ways).max(0.0)).sum(),
    }
}

#[test]
fn the_sieve_gives_the_cost_of_even_splits() {
    for (length, letters) in [(2, 5), (3, 64), (5, 3), (5, 20), (7, 30)] {
        let (answers, guesses) = (words(9, 300, length, letters), words(10, 19, length, letters));
        let amounts = Vec::from_iter(answers.iter().map(|answer| (&answer[..], 1)));
        assert!(PairSieve::new(&slices(&guesses), &amounts, || false).is_none());
        let sieve = PairSieve::new(&slices(&guesses), &amounts, || true).unwrap();
        let costs = [SieveMetric::Largest, SieveMetric::SumOfSquares, SieveMetric::Repeats];
        for (cost, first) in costs.into_iter().flat_map(|cost| [(cost, 0), (cost, LANES)]) {
            let at_level = |simd| {
                let mut partners = [0, 5, 18].map(|guess| Partner { guess, costs: [0; LANES] });
                for cell in 0..1 << length {
                    let counts = &mut SubsetCounts::default();
                    sieve.pass(simd, (first, cell), cost, &mut partners, counts);
                }
                partners.map(|partner| (partner.guess, partner.costs))
            };
            let found = at_level(Simd::SCALAR);
            assert!(Simd::available().into_iter().all(|simd| at_level(simd) == found));
            for (second, costs) in found {
                for (word, found) in guesses[first..].iter().zip(costs.map(f64::from)) {
                    let plain = cost_by_letters([word, &guesses[second as usize]], &answers, cost);
                    // Each pass rounds the squares down.
                    let slack =
                        if matches!(cost, SieveMetric::SumOfSquares) { 2 << length } else { 0 };
                    assert!((0.0..=f64::from(slack)).contains(&(plain - found)), "{cost:?}");
                }
            }
        }
    }
}

#[test]
fn heavy_cells_have_their_true_sizes_and_nearly_their_weights() {
    for (length, letters) in SHAPES {
        let answers = words(7, 600, length, letters);
        let [plain, weighted] = [vec![1; 600], (0..600).map(weight).collect()]
            .map(|weights| HeavyCells::new(&features(&answers), 0..600, &weights));
        for guess in words(8, 8, length, 64.min(letters + 2)) {
            let cells = weighed_cells(&guess, &answers);
            let cell = |place: usize, colour: u8| {
                let shown: Vec<u8> = (0..length).map(|i| u8::from(i == place) * colour).collect();
                cells.get(&shown).copied().unwrap_or_default()
            };
            let lone = (0..length).flat_map(|place| [cell(place, 1), cell(place, 2)]);
            let expected: Vec<WeightedCount> = [cell(0, 0)].into_iter().chain(lone).collect();
            for simd in Simd::available() {
                let [plain, weighted] = [&plain, &weighted].map(|heavy| {
                    let guess = features(std::slice::from_ref(&guess));
                    let mut found = vec![heavy.grey(simd, guess.of(0), |_| false)];
                    heavy.lone_tiles(simd, guess.of(0), |cell| found.push(cell));
                    found
                });
                let sizes =
                    expected.iter().map(|cell| WeightedCount::new(cell.size(), cell.size()));
                assert_eq!(plain, Vec::from_iter(sizes), "{simd}");
                for (found, cell) in weighted.iter().zip(&expected) {
                    assert_eq!(found.size(), cell.size());
                    assert!((cell.weight() * 4 / 5..=cell.weight()).contains(&found.weight()));
                }
            }
        }
    }
}

#[test]
fn replies_weigh_the_answers_that_have_each_feature() {
    for (length, letters) in SHAPES {
        let all = words(11, 90, length, letters);
        let order = Vec::from_iter((0..90).rev());
        let table = features(&all).subset(&order);
        let mut counter = FeatureCounter::new(&table);
        for group in [0..3, 3..60, 60..70, 0..90] {
            let weights = Vec::from_iter((0..group.len() as u32).map(weight));
            let mut plain: HashMap<usize, u32> = HashMap::new();
            for (word, weight) in
                order[group.clone()].iter().map(|&it| &all[it as usize]).zip(&weights)
            {
                for (place, &letter) in word.iter().enumerate() {
                    let copy = Features::copy(copies(letter, &word[..place]).into(), letter.into());
                    *plain.entry(copy).or_default() += weight;
                    *plain.entry(Features::place(place, letter.into())).or_default() += weight;
                }
            }
            let mut found = HashMap::new();
            counter.count(group, &weights, |feature, asked, yes| {
                let expected = match Features::prerequisite(feature) {
                    Prerequisite::All => weights.iter().sum(),
                    Prerequisite::ThoseWith(prerequisite) => {
                        plain.get(&prerequisite).copied().unwrap_or(0)
                    }
                };
                assert_eq!(asked, expected);
                assert_eq!(found.insert(feature, yes), None);
            });
            found.retain(|_, yes| *yes > 0);
            assert_eq!(found, plain, "{length} of {letters} letters");
        }
    }
}

#[test]
fn the_tally_forgets_earlier_groups_and_passes() {
    let (labels, starts) = ([1, 1, 0, 1, 1, 0, 1, 0], [0, 0, 0, 0, 4, 4, 4, 7]);
    let mut counter = LabelCounter::new(2);
    // The long passes make the offset wrap around.
    for length in [8, 8, u32::MAX - 20, 8, u32::MAX, 8] {
        counter.begin(length);
        let digits =
            counter.fold_ranks(&labels, &starts, 9, |digits, equal| 10 * digits + i64::from(equal));
        assert_eq!(digits, 901020010);
        counter.begin(8);
        assert_eq!(counter.repeats(&labels, &starts), 3);
        counter.begin(8);
        let masses = [1, 2, 4, 8, 16, 32, 64, 128].map(|weight| WeightedCount::new(1, weight));
        counter.sum_by_label(0, &labels[..3], &starts[..3], &masses[..3]);
        counter.sum_by_label(3, &labels[3..], &starts[3..], &masses[3..]);
        let weights = counter.sums().iter().map(|cell| cell.weight());
        assert_eq!(Vec::from_iter(weights), [11, 0, 4, 0, 80, 32, 0, 128]);
        counter.add_to_histogram(&labels, &masses, 2);
        assert_eq!(counter.histogram(), [WeightedCount::new(3, 164), WeightedCount::new(5, 91)]);
        counter.add_to_seen(&labels[..2], 2);
        assert_eq!(counter.distinct(), 1);
        counter.add_to_seen(&labels, 2);
        assert_eq!(counter.distinct(), 2);
    }
}
