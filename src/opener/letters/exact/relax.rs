//! Choosing multipliers that make the priced bound low.
//!
//! The dearest items share the words that are left, the dearer taking more. A feature that they
//! cover more than once gets cheaper, and one that they neglect gets dearer. Floating point only
//! steers this: any multipliers give a true bound, and that is computed in integers.

use super::cover::FEATURE_SLOTS;
use super::node::Node;
use crate::Control;

/// An item this many halvings below the dearest takes no share.
const HALVINGS: f32 = 12.0;
/// At the root the spread starts at a twentieth of the heaviest weight, and falls in rounds.
const ROOT_ROUNDS: usize = 18;
const STEPS_PER_ROUND: usize = 5;
const COOLING: f32 = 0.94;

impl<const WIDTH: usize> Node<'_, WIDTH> {
    /// Lowers the bounds of the root as far as they readily go, and gives the lowest.
    pub fn settle(&mut self, control: &Control) -> i32 {
        let mut spread = 1.0 + self.weights[0] as f32 / 20.0;
        let mut best = (self.priced_bound(), self.multipliers.clone());
        let mut active = self.clone();
        for _ in (0..ROOT_ROUNDS).take_while(|_| !control.is_stopped()) {
            // Cheaper items will hardly earn a share within one round.
            let least = self.top_price.saturating_sub((1.5 * HALVINGS * spread) as i32);
            active.items.clear();
            active.items.extend(self.items.iter().filter(|item| item.price >= least));
            active.top_price = self.top_price;
            for _ in 0..STEPS_PER_ROUND {
                active.rebalance(spread);
                spread *= COOLING;
            }
            self.multipliers.clone_from(&active.multipliers);
            self.reprice();
            if self.priced_bound() < best.0 {
                best = (self.priced_bound(), self.multipliers.clone());
            }
        }
        self.multipliers = best.1;
        self.reprice();
        best.0.min(self.counted_bound())
    }

    /// One step. An item's share halves for each `spread` that it is cheaper than the dearest.
    pub fn rebalance(&mut self, spread: f32) {
        let (mut cover, mut total) = ([0f32; FEATURE_SLOTS], f32::MIN_POSITIVE);
        let least = self.top_price.saturating_sub((HALVINGS * spread) as i32);
        for item in self.items.iter().filter(|item| item.price >= least) {
            let share = halved((self.top_price - item.price) as f32 / spread);
            total += share;
            item.features().for_each(|feature| cover[feature] += share);
        }
        let once = total / self.left as f32;
        // All features of a word move at once, so wide words overshoot unless steps are shorter.
        let stride = 11.0 * spread / WIDTH as f32;
        let neglect = |feature: usize| (once - cover[feature]) / (once + cover[feature]);
        self.move_multipliers(|feature| (stride * neglect(feature)) as i32);
    }
}

/// About `2^-times`, from the bits of a float: a library's `exp2` differs between platforms.
fn halved(times: f32) -> f32 {
    f32::from_bits(1f32.to_bits() - (times * (1 << 23) as f32) as u32)
}
