//! Between throws and minutes.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The time of one throw.
    pub seconds: f64,
    pub target: Minutes,
}

/// A range of minutes, with both ends.
#[derive(Clone, Copy, Debug)]
pub struct Minutes {
    pub from: f64,
    pub to: f64,
}

impl Clock {
    pub fn minutes(self, throws: f64) -> f64 {
        throws * self.seconds / 60.0
    }

    /// A number of throws that ends on a bound is inside, whatever the rounding.
    pub fn target_throws(self) -> RangeInclusive<usize> {
        let throws = |minutes: f64| minutes * 60.0 / self.seconds;
        (throws(self.target.from) - 1e-7).ceil() as usize..=(throws(self.target.to) + 1e-7) as usize
    }
}
