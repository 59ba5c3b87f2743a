//! Dominance: a branch that led to no opening rules out every sibling that adds no more.

/// More would take longer to compare than they save.
const KEPT: usize = 64;

pub struct Dominance {
    /// The node's open features, if masks hold all features.
    open: Option<u64>,
    masks: [u64; KEPT],
    count: usize,
}

impl Dominance {
    pub fn new(open: Option<u64>) -> Self {
        Dominance { open, masks: [0; KEPT], count: 0 }
    }

    pub fn add_failed(&mut self, mask: u64) {
        if self.count < KEPT {
            self.masks[self.count] = mask;
            self.count += 1;
        }
    }

    pub fn rules_out(&self, mask: u64) -> bool {
        let masks = &self.masks[..self.count];
        self.open.is_some_and(|open| masks.iter().any(|failed| mask & open & !failed == 0))
    }
}
