//! The true ranking of two more words.

use super::Task;
use super::base::Base;
use super::blocks::{BaseWord, Block, anagram_sets};
use super::lists::Lists;
use super::sifting::Sifter;
use super::singles::best_words;
use super::sweep::Leaders;
use crate::Control;
use crate::feedback::ColourMetric;
use crate::kernel::colours::LabelCounter;
use crate::kernel::colours::sieve::SubsetCounts;
use crate::search::{Found, Members, Scored, Stage, in_order};
use crate::words::Word;

/// The pairs take about this many times as long as ranking the single words.
const PAIRS_PER_SINGLES: f64 = 30.0;
/// Heavy cells take as long to set up as dozens of words to score, and after the sieve they rule out
/// only some. So fewer partners than this go without.
const FEW_PARTNERS: usize = 128;
/// A heavy answer has more than one part in so many of all weight.
const HEAVY_SHARE: u32 = 256;

/// The best pairs, skipping only those that a bound rules out.
pub fn exact_pairs(lists: &Lists, control: &Control) -> Found {
    let [for_singles, control] = control.split([1.0, PAIRS_PER_SINGLES]);
    let light = light_answers(lists);
    let light = light.as_ref().map(|(answers, weights)| {
        Lists::new(&Task { answers, weights: Some(weights), ..lists.task }, &lists.control)
    });
    let ranked = light.as_ref().unwrap_or(lists);
    let (singles, _) = best_words(ranked, usize::MAX, &for_singles);
    drop(for_singles);
    let heavy_apart = lists.costs().perfect() - ranked.costs().perfect();
    let search = PairSearch {
        lists,
        control,
        guesses: singles.entries.iter().map(|entry| entry.members[0]).collect(),
        merits: singles.entries.iter().map(|entry| entry.merit).collect(),
        offset: heavy_apart - ranked.entry(Members::default()).merit,
        leaders: Leaders::new(lists.task.top),
    };
    // So that a search which is stopped at once has something to show.
    let first: Members = search.guesses.iter().copied().take(2).collect();
    search.leaders.lock().offer(lists.entry(first.sorted()));
    let unseen = match lists.task.metric {
        _ if !singles.proved => Some(lists.costs().perfect()),
        ColourMetric::Entropy => search.by_better_word(),
        ColourMetric::Remaining | ColourMetric::Worst | ColourMetric::Groups => search.by_blocks(),
    };
    Found::exact(search.leaders.into_vec(), unseen)
}

/// The answers that are not heavy, and their weights, if entropy is asked for and some are heavy.
///
/// The sum of two words' entropies counts a heavy answer twice. It bounds better on the light ones,
/// with the heavy ones taken to be alone.
fn light_answers(lists: &Lists) -> Option<(Vec<Word>, Vec<u32>)> {
    let (task, total) = (lists.task, lists.partitioner.total_weight);
    let weights = task.weights.filter(|_| task.metric == ColourMetric::Entropy)?;
    let most = (total / HEAVY_SHARE).max(lists.costs().far_above_average());
    let light = task.answers.iter().zip(weights).filter(|&(_, &weight)| weight <= most);
    Some(light.unzip()).filter(|(answers, _): &(Vec<Word>, _)| answers.len() < weights.len())
}

/// The best pairs, by scoring every pair in full.
pub fn exhaustive_pairs(lists: &Lists, control: &Control) -> Found {
    let (leaders, count) = (Leaders::new(lists.task.top), lists.task.guesses.len());
    let work = |counter: &mut LabelCounter, job: usize| {
        // Every job has more pairs than the one before.
        let (done, total) = ((job as u64 + 1).pow(2) / count as u64, count);
        control.report(Stage::ScoringPairs, done as usize, total);
        let second = job as u32 + 1;
        let base = Base::new(lists, Members::default().and(second));
        let last = leaders.lock().last().copied();
        (0..second).all(|first| {
            let members = Members::from_iter([first, second]);
            let entry = base.merit(first, i64::MIN, counter).map(|merit| Scored { merit, members });
            if let Some(entry) = entry.filter(|&entry| last.is_none_or(|last| entry < last)) {
                leaders.lock().offer(entry);
            }
            first + 1 == second || !control.is_stopped()
        })
    };
    let worked = in_order(count - 1).until_stopped(control).run(|| lists.counter(), work);
    let unseen = (worked.first_undone < count - 1).then(|| lists.costs().perfect());
    Found::exact(leaders.into_vec(), unseen)
}

/// Words are known by their rank as single words.
struct PairSearch<'a> {
    lists: &'a Lists<'a>,
    control: Control,
    guesses: Vec<u32>,
    /// On the light answers, where some are heavy.
    merits: Vec<i64>,
    /// What the heavy answers add when each is alone, less the merit of the given words alone.
    offset: i64,
    leaders: Leaders,
}

impl PairSearch<'_> {
    /// For entropy. Two words give at most the sum of what each gives, so few words can be the
    /// better one of a leading pair. Returns a bound on the pairs left, if it was stopped.
    fn by_better_word(&self) -> Option<i64> {
        let last = self.guesses.len() - 1;
        let floor = || self.leaders.lock().floor();
        let work = |counter: &mut LabelCounter, rank: usize| {
            let floor = floor();
            let leading = self.merits.partition_point(|&merit| self.sum(merit, merit) >= floor);
            self.control.report(Stage::ProvingPairs, rank.min(leading), leading);
            let worse = &self.merits[rank + 1..];
            let count = worse.partition_point(|&other| self.sum(self.merits[rank], other) >= floor);
            let partners = &self.guesses[rank + 1..][..count];
            count > 0 && self.try_partners(self.guesses[rank], partners, counter)
        };
        let queue = in_order(last).until_stopped(&self.control);
        let rank = queue.run(|| self.lists.counter(), work).first_undone;
        let unseen = (rank < last).then(|| self.sum(self.merits[rank], self.merits[rank + 1]));
        unseen.filter(|&unseen| unseen >= floor())
    }

    /// For the other metrics, which have to look at every pair. Returns the same.
    fn by_blocks(&self) -> Option<i64> {
        let sets = anagram_sets(self.lists, &self.guesses);
        let sifter = Sifter::new(self.lists, &sets);
        let base = if sifter.is_some() { BaseWord::Better } else { BaseWord::Worse };
        let blocks = Block::covering(sets.len(), base);
        let work = |(counter, counts): &mut (LabelCounter, SubsetCounts), job: usize| {
            self.control.report(Stage::ScoringPairs, job, blocks.len());
            let (block, floor) = (&blocks[job], self.leaders.lock().floor());
            let partners = match &sifter {
                Some(sifter) => sifter.partners(block, floor, counts),
                None => block.all_partners(),
            };
            let mut own = block.sets.clone().zip(partners);
            own.all(|(set, partners)| self.try_sets(&sets, set, &partners, counter))
        };
        let queue = in_order(blocks.len()).until_stopped(&self.control);
        let done = queue.run(|| (self.lists.counter(), SubsetCounts::default()), work).first_undone;
        let best_left = sets[blocks[done..].iter().map(|block| block.sets.start).min()?][0];
        Some(self.after_one_more_word(self.lists.entry(Members::default().and(best_left)).merit))
    }

    /// Tries each word of a set with the words of the other sets. Returns false if it was stopped.
    fn try_sets(
        &self,
        sets: &[Vec<u32>],
        own: usize,
        others: &[usize],
        counter: &mut LabelCounter,
    ) -> bool {
        sets[own].iter().enumerate().all(|(place, &word)| {
            let words_of = |set: usize| if set == own { &sets[set][..place] } else { &sets[set] };
            let partners = others.iter().flat_map(|&set| words_of(set));
            let partners: Vec<u32> = partners.copied().collect();
            partners.is_empty() || self.try_partners(word, &partners, counter)
        })
    }

    /// Returns false if it was stopped.
    fn try_partners(&self, word: u32, partners: &[u32], counter: &mut LabelCounter) -> bool {
        let base = Base::new(self.lists, Members::default().and(word));
        if partners.len() < FEW_PARTNERS {
            base.forgo_heavy_cells();
        }
        partners.chunks(self.lists.stride()).all(|partners| {
            self.leaders.try_words(&base, partners, counter);
            !self.control.is_stopped()
        })
    }

    /// A bound on the entropy merit of two words that have these merits alone.
    fn sum(&self, merit: i64, other: i64) -> i64 {
        let costs = self.lists.costs();
        (merit + self.offset + other + costs.rounding()).min(costs.perfect())
    }

    /// A bound on any pair that has a word of this merit or less.
    fn after_one_more_word(&self, merit: i64) -> i64 {
        let costs = self.lists.costs();
        let cells = costs.most_cells() as i64;
        costs.perfect().min(match self.lists.task.metric {
            ColourMetric::Groups => merit * cells,
            // A word may set the heavy answers apart, so weights allow no such bound.
            ColourMetric::Remaining | ColourMetric::Worst if !costs.is_weighted() => merit / cells,
            ColourMetric::Remaining | ColourMetric::Worst | ColourMetric::Entropy => i64::MAX,
        })
    }
}
