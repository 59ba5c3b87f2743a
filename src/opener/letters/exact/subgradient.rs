//! Choosing multipliers that make the Lagrangian bound low, by a smoothed subgradient method.
//!
//! The dearest items share the words that are left, the dearer taking more. A feature that they
//! cover more than once gets cheaper, and one that they neglect gets dearer. Floating point only
//! steers this: any multipliers give a true bound, and that is computed in integers.

use super::cover::FEATURE_SLOTS;
use super::meter::Meter;
use super::node::Node;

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

/// Lowers the bounds of the root as far as they readily go, and gives the lowest.
pub fn optimise<const WIDTH: usize>(root: &mut Node<WIDTH>, meter: &Meter) -> i32 {
    let mut spread = 1.0 + root.weights[0] as f32 / 10.0;
    let mut best = (root.lagrangian_bound(), root.multipliers.clone());
    let mut sample = Node::root(root.cover, Vec::new(), root.left);
    let mut speeds = [0f32; FEATURE_SLOTS];
    let item_count = root.items.len();
    for _ in (0..ROUNDS).take_while(|_| meter.spend(item_count).is_continue()) {
        let stands_for = draw(&mut sample, root, 2.0 * spread);
        for _ in 0..STEPS_PER_ROUND {
            let pull = pulls(&sample, spread, |place| stands_for[place]);
            for feature in sample.open() {
                let (down, up) = (-sample.multipliers[feature], sample.surplus(feature));
                let speed = MOMENTUM * speeds[feature] + pull(feature);
                speeds[feature] = speed.clamp(down as f32, up as f32);
            }
            sample.move_multipliers(|feature| speeds[feature] as i32);
        }
        root.multipliers.clone_from(&sample.multipliers);
        root.reprice();
        if root.lagrangian_bound() < best.0 {
            best = (root.lagrangian_bound(), root.multipliers.clone());
        }
        spread = 1.0 + spread * COOLING;
    }
    root.multipliers = best.1;
    root.reprice();
    best.0.min(root.cardinality_bound())
}

/// Takes a sample of the root's items, by their shares. Gives how many each stands for.
fn draw<const WIDTH: usize>(sample: &mut Node<WIDTH>, root: &Node<WIDTH>, spread: f32) -> Vec<f32> {
    let shares: Vec<f32> =
        root.items.iter().map(|item| share(root.top_price - item.price, spread)).collect();
    let scale = SAMPLE_SIZE / shares.iter().sum::<f32>();
    let (mut stands_for, mut owed) = (Vec::new(), 0.5);
    sample.items.clear();
    for (item, share) in root.items.iter().zip(shares) {
        let chance = (share * scale).min(1.0);
        owed += chance;
        if owed >= 1.0 {
            owed -= 1.0;
            sample.items.push(*item);
            stands_for.push(1.0 / chance);
        }
    }
    sample.reprice();
    stands_for
}

/// One step, on all items.
pub fn step<const WIDTH: usize>(node: &mut Node<WIDTH>, spread: f32) {
    let pull = pulls(node, spread, |_| 1.0);
    node.move_multipliers(|feature| pull(feature) as i32);
}

/// How far each feature's multiplier should move, when an item stands for so many.
fn pulls<const WIDTH: usize, F: Fn(usize) -> f32>(
    node: &Node<WIDTH>,
    spread: f32,
    stands_for: F,
) -> impl Fn(usize) -> f32 + use<WIDTH, F> {
    let (mut cover, mut total) = ([0f32; FEATURE_SLOTS], f32::MIN_POSITIVE);
    let least = node.top_price.saturating_sub((HALVINGS * spread) as i32);
    for (place, item) in node.items.iter().enumerate().filter(|it| it.1.price >= least) {
        let share = share(node.top_price - item.price, spread) * stands_for(place);
        total += share;
        item.features().for_each(|feature| cover[feature] += share);
    }
    let once = total / node.left as f32;
    // All features of a word move at once, so wide words overshoot unless steps are shorter.
    let stride = 11.0 * spread / WIDTH as f32;
    move |feature| stride * (once - cover[feature]) / (once + cover[feature])
}

/// An item's share about halves for each `spread` that it is cheaper than the dearest. It is made
/// from the bits of a float, because a library's `exp2` differs between platforms: taking
/// 1 << 23 off the bits halves a float, and a part of that takes it linearly towards its half.
fn share(shortfall: i32, spread: f32) -> f32 {
    let halvings = (shortfall as f32 / spread).min(60.0);
    f32::from_bits(1f32.to_bits() - (halvings * (1 << 23) as f32) as i32 as u32)
}
