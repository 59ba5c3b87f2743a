//! The chance to hold serve, in closed form.

/// The chances that the server wins a game, by its final score.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hold {
    /// p^4
    pub to_love: f64,
    /// 4 p^4 q
    pub to_15: f64,
    /// 10 p^4 q^2
    pub to_30: f64,
    /// 20 p^3 q^3 times p^2 / (1 - 2pq), or times p if one point decides.
    pub through_deuce: f64,
}

impl Hold {
    pub(super) fn new(p: f64, no_ad: bool) -> Self {
        let q = 1.0 - p;
        let from_deuce = if no_ad { p } else { p * p / (1.0 - 2.0 * p * q) };
        Hold {
            to_love: p.powi(4),
            to_15: 4.0 * p.powi(4) * q,
            to_30: 10.0 * p.powi(4) * q * q,
            through_deuce: 20.0 * (p * q).powi(3) * from_deuce,
        }
    }

    /// The chance to hold by any score.
    pub fn total(&self) -> f64 {
        (self.to_love + self.to_15 + self.to_30 + self.through_deuce).min(1.0)
    }
}
