//! The keypad game, solved for every value of the display.
//!
//! On the pad 789/456/123, one player names a key and the other a start value above 100. The first
//! subtracts that key. Then they take turns subtracting a key next to the last one; diagonals
//! count. The last to leave a value of at least 0 wins.
//!
//! ```
//! use haselo::games::keypad::Keypad;
//!
//! let keypad = Keypad::standard();
//! assert_eq!(keypad.winning_openings(), [1, 3, 7, 9]);
//! assert_eq!((keypad.preperiod(), keypad.period()), (57, 1));
//! ```

use std::collections::HashMap;

/// The number and the worth of the zero key.
const ZERO_KEY: u8 = 10;
/// The lowest start value.
pub(crate) const LOWEST_START: u64 = 101;

/// A set of keys, with bit k for key k.
type Keys = u16;

fn has(keys: Keys, key: u8) -> bool {
    keys.checked_shr(u32::from(key)).is_some_and(|bits| bits & 1 == 1)
}

fn set_of(keys: impl Iterator<Item = u8>) -> Keys {
    keys.fold(0, |set, key| set | 1 << key)
}

/// A key that the zero key cannot be next to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the zero key cannot be next to {0}; name keys from 1 to 9, as in 1,2")]
pub struct KeypadError(pub(crate) u8);

/// A pad with its table of won positions.
#[derive(Clone, Debug)]
pub struct Keypad {
    /// The neighbours of each key, from key 1.
    neighbours: Vec<Keys>,
    /// For each display up to the end of the first period, the last keys after which the player to
    /// move wins.
    rows: Vec<Keys>,
    preperiod: usize,
}

impl Keypad {
    /// The pad of nine keys.
    pub fn standard() -> Self {
        Keypad::solve(square())
    }

    /// The pad with a zero key, worth 10, next to these keys.
    pub fn with_zero(next_to: &[u8]) -> Result<Self, KeypadError> {
        let mut neighbours = square();
        for &key in next_to {
            let slot = neighbours.get_mut(usize::from(key).wrapping_sub(1));
            *slot.ok_or(KeypadError(key))? |= 1 << ZERO_KEY;
        }
        neighbours.push(set_of(next_to.iter().copied()));
        Ok(Keypad::solve(neighbours))
    }

    /// A row depends only on a window of earlier rows, as many as the largest key. So once a window
    /// comes a second time, all that followed it follows again, for ever.
    fn solve(neighbours: Vec<Keys>) -> Self {
        let size = neighbours.len();
        let keys = || 1..=size as u8;
        // To go below 0 is to lose, as if the other player had a won position there.
        let mut rows = vec![Keys::MAX; size];
        let mut seen = HashMap::new();
        loop {
            let start = rows.len() - size;
            if let Some(earlier) = seen.insert(rows[start..].to_vec(), start) {
                let preperiod = earlier.saturating_sub(size);
                let rows = rows[size..][..preperiod + start - earlier].to_vec();
                return Keypad { neighbours, rows, preperiod };
            }
            let good = set_of(keys().filter(|&key| !has(rows[rows.len() - usize::from(key)], key)));
            rows.push(set_of(keys().filter(|&last| neighbours[usize::from(last) - 1] & good != 0)));
        }
    }

    /// The keys, in rising order.
    pub fn keys(&self) -> impl Iterator<Item = u8> + use<> {
        1..=self.neighbours.len() as u8
    }

    /// The key that a number names. The zero key is typed as 0 or as 10.
    pub fn typed_key(&self, typed: u64) -> Option<u8> {
        let worth = if typed == 0 { ZERO_KEY.into() } else { typed };
        self.keys().find(|&key| u64::from(key) == worth)
    }

    /// The first display from which the table repeats.
    pub fn preperiod(&self) -> u64 {
        self.preperiod as u64
    }

    /// After how many displays it repeats.
    pub fn period(&self) -> u64 {
        (self.rows.len() - self.preperiod) as u64
    }

    /// Whether the player to move wins, after the other pressed `last`.
    pub fn is_won(&self, display: u64, last: u8) -> bool {
        let repeated = display.checked_sub(self.preperiod());
        let row = repeated.map_or(display, |past| self.preperiod() + past % self.period());
        has(self.rows[row as usize], last)
    }

    /// The keys that may follow `last`, or open the game, and leave at least 0.
    pub fn moves(&self, display: u64, last: Option<u8>) -> Vec<u8> {
        let follows =
            |key: u8| last.is_none_or(|last| has(self.neighbours[usize::from(key) - 1], last));
        self.keys().filter(|&key| follows(key) && u64::from(key) <= display).collect()
    }

    /// Those of the moves that win against any defence.
    pub fn winning_moves(&self, display: u64, last: Option<u8>) -> Vec<u8> {
        let mut moves = self.moves(display, last);
        moves.retain(|&key| !self.is_won(display - u64::from(key), key));
        moves
    }

    /// A perfect move, if there is any move: the largest key that wins. In a lost position, the
    /// key that leaves the largest share of wrong replies.
    pub fn best_move(&self, display: u64, last: Option<u8>) -> Option<u8> {
        let right_share = |&key: &u8| {
            let (left, last) = (display - u64::from(key), Some(key));
            1000 * self.winning_moves(left, last).len() / self.moves(left, last).len().max(1)
        };
        self.moves(display, last).into_iter().rev().min_by_key(right_share)
    }

    /// The lowest start value against which this opening key loses.
    pub fn refutation(&self, key: u8) -> Option<u64> {
        // Later starts lead to rows that have been seen.
        let mut starts = LOWEST_START..LOWEST_START + self.rows.len() as u64;
        starts.find(|start| self.is_won(start.saturating_sub(u64::from(key)), key))
    }

    /// The keys that win against every start value.
    pub fn winning_openings(&self) -> Vec<u8> {
        self.keys().filter(|&key| self.refutation(key).is_none()).collect()
    }
}

fn square() -> Vec<Keys> {
    let touch = |a: u8, b: u8| a != b && (a / 3).abs_diff(b / 3) < 2 && (a % 3).abs_diff(b % 3) < 2;
    (0..9).map(|a| set_of((0..9).filter(|&b| touch(a, b)).map(|b| b + 1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_pad() -> impl Iterator<Item = Keypad> {
        let pad = |set: Keys| {
            Keypad::with_zero(&(1..=9).filter(|&key| has(set << 1, key)).collect::<Vec<_>>())
        };
        (0..512).map(move |set| pad(set).unwrap()).chain([Keypad::standard()])
    }

    #[test]
    fn every_pad_repeats_from_its_preperiod_and_no_sooner() {
        for pad in every_pad() {
            let (start, period) = (pad.preperiod() as usize, pad.period() as usize);
            let mut table: Vec<Vec<bool>> = Vec::new();
            for display in 0..start + 3 * period + 30 {
                let wins = |&key: &u8| !table[display - usize::from(key)][usize::from(key) - 1];
                let won = |last| pad.moves(display as u64, Some(last)).iter().any(wins);
                let row: Vec<bool> = pad.keys().map(won).collect();
                assert!(pad.keys().map(|last| pad.is_won(display as u64, last)).eq(row.clone()));
                table.push(row);
            }
            assert!(start == 0 || table[start - 1] != table[start - 1 + period]);
            let repeats = |shift| (start..start + period).all(|i| table[i] == table[i + shift]);
            assert!(!(1..period).any(repeats));
        }
    }

    #[test]
    fn the_best_move_wins_whenever_one_does() {
        let pad = Keypad::with_zero(&[1, 2]).unwrap();
        for (display, last) in (0..80).flat_map(|d| pad.keys().map(move |key| (d, Some(key)))) {
            let (best, winning) = (pad.best_move(display, last), pad.winning_moves(display, last));
            assert_eq!(best.is_none(), pad.moves(display, last).is_empty());
            assert!(winning.is_empty() || best == winning.last().copied());
        }
    }

    #[test]
    fn the_zero_key_needs_real_neighbours() {
        assert_eq!(Keypad::with_zero(&[1, 0]).unwrap_err(), KeypadError(0));
        assert_eq!(Keypad::with_zero(&[10]).unwrap_err(), KeypadError(10));
    }
}
