//! One round of the search: every opening that reaches an aim.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::finds::Finds;
use super::fruitless::Fruitless;
use super::node::Node;
use super::novelty::Novelty;
use crate::Control;

/// How many items pass between looks at the clock.
const WORK_PER_CHECK: usize = 1 << 16;
/// Past this much work, the order among tied openings is not worth more.
const WORK_FOR_TIES: usize = 1 << 23;

pub struct Tree<'a, 'b> {
    finds: &'a mut Finds<'b>,
    aim: i32,
    control: &'a Control,
    /// Items looked at.
    work: usize,
    next_check: usize,
    novelty: Option<Novelty>,
    /// Openings found.
    offers: usize,
    /// Branches of the root that are done, and that are known of.
    progress: (usize, usize),
}

impl<'a, 'b> Tree<'a, 'b> {
    /// Offers every opening with one of these scores that reaches the need of `finds`. Gives a
    /// measure of the work done, or nothing if the search was stopped.
    pub fn search<const WIDTH: usize>(
        root: &Node<'b, WIDTH>,
        scores: RangeInclusive<i32>,
        finds: &'a mut Finds<'b>,
        control: &'a Control,
    ) -> Option<usize> {
        let (cover, aim) = (root.cover, *scores.start());
        let weights = cover.scaled(aim)..=cover.scaled(*scores.end());
        let novelty = (finds.distinct && cover.fits_a_mask())
            .then(|| Novelty::new(cover, root.left, weights));
        let mut tree = Tree {
            finds,
            aim,
            control,
            work: 0,
            next_check: 0,
            novelty,
            offers: 0,
            progress: (0, 0),
        };
        let mut below = vec![Node::root(root.cover, Vec::new(), 0); root.left];
        tree.explore(&mut root.clone(), &mut below).continue_value().map(|()| tree.work)
    }

    fn need(&self) -> i32 {
        self.finds.cover.scaled(self.aim.max(self.finds.need()))
    }

    /// Branches on a feature: each item that has it is taken in turn and then dropped, which
    /// leaves the openings without the feature for the next turn of the loop.
    fn explore<const WIDTH: usize>(
        &mut self,
        node: &mut Node<'b, WIDTH>,
        below: &mut [Node<'b, WIDTH>],
    ) -> ControlFlow<()> {
        let goes_on = node.left > 1 && !node.items.is_empty();
        let Some((child, below)) = below.split_first_mut().filter(|_| goes_on) else {
            self.offer_last_words(node);
            return Continue(());
        };
        let mut fruitless = Fruitless::of(node);
        while let Some(branches) = node.branches(self.need()) {
            let (priced_bound, counted_bound) = (node.priced_bound(), node.counted_bound());
            let is_root = usize::from(node.chosen.is_empty());
            self.progress.1 += is_root * branches.count;
            for _ in 0..branches.count {
                self.progress.0 += is_root;
                let (need, offers) = (self.need(), self.offers);
                let (Some(item), true) = (node.items.pop(), counted_bound >= need) else {
                    return Continue(());
                };
                let slack = priced_bound - (node.top_price - item.price) - need;
                if slack < 0 || fruitless.rules_out(item.mask) {
                    continue;
                }
                let covered = node.covered | item.mask;
                if self.novelty.as_mut().is_some_and(|it| !it.enter(node, covered, need)) {
                    continue;
                }
                self.spend(node.items.len())?;
                child.descend(node, &item, need, slack);
                self.novelty.iter().for_each(|novelty| novelty.sift(child));
                self.explore(child, below)?;
                if self.offers == offers && self.novelty.is_none() {
                    fruitless.add(item.mask);
                }
            }
            node.close(|feature| Some(feature) == branches.feature);
        }
        Continue(())
    }

    /// Breaks if the search is stopped.
    fn spend(&mut self, items: usize) -> ControlFlow<()> {
        // A node costs something even with no items.
        self.work += items + 50;
        if self.work < self.next_check {
            return Continue(());
        }
        self.next_check = self.work + WORK_PER_CHECK;
        if self.work > WORK_FOR_TIES {
            self.finds.stop_comparing_ties();
        }
        self.control.report("proving", self.progress.0, self.progress.1);
        if self.control.is_stopped() { Break(()) } else { Continue(()) }
    }

    fn offer_last_words<const WIDTH: usize>(&mut self, node: &Node<WIDTH>) {
        for item in &node.items {
            let score = node.score + item.sum(&node.weights);
            if score < self.need() {
                continue;
            }
            self.offers += 1;
            if self.novelty.as_mut().is_none_or(|it| it.offer(node.covered | item.mask)) {
                self.finds.offer_classes(node.chosen.and(item.class), node.cover.unscaled(score));
            }
        }
    }
}
