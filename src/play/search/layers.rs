//! Weighted answers as a stack of unweighted sets: the layer-cake decomposition.
//!
//! Answers a, b and c that weigh 6, 3 and 1 are the layers {a} three times, {a, b} twice and {a, b,
//! c} once. A strategy costs the sum of what it costs on the layers, so bounds that count answers
//! serve weighted ones too.

use super::cost::Cost;
use super::lexicon::{Id, Lexicon};

/// With more different weights than this, they are rounded down.
const MOST_LAYERS: usize = 5;

#[derive(Clone, Copy)]
pub struct Layer {
    /// The layer holds the answers of this weight or more.
    threshold: u32,
    /// How many times it counts.
    thickness: u32,
    is_rounded: bool,
}

impl Layer {
    /// The layers for these weights, the highest threshold first.
    pub fn stack(lexicon: &Lexicon) -> Vec<Layer> {
        let mut weights = lexicon.puzzle.weights().unwrap_or(&[1]).to_vec();
        weights.sort_unstable();
        weights.reverse();
        let mut thresholds = weights.clone();
        thresholds.dedup();
        let is_rounded = thresholds.len() > MOST_LAYERS;
        if is_rounded {
            let at = |eighths: usize| weights[(weights.len() - 1) * eighths / 8];
            let quantiles: [u32; MOST_LAYERS] = [1, 2, 4, 6, 8].map(at);
            thresholds = quantiles.to_vec();
            thresholds.dedup();
        }
        let lower = thresholds.iter().skip(1).chain(&[0]);
        let layer =
            |(&threshold, lower)| Layer { threshold, thickness: threshold - lower, is_rounded };
        thresholds.iter().zip(lower).map(layer).collect()
    }

    /// How many of the answers are in this layer. They are the first ones.
    pub fn size(self, lexicon: &Lexicon, answers: &[Id]) -> usize {
        answers.partition_point(|&answer| lexicon.weight(answer) >= self.threshold)
    }

    /// What this layer adds to the ideal cost of a position, in which the heaviest answer is won at
    /// once and all others at the next guess. No guess saves more than `best_saving` on the `size`
    /// answers of the layer.
    pub fn excess(self, size: usize, best_saving: u8, left: usize) -> Cost {
        let repeats = size.saturating_sub(best_saving.into()) as u64;
        // A win is worth what the layers say only if they add up to the weights.
        let missed_win = u64::from(!self.is_rounded && usize::from(best_saving) <= size);
        let thickness = u64::from(self.thickness);
        let lost = if left == 2 { repeats } else { 0 };
        Cost::new(thickness * lost, thickness * (repeats + missed_win))
    }
}
