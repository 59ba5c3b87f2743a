//! The branches of a node that led to no opening. They rule out every item that adds no more.

use super::cover::mask_of;
use super::node::Node;

/// More would take longer to compare than they save.
const KEPT: usize = 64;

pub struct Fruitless {
    /// The node's open features, if masks hold all features.
    open: Option<u64>,
    masks: [u64; KEPT],
    count: usize,
}

impl Fruitless {
    pub fn of<const WIDTH: usize>(node: &Node<WIDTH>) -> Self {
        let open = node.cover.fits_a_mask().then(|| mask_of(node.open()));
        Fruitless { open, masks: [0; KEPT], count: 0 }
    }

    pub fn add(&mut self, mask: u64) {
        if self.count < KEPT {
            self.masks[self.count] = mask;
            self.count += 1;
        }
    }

    pub fn rules_out(&self, mask: u64) -> bool {
        let masks = &self.masks[..self.count];
        self.open.is_some_and(|open| masks.iter().any(|fruitless| mask & open & !fruitless == 0))
    }
}
