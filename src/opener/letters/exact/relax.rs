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
/// At the root the spread starts at a tenth of the heaviest weight, and falls round by round.
const ROUNDS: usize = 25;
const COOLING: f32 = 0.7;
/// Each round takes its steps on a sample of the items, which makes many steps cheap.
const STEPS_PER_ROUND: usize = 20;
const SAMPLE_SIZE: f32 = 500.0;
/// A letter and its greens pull against each other, and without momentum they hardly move.
const MOMENTUM: f32 = 0.85;

impl<const WIDTH: usize> Node<'_, WIDTH> {
    /// Lowers the bounds of the root as far as they readily go, and gives the lowest.
    pub fn settle(&mut self, control: &Control) -> i32 {
        let mut spread = 1.0 + self.weights[0] as f32 / 10.0;
        let mut best = (self.priced_bound(), self.multipliers.clone());
        let mut sample = Node::root(self.cover, Vec::new(), self.left);
        let mut speeds = [0f32; FEATURE_SLOTS];
        for _ in (0..ROUNDS).take_while(|_| !control.is_stopped()) {
            let stands_for = sample.draw_from(self, 2.0 * spread);
            for _ in 0..STEPS_PER_ROUND {
                let pull = sample.pulls(spread, |place| stands_for[place]);
                for feature in sample.open() {
                    let (down, up) = (-sample.multipliers[feature], sample.surplus(feature));
                    let speed = MOMENTUM * speeds[feature] + pull(feature);
                    speeds[feature] = speed.clamp(down as f32, up as f32);
                }
                sample.move_multipliers(|feature| speeds[feature] as i32);
            }
            self.multipliers.clone_from(&sample.multipliers);
            self.reprice();
            if self.priced_bound() < best.0 {
                best = (self.priced_bound(), self.multipliers.clone());
            }
            spread = 1.0 + spread * COOLING;
        }
        self.multipliers = best.1;
        self.reprice();
        best.0.min(self.counted_bound())
    }

    /// Takes a sample of the root's items, by their shares. Gives how many each stands for.
    fn draw_from(&mut self, root: &Self, spread: f32) -> Vec<f32> {
        let shares = || root.items.iter().map(|item| share(root.top_price - item.price, spread));
        let scale = SAMPLE_SIZE / shares().sum::<f32>();
        let (mut stands_for, mut owed) = (Vec::new(), 0.5);
        self.items.clear();
        for (item, share) in root.items.iter().zip(shares()) {
            let chance = (share * scale).min(1.0);
            owed += chance;
            if owed >= 1.0 {
                owed -= 1.0;
                self.items.push(*item);
                stands_for.push(1.0 / chance);
            }
        }
        self.reprice();
        stands_for
    }

    /// One step, on all items.
    pub fn rebalance(&mut self, spread: f32) {
        let pull = self.pulls(spread, |_| 1.0);
        self.move_multipliers(|feature| pull(feature) as i32);
    }

    /// How far each feature's multiplier should move, when an item stands for so many.
    fn pulls<F: Fn(usize) -> f32>(
        &self,
        spread: f32,
        stands_for: F,
    ) -> impl Fn(usize) -> f32 + use<WIDTH, F> {
        let (mut cover, mut total) = ([0f32; FEATURE_SLOTS], f32::MIN_POSITIVE);
        let least = self.top_price.saturating_sub((HALVINGS * spread) as i32);
        for (place, item) in self.items.iter().enumerate().filter(|it| it.1.price >= least) {
            let share = share(self.top_price - item.price, spread) * stands_for(place);
            total += share;
            item.features().for_each(|feature| cover[feature] += share);
        }
        let once = total / self.left as f32;
        // All features of a word move at once, so wide words overshoot unless steps are shorter.
        let stride = 11.0 * spread / WIDTH as f32;
        move |feature| stride * (once - cover[feature]) / (once + cover[feature])
    }
}

/// An item's share about halves for each `spread` that it is cheaper than the dearest. It is made
/// from the bits of a float, because a library's `exp2` differs between platforms.
fn share(shortfall: i32, spread: f32) -> f32 {
    let halvings = (shortfall as f32 / spread).min(60.0);
    f32::from_bits(1f32.to_bits() - (halvings * (1 << 23) as f32) as i32 as u32)
}
