//! Sharing out among the groups of a guess what they must be shown to cost.
//!
//! Most guesses only have to be shown too dear. Solving a large group is far dearer than showing
//! that it costs a good part of what it seems to, so each group is asked for only its share.

use super::cost::Cost;
use super::tuned;

/// How far the bound of a group can probably be raised, in guesses.
///
/// `excess` is what one scan has shown it to cost beyond two guesses a game. That grows with the
/// size of the groups which the best guess leaves, and so does what a scan cannot see.
pub fn room(weight: u32, excess: u64) -> u64 {
    let excess = excess.min(weight.into());
    (excess * excess / u64::from(weight) * 55).div_ceil(100)
}

/// Which group to search next, and by how much to raise it. The rooms are descending.
///
/// It spreads the deficit over the fewest groups that can bear it, and starts with the smallest of
/// them. None if all together cannot.
pub fn next_share(rooms: impl Iterator<Item = u64>, deficit: u64) -> Option<(usize, Cost)> {
    let mut all = 0;
    for (place, room) in rooms.enumerate() {
        all += room;
        if room > 0 && all * tuned!("PHI", 50) as u64 >= deficit * 100 {
            let share = (u128::from(deficit) * u128::from(room)).div_ceil(all.into());
            return Some((place, Cost::new(0, share as u64)));
        }
    }
    None
}
