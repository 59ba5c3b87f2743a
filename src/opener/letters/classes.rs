//! The guesses in the order in which their pairs are counted.
//!
//! Words that always score alike are taken as one class: under `basic`, those that have the same
//! letters. Classes that have the same of the heaviest letters form a band. What two bands share is
//! known, so only their best classes can reach a high threshold together.

use std::cmp::Reverse;
use std::ops::Range;

use super::Task;
use crate::Control;
use crate::coverage::members;
use crate::kernel::letters::{self, PairCounts, SelectedWords, TileRows, WordsByPrefix};
use crate::search::OrderBy;
use crate::words::{MAX_LETTERS, Word};

/// With fewer jobs to a band, their scores would lie too far apart.
const JOBS_PER_BAND: usize = 3;

pub struct Classes {
    /// A word for each class: by the size of the class, then alphabetically.
    pub rows: TileRows,
    /// The classes of each size, and that size.
    groups: Vec<(Range<usize>, u64)>,
    bands: Vec<Band>,
    /// Band after band, each by falling score.
    ranked: Vec<u32>,
    /// For each class, its band and where it stands in `ranked`.
    places: Vec<(u32, u32)>,
}

/// Classes of one size.
struct Band {
    ranks: Range<usize>,
    size: u64,
    /// Letters that they all have.
    letters: u64,
}

/// The pairs whose later class is one of these, all of one band.
pub struct Job {
    band: usize,
    ranks: Range<usize>,
    pub pairs: u64,
}

impl Classes {
    pub fn new(task: &Task) -> Self {
        let mut heaviest: Vec<usize> = (0..MAX_LETTERS).collect();
        heaviest.order_by(|&letter| Reverse(task.weights.letters[letter]));
        let (rows, sets, sizes) =
            if task.parts.greens { words(task) } else { sets_of_letters(task, &heaviest) };
        heaviest.retain(|&letter| task.weights.letters[letter] > 0);
        let (mut groups, mut bands, mut ranked) = (Vec::new(), Vec::new(), Vec::new());
        let mut places = vec![(0, 0); sizes.len()];
        for group in sizes.chunk_by(|a, b| a == b) {
            let (classes, size) = (ranked.len()..ranked.len() + group.len(), group[0]);
            let letter_count =
                (group.len() / (JOBS_PER_BAND * task.grain.classes_per_job)).max(1).ilog2();
            let heavy =
                heaviest.iter().take(letter_count as usize).fold(0, |set, it| set | 1 << it);
            let key =
                |class: usize| (sets[class] & heavy, Reverse(rows.scores[class]), class as u32);
            let mut keys: Vec<_> = classes.clone().map(key).collect();
            keys.sort_unstable();
            for band in keys.chunk_by(|a, b| a.0 == b.0) {
                let ranks = ranked.len()..ranked.len() + band.len();
                for &(_, _, class) in band {
                    places[class as usize] = (bands.len() as u32, ranked.len() as u32);
                    ranked.push(class);
                }
                bands.push(Band { ranks, size, letters: band[0].0 });
            }
            groups.push((classes, size));
        }
        Classes { rows, groups, bands, ranked, places }
    }

    pub fn jobs(&self, classes_per_job: usize) -> Vec<Job> {
        let (mut jobs, mut words) = (Vec::new(), 0);
        for (band, Band { ranks, size, .. }) in self.bands.iter().enumerate() {
            for start in ranks.clone().step_by(classes_per_job) {
                let (ranks, before) = (start..ranks.end.min(start + classes_per_job), words);
                words += size * ranks.len() as u64;
                jobs.push(Job { band, ranks, pairs: pairs_among(words) - pairs_among(before) });
            }
        }
        jobs
    }

    /// It counts ordered pairs, in which a word also meets itself, and then corrects for both.
    pub fn compare(
        &self,
        task: &Task,
        prefixes: &WordsByPrefix,
        job: &Job,
        threshold: u32,
        control: &Control,
    ) -> PairCounts {
        let (own_band, partners) = (&self.bands[job.band], &self.ranked[job.ranks.clone()]);
        let score = |class: &u32| self.rows.scores[*class as usize];
        let end_of_reach = |band: &Band| {
            let shared =
                members(band.letters & own_band.letters).map(|it| task.weights.letters[it]);
            let least = (threshold + shared.sum::<u32>()).saturating_sub(score(&partners[0]));
            band.ranks.start
                + self.ranked[band.ranks.clone()].partition_point(|it| score(it) >= least)
        };
        let reach: Vec<usize> = self.bands.iter().map(end_of_reach).collect();
        let earlier: Vec<usize> = reach.iter().map(|&end| end.min(job.ranks.start)).collect();
        let mut selection = SelectedWords::default();
        for (group, size) in self.groups.iter().filter(|it| it.0.start < job.ranks.start) {
            selection.add(prefixes, &self.ranked_before(&earlier, group), 2 * size);
        }
        let own_end = reach[job.band].clamp(job.ranks.start, job.ranks.end);
        let mut own = self.ranked[job.ranks.start..own_end].to_vec();
        own.sort_unstable();
        selection.add(prefixes, &own, own_band.size);
        control.count_work(selection.word_count());
        if selection.word_count() == 0 {
            return PairCounts::default();
        }
        let ordered = letters::count(
            control.simd(),
            task.weights.worth(),
            prefixes,
            &selection,
            partners,
            threshold,
        );
        let alone = PairCounts::of(partners.iter().map(score), threshold);
        let unordered = |ordered: u64, alone: u64| (ordered - alone) * own_band.size / 2;
        PairCounts {
            above: unordered(ordered.above, alone.above),
            equal: unordered(ordered.equal, alone.equal),
        }
    }

    /// The classes of the group whose rank is below the end given for their band, alphabetically.
    fn ranked_before(&self, ends: &[usize], group: &Range<usize>) -> Vec<u32> {
        let (mut classes, mut count) = (vec![0; group.len()], 0);
        for (class, &(band, rank)) in group.clone().zip(&self.places[group.clone()]) {
            // Writing every class saves a branch that cannot be foreseen.
            classes[count] = class as u32;
            count += usize::from((rank as usize) < ends[band as usize]);
        }
        classes.truncate(count);
        classes
    }
}

pub fn pairs_among(words: u64) -> u64 {
    words * words.saturating_sub(1) / 2
}

/// A class for each guess: its word, its letters and its size.
fn words(task: &Task) -> (TileRows, Vec<u64>, Vec<u64>) {
    let all: Vec<u32> = (0..task.guesses.len() as u32).collect();
    let sets = task.guesses.iter().map(|word| word.letter_set()).collect();
    (task.rows(1, &all), sets, vec![1; all.len()])
}

/// The same for each set of letters. Its word has the heaviest first, which makes few prefixes.
fn sets_of_letters(task: &Task, heaviest: &[usize]) -> (TileRows, Vec<u64>, Vec<u64>) {
    let mut bits = [0u64; MAX_LETTERS];
    heaviest.iter().zip(0..).for_each(|(&letter, place)| bits[letter] = 1 << place);
    // With the heaviest letter as the highest bit, sets that begin alike sort together.
    let key =
        |word: &Word| members(word.letter_set()).fold(0, |key, it| key | bits[it]).reverse_bits();
    let mut keys: Vec<u64> = task.guesses.iter().map(key).collect();
    keys.sort_unstable();
    let mut classes: Vec<&[u64]> = keys.chunk_by(|a, b| a == b).collect();
    classes.order_by(|alike| alike.len());
    let spell = |alike: &[u64]| members(alike[0].reverse_bits()).map(|place| heaviest[place]);
    let length = task.weights.greens.len();
    let mut letters = Vec::with_capacity(length * classes.len());
    for (alike, count) in classes.iter().zip(1..) {
        letters.extend(spell(alike).map(|letter| letter as u8));
        letters.resize(length * count, letters[letters.len() - 1]);
    }
    let sets = classes.iter().map(|alike| spell(alike).fold(0, |set, it| set | 1 << it)).collect();
    let sizes = classes.iter().map(|alike| alike.len() as u64).collect();
    (TileRows::new(task.weights.worth(), length, letters), sets, sizes)
}
