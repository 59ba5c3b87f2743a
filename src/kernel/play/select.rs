//! Scanning a table for the guesses that are worth a try.
//!
//! Block by block, it colours the answers, tallies the groups, and keeps the guesses of lowest
//! rank. A rank is the crowding plus penalties for repeats and for not being a likely answer.

use super::table::{Code, FeatureLists, LANES, Row, TermRows, TermTable, colour};
use super::tally::{FEW, Histograms, Tallies, by_histogram, by_pairs};
use super::{Simd, compiled_for};

/// Lanes are first tested this many at a time, since most of them fail.
const TESTED_TOGETHER: usize = 16;

/// A guess that may be the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member {
    pub column: u32,
    pub weight: u32,
}

/// Which guesses to keep, and in which order. Repeats are counted by their weight.
pub struct SelectionRule<'a> {
    /// By ascending column.
    pub members: &'a [Member],
    /// What a repeat adds to the rank of a guess.
    pub repeat_penalty: u32,
    /// What it adds for each unit of weight by which the guess, as an answer, is lighter than the
    /// heaviest answer.
    pub miss_penalty: u32,
    /// Guesses with so many repeats or more are dropped, unless they are members.
    pub repeat_limit: u32,
    /// So are all but this many with the lowest ranks.
    pub keep: usize,
    /// Whether the first guess without repeats ends the scan, as the only pick.
    pub stop_at_perfect: bool,
    /// Asked now and then; `true` ends the scan with an incomplete selection.
    pub is_stopped: &'a dyn Fn() -> bool,
}

impl SelectionRule<'_> {
    /// The rank of a guess, but for its crowding.
    #[inline(always)]
    pub fn rank(&self, repeats: u32, missed: u32) -> u32 {
        repeats * self.repeat_penalty + missed * self.miss_penalty
    }
}

/// A guess that was kept. The lesser is the more promising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pick {
    pub rank: u32,
    pub column: u32,
    /// The weight of the answers that share their colours with an earlier one.
    pub repeats: u32,
    /// The weight of the guess if it is one of the answers, and else 0.
    pub won: u32,
}

impl Pick {
    /// Sorts as the pick does, but faster.
    pub fn order(&self) -> u64 {
        u64::from(self.rank) << 32 | u64::from(self.column)
    }
}

#[derive(Debug, Default)]
pub struct Selection {
    /// In no particular order.
    pub picks: Vec<Pick>,
    /// The fewest repeats of any guess, kept or not.
    pub least_repeats: u32,
    /// No guess makes more groups, a win included.
    pub most_groups: u32,
    /// Every guess leaves a group of so many answers or more.
    pub least_largest: u32,
    /// How many guesses were looked at.
    pub scanned: usize,
    /// A later guess needs a rank below this to be kept.
    ceiling: u32,
}

impl TermTable {
    /// Tallies every guess against the answers and keeps those that the rule asks for.
    pub fn select(
        &self,
        simd: Simd,
        answers: FeatureLists,
        rule: &SelectionRule,
        histograms: &mut Histograms,
    ) -> Selection {
        match &self.rows {
            TermRows::Narrow(rows) => self.scan(rows, simd, answers, rule, histograms),
            TermRows::Medium(rows) => self.scan(rows, simd, answers, rule, histograms),
            TermRows::Wide(rows) => self.scan(rows, simd, answers, rule, histograms),
        }
    }

    fn scan<C: Code>(
        &self,
        rows: &[Row<C>],
        simd: Simd,
        answers: FeatureLists,
        rule: &SelectionRule,
        histograms: &mut Histograms,
    ) -> Selection {
        let mut selection =
            Selection { least_repeats: u32::MAX, ceiling: u32::MAX, ..Selection::default() };
        let heaviest = answers.weights.map_or(1, |weights| weights[0]);
        let mut codes = vec![Row::zero(); answers.len()];
        let mut tallies = Tallies::new(answers.len());
        let mut members = rule.members;
        for (block, first) in rows.chunks_exact(self.features).zip((0..).step_by(LANES)) {
            if codes.len() > FEW && (rule.is_stopped)() {
                break;
            }
            let columns = first..self.columns.min(first + LANES);
            let inside = members.iter().take_while(|it| columns.contains(&(it.column as usize)));
            selection.scanned = columns.end;
            let own;
            (own, members) = members.split_at(inside.count());
            compiled_for(
                simd,
                #[inline(always)]
                || {
                    colour(block, answers, &mut codes);
                    if codes.len() <= FEW && simd != Simd::SCALAR {
                        by_pairs(&codes, answers.weights, &mut tallies);
                    } else {
                        let counters = histograms.counters(self.codes);
                        by_histogram(&codes, answers.weights, counters, &mut tallies);
                    }
                    selection.take_from(&tallies, columns, own, heaviest, rule);
                },
            );
            if rule.stop_at_perfect && selection.least_repeats == 0 {
                let perfect = selection.picks.iter().filter(|pick| pick.repeats == 0).min();
                selection.picks = perfect.copied().into_iter().collect();
                break;
            }
        }
        selection.trim(rule.keep);
        let Tallies { most_groups, least_largest, .. } = tallies;
        Selection { most_groups, least_largest, ..selection }
    }
}

impl Selection {
    /// The `keep` picks with the lowest ranks.
    pub fn into_best(mut self, keep: usize) -> Vec<Pick> {
        self.trim(keep);
        self.picks
    }

    /// Offers the guesses of a block, which has these columns and these members.
    #[inline(always)]
    fn take_from(
        &mut self,
        tallies: &Tallies,
        columns: std::ops::Range<usize>,
        members: &[Member],
        heaviest: u32,
        rule: &SelectionRule,
    ) {
        let rank = |lane: usize, won: u32| {
            rule.rank(tallies.repeats[lane], heaviest - won) + tallies.crowding[lane]
        };
        let pick = |lane: usize, won: u32| {
            let (column, repeats) = ((columns.start + lane) as u32, tallies.repeats[lane]);
            Pick { rank: rank(lane, won), column, repeats, won }
        };
        // The lanes past the last guess tell no answers apart, so they are never the least.
        let least = tallies.repeats.iter().fold(u32::MAX, |least, &repeats| repeats.min(least));
        self.least_repeats = self.least_repeats.min(least);
        let lane_of = |member: &Member| member.column as usize - columns.start;
        if least < rule.repeat_limit {
            // A bit for each lane that is past the last guess or is a member.
            let padding = u128::MAX.checked_shl(columns.len() as u32).unwrap_or(0);
            let skipped = members.iter().fold(padding, |bits, member| bits | 1 << lane_of(member));
            let mut ranks = [0; LANES];
            for (lane, own) in ranks.iter_mut().enumerate() {
                *own = rank(lane, 0);
            }
            for start in (0..LANES).step_by(TESTED_TOGETHER) {
                let mut passed = 0u32;
                for offset in 0..TESTED_TOGETHER {
                    let (rank, repeats) = (ranks[start + offset], tallies.repeats[start + offset]);
                    passed |=
                        u32::from((rank < self.ceiling) & (repeats < rule.repeat_limit)) << offset;
                }
                passed &= !(skipped >> start) as u32;
                while passed != 0 {
                    self.picks.push(pick(start + passed.trailing_zeros() as usize, 0));
                    passed &= passed - 1;
                }
                if self.picks.len() / 2 > rule.keep {
                    self.trim(rule.keep);
                }
            }
        }
        self.picks.extend(members.iter().map(|member| pick(lane_of(member), member.weight)));
    }

    fn trim(&mut self, keep: usize) {
        if self.picks.len() > keep {
            self.ceiling = self.picks.select_nth_unstable_by_key(keep - 1, Pick::order).1.rank;
            self.picks.truncate(keep);
        }
    }
}
