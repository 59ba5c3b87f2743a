//! How several dice become one value: which are kept, and whether they are added up or counted.

use std::fmt;

use super::die::Condition;
use crate::search::OrderBy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    pub keep: Keep,
    /// With this, the value is how many kept dice meet it. Without, it is their sum.
    pub successes: Option<Condition>,
    /// Each kept die that meets this cancels a success. No value meets both.
    pub failures: Option<Condition>,
}

/// Where the number of dice is fixed, dropping some is held as keeping the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Keep {
    #[default]
    All,
    Highest(u32),
    Lowest(u32),
    AllButLowest(u32),
    AllButHighest(u32),
}

impl Selection {
    pub fn keeping(keep: Keep) -> Self {
        Selection { keep, ..Selection::default() }
    }

    /// How many of so many dice add to the value.
    #[inline]
    pub fn kept(&self, dice: u32) -> u32 {
        match self.keep {
            Keep::All => dice,
            Keep::Highest(kept) | Keep::Lowest(kept) => kept.min(dice),
            Keep::AllButLowest(dropped) | Keep::AllButHighest(dropped) => dice - dropped,
        }
    }

    /// Whether dice are kept from the lowest up.
    #[inline]
    pub fn prefers_low(&self) -> bool {
        matches!(self.keep, Keep::Lowest(_) | Keep::AllButHighest(_))
    }

    /// The lower this is, the sooner a die is kept.
    pub fn rank(&self, value: i64) -> i64 {
        if self.prefers_low() { value } else { -value }
    }

    /// What a kept die adds to the value.
    #[inline]
    pub fn worth(&self, value: i64) -> i64 {
        let fails = self.failures.is_some_and(|faces| faces.is_met(value));
        self.successes.map_or(value, |faces| i64::from(faces.is_met(value)) - i64::from(fails))
    }

    /// The least and the most that a kept die adds, if its value has these bounds.
    pub fn worth_bounds(&self, values: (i64, i64)) -> (i64, i64) {
        if self.successes.is_some() { (-i64::from(self.failures.is_some()), 1) } else { values }
    }

    /// What each of these dice adds to the value, or `None` if it is dropped or counts neither way.
    pub fn worths(&self, values: &[i64]) -> Vec<Option<i64>> {
        let mut best_first = Vec::from_iter(0..values.len());
        best_first.order_by(|&die| self.rank(values[die]));
        let mut worths = vec![None; values.len()];
        for &die in &best_first[..self.kept(values.len() as u32) as usize] {
            let worth = self.worth(values[die]);
            worths[die] = (worth != 0 || self.successes.is_none()).then_some(worth);
        }
        worths
    }

    /// The sum of [`Selection::worths`], found faster. It reorders the values.
    #[inline(always)]
    pub fn total(&self, values: &mut [i64]) -> i64 {
        let (dice, kept) = (values.len(), self.kept(values.len() as u32) as usize);
        let kept = match self.prefers_low() {
            _ if kept == dice => values,
            true => values.select_nth_unstable(kept).0,
            false => values.select_nth_unstable(dice - kept - 1).2,
        };
        self.worth_of(kept.iter().copied())
    }

    /// What these kept dice add together.
    #[inline(always)]
    pub fn worth_of(&self, kept: impl Iterator<Item = i64>) -> i64 {
        match (self.successes.map(Condition::ends), self.failures) {
            (None, _) => kept.sum(),
            (Some((least, most)), None) => {
                kept.filter(|value| (least..=most).contains(value)).count() as i64
            }
            (Some(_), Some(_)) => kept.map(|value| self.worth(value)).sum(),
        }
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.keep {
            Keep::All => Ok(()),
            Keep::Highest(kept) => write!(f, "kh{kept}"),
            Keep::Lowest(kept) => write!(f, "kl{kept}"),
            Keep::AllButLowest(dropped) => write!(f, "dl{dropped}"),
            Keep::AllButHighest(dropped) => write!(f, "dh{dropped}"),
        }?;
        self.successes.map_or(Ok(()), |faces| write!(f, "{faces}"))?;
        self.failures.map_or(Ok(()), |faces| write!(f, "f{faces:#}"))
    }
}
