//! The true ranking of two more words.

use super::Task;
use super::base::Base;
use super::lists::Lists;
use super::singles::best_words;
use super::sweep::{Leaders, run_in_order};
use crate::Control;
use crate::feedback::ColourMetric;
use crate::kernel::colours::Tally;
use crate::search::{Entry, Found, Members};

/// The best pairs, skipping only those that a bound rules out.
pub fn exact_pairs(task: &Task, control: &Control) -> Found {
    let lists = Lists::new(task, control);
    let singles = best_words(&lists, usize::MAX);
    let search = PairSearch {
        lists: &lists,
        guesses: singles.entries.iter().map(|entry| entry.members[0]).collect(),
        merits: singles.entries.iter().map(|entry| entry.merit).collect(),
        merit_before: lists.entry(Members::default()).merit,
        leaders: Leaders::new(task.top),
    };
    // So that a search which is stopped at once has something to show.
    let first: Members = search.guesses.iter().copied().take(2).collect();
    search.leaders.lock().offer(lists.entry(first.sorted()));
    let unseen = match task.metric {
        _ if !singles.proved => Some(lists.perfect),
        ColourMetric::Entropy => search.by_better_word(),
        _ => search.by_worse_word(),
    };
    conclude(search.leaders, unseen)
}

/// The best pairs, by scoring every pair in full.
pub fn exhaustive_pairs(task: &Task, control: &Control) -> Found {
    let (lists, leaders) = (Lists::new(task, control), Leaders::new(task.top));
    let count = task.guesses.len();
    let done = run_in_order(&lists, count - 1, |job, tally| {
        report_triangle(control, job + 1, count);
        let second = job as u32 + 1;
        let (base, last) =
            (Base::new(&lists, Members::default().and(second)), leaders.lock().last());
        (0..second).all(|first| {
            let members = Members::from_iter([first, second]);
            let entry = base.merit(first, i64::MIN, tally).map(|merit| Entry { merit, members });
            if let Some(entry) = entry.filter(|&entry| last.is_none_or(|last| entry < last)) {
                leaders.lock().offer(entry);
            }
            first + 1 == second || !control.is_stopped()
        })
    });
    conclude(leaders, (done < count - 1).then_some(lists.perfect))
}

/// `unseen` bounds the merit of the pairs that a stopped search has not looked at.
fn conclude(leaders: Leaders, unseen: Option<i64>) -> Found {
    let entries = leaders.into_vec();
    let best = entries.first().map_or(i64::MIN, |entry| entry.merit);
    Found { entries, proved: unseen.is_none(), bound: unseen.map(|unseen| unseen.max(best)) }
}

/// Reports the share of all pairs that lie among the first `done` of `count` words.
fn report_triangle(control: &Control, done: usize, count: usize) {
    control.report("scoring pairs", ((done as u64).pow(2) / count as u64) as usize, count);
}

/// Words are known by their rank as single words.
struct PairSearch<'a> {
    lists: &'a Lists<'a>,
    guesses: Vec<u32>,
    merits: Vec<i64>,
    /// The merit of the given words alone.
    merit_before: i64,
    leaders: Leaders,
}

impl PairSearch<'_> {
    /// For entropy. Two words give at most the sum of what each gives, so few words can be the
    /// better one of a leading pair. Returns a bound on the pairs left, if it was stopped.
    fn by_better_word(&self) -> Option<i64> {
        let last = self.guesses.len() - 1;
        let floor = || self.leaders.lock().floor();
        let rank = run_in_order(self.lists, last, |rank, tally| {
            let floor = floor();
            let leading = self.merits.partition_point(|&merit| self.sum(merit, merit) >= floor);
            self.lists.control.report("proving pairs", rank.min(leading), leading);
            let worse = &self.merits[rank + 1..];
            let count = worse.partition_point(|&other| self.sum(self.merits[rank], other) >= floor);
            count > 0 && self.try_partners(rank, &self.guesses[rank + 1..][..count], tally)
        });
        let unseen = (rank < last).then(|| self.sum(self.merits[rank], self.merits[rank + 1]));
        unseen.filter(|&unseen| unseen >= floor())
    }

    /// For the other metrics. The worse word leaves the larger groups, which rule out a partner
    /// sooner. Returns the same.
    fn by_worse_word(&self) -> Option<i64> {
        let count = self.guesses.len();
        let rank = run_in_order(self.lists, count, |rank, tally| {
            report_triangle(self.lists.control, rank, count);
            self.try_partners(rank, &self.guesses[..rank], tally)
        });
        (rank < count).then(|| self.after_one_more_word(self.merits[rank]))
    }

    /// Returns false if it was stopped.
    fn try_partners(&self, rank: usize, partners: &[u32], tally: &mut Tally) -> bool {
        let base = Base::new(self.lists, Members::default().and(self.guesses[rank]));
        partners.chunks(self.lists.stride()).all(|partners| {
            self.leaders.try_words(&base, partners, tally);
            !self.lists.control.is_stopped()
        })
    }

    /// A bound on the entropy merit of two words that have these merits alone.
    fn sum(&self, merit: i64, other: i64) -> i64 {
        (merit - self.merit_before + other + self.lists.rounding()).min(self.lists.perfect)
    }

    /// A bound on any pair that has a word of this merit or less.
    fn after_one_more_word(&self, merit: i64) -> i64 {
        let cells = self.lists.most_cells as i64;
        let is_count = self.lists.task.metric == ColourMetric::Groups;
        if is_count { merit * cells } else { merit / cells }.min(self.lists.perfect)
    }
}
