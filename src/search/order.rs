//! One sort for all the places where its speed does not matter.
//!
//! `sort_by_key` is compiled anew for every closure, and each copy is some 12 kB of code.

use std::cmp::Ordering;

pub(crate) trait OrderBy<T> {
    /// A stable sort that computes each key once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    #[inline(never)]
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let mut targets = sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        for place in 0..self.len() {
            // Each swap puts one item where it belongs.
            while targets[place] != place {
                let target = targets[place];
                self.swap(place, target);
                targets.swap(place, target);
            }
        }
    }
}

/// The place of each item in the sorted order.
#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut items = Vec::from_iter(0..count);
    items.sort_by(|&a, &b| compare(a, b));
    let mut places = vec![0; count];
    items.into_iter().enumerate().for_each(|(place, item)| places[item] = place);
    places
}

#[cfg(test)]
mod tests {
    use super::OrderBy;
    use crate::testing::Random;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut random = Random::new(1);
        for count in 0..60 {
            let mut items = Vec::from_iter((0..count).map(|it| (random.within(0..=9), it)));
            let mut expected = items.clone();
            expected.sort_by_key(|it| it.0);
            items.order_by(|it| it.0);
            assert_eq!(items, expected);
        }
    }
}
