//! Scanning a table for the guesses that are worth a try.

use super::Simd;
use super::compiled_for;
use super::table::{Code, LANES, Lists, Row, Rows, Table, colour};
use super::tally::{FEW, Scratch, Tallies, by_histogram, by_pairs};

/// Lanes are first tested this many at a time, since most of them fail.
const SIEVE: usize = 16;

/// Which guesses to keep, and in which order.
pub struct Rule<'a> {
    /// The ascending columns of the guesses that may be the answer.
    pub members: &'a [u32],
    /// What a repeat adds to the rank of a guess.
    pub repeat_weight: u32,
    /// What it adds to the rank that a guess cannot be the answer.
    pub outsider_weight: u32,
    /// Guesses with more repeats are dropped.
    pub most_repeats: u32,
    /// So are all but this many with the lowest ranks.
    pub keep: usize,
    /// Whether the first guess without repeats ends the scan, as the only pick.
    pub stop_at_perfect: bool,
    /// Asked now and then; `true` ends the scan with an incomplete selection.
    pub is_stopped: &'a dyn Fn() -> bool,
}

/// A guess that was kept. The lesser is the more promising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pick {
    pub rank: u32,
    pub column: u32,
    pub repeats: u32,
    pub is_member: bool,
}

impl Pick {
    /// Sorts as the pick does, but faster.
    pub fn order(&self) -> u64 {
        u64::from(self.rank) << 32 | u64::from(self.column)
    }
}

#[derive(Debug)]
pub struct Selection {
    /// In no particular order.
    pub picks: Vec<Pick>,
    /// The fewest repeats of any guess, kept or not.
    pub least_repeats: u32,
    /// A later guess needs a rank below this to be kept.
    ceiling: u32,
}

impl Table {
    /// Tallies every guess against the answers and keeps those that the rule asks for.
    pub fn select(
        &self,
        simd: Simd,
        answers: Lists,
        rule: &Rule,
        scratch: &mut Scratch,
    ) -> Selection {
        match &self.rows {
            Rows::Narrow(rows) => self.scan(rows, simd, answers, rule, scratch),
            Rows::Medium(rows) => self.scan(rows, simd, answers, rule, scratch),
            Rows::Wide(rows) => self.scan(rows, simd, answers, rule, scratch),
        }
    }

    fn scan<C: Code>(
        &self,
        rows: &[Row<C>],
        simd: Simd,
        answers: Lists,
        rule: &Rule,
        scratch: &mut Scratch,
    ) -> Selection {
        let mut selection =
            Selection { picks: Vec::new(), least_repeats: answers.len() as u32 - 1, ceiling: !0 };
        let mut codes = vec![Row::zero(); answers.len()];
        let mut tallies = Tallies { repeats: [0; LANES], crowding: [0; LANES] };
        for (block, first) in rows.chunks_exact(self.features).zip((0..).step_by(LANES)) {
            if codes.len() > FEW && (rule.is_stopped)() {
                break;
            }
            compiled_for(
                simd,
                #[inline(always)]
                || {
                    colour(block, answers, &mut codes);
                    if codes.len() <= FEW && simd != Simd::SCALAR {
                        by_pairs(&codes, &mut tallies);
                    } else {
                        by_histogram(&codes, scratch.counters(self.codes), &mut tallies);
                    }
                    selection.take_from(&tallies, first, LANES.min(self.columns - first), rule);
                },
            );
            if rule.stop_at_perfect && selection.least_repeats == 0 {
                let perfect = selection.picks.iter().filter(|pick| pick.repeats == 0).min();
                selection.picks = perfect.copied().into_iter().collect();
                break;
            }
        }
        selection.trim(rule.keep);
        selection
    }
}

impl Selection {
    /// The `keep` picks with the lowest ranks.
    pub fn into_best(mut self, keep: usize) -> Vec<Pick> {
        self.trim(keep);
        self.picks
    }

    /// Offers the first `lanes` guesses of the block that starts at column `first`.
    #[inline(always)]
    fn take_from(&mut self, tallies: &Tallies, first: usize, lanes: usize, rule: &Rule) {
        let least = tallies.repeats[..lanes].iter().fold(!0, |least, &repeats| repeats.min(least));
        self.least_repeats = self.least_repeats.min(least);
        if least > rule.most_repeats {
            return;
        }
        let mut ranks = [0; LANES];
        for (lane, rank) in ranks.iter_mut().enumerate() {
            let repeats = tallies.repeats[lane];
            *rank = repeats * rule.repeat_weight + tallies.crowding[lane] + rule.outsider_weight;
        }
        let mut members = 0u128;
        let earlier = rule.members.partition_point(|&column| (column as usize) < first);
        let lanes_of_members = rule.members[earlier..].iter().map(|&at| at as usize - first);
        for lane in lanes_of_members.take_while(|&lane| lane < LANES) {
            ranks[lane] -= rule.outsider_weight;
            members |= 1 << lane;
        }
        for start in (0..LANES).step_by(SIEVE) {
            let mut passed = 0u32;
            for offset in 0..SIEVE {
                let (rank, repeats) = (ranks[start + offset], tallies.repeats[start + offset]);
                passed |=
                    u32::from((rank < self.ceiling) & (repeats <= rule.most_repeats)) << offset;
            }
            while passed != 0 {
                let lane = start + passed.trailing_zeros() as usize;
                passed &= passed - 1;
                if lane < lanes {
                    let (rank, repeats) = (ranks[lane], tallies.repeats[lane]);
                    let (column, is_member) = ((first + lane) as u32, members >> lane & 1 == 1);
                    self.picks.push(Pick { rank, column, repeats, is_member });
                }
            }
            if self.picks.len() / 2 > rule.keep {
                self.trim(rule.keep);
            }
        }
    }

    fn trim(&mut self, keep: usize) {
        if self.picks.len() > keep {
            self.ceiling = self.picks.select_nth_unstable_by_key(keep - 1, Pick::order).1.rank;
            self.picks.truncate(keep);
        }
    }
}
