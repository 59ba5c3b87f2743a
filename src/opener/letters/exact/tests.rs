use super::super::definition::{Case, every_opening};
use super::cover::Cover;
use super::node::Node;
use crate::Control;
use crate::testing::Random;

/// Walks down to a leaf through random items and random multipliers. At each node, both bounds
/// have to cover the best opening that takes the chosen classes, and sifting has to keep its items.
#[test]
fn no_bound_lies_below_the_best_opening() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let case = Case::random(&mut random, 3..=5);
        let task = case.task();
        let (cover, items) = Cover::new::<24>(&task);
        let best = &every_opening(&case)[0];
        let need = cover.scaled(best.merit as i32);
        let class_of = |word: &u32| items.iter().find(|it| cover.members(it.class).contains(word));
        let path: Vec<_> = best.members.iter().filter_map(class_of).map(|it| it.class).collect();
        let mut node = Node::root(&cover, items.clone(), task.words);
        assert!(node.settle(&Control::default()) >= need, "seed {seed}");
        for class in path {
            let steps: Vec<i32> = cover
                .weights
                .iter()
                .map(|&it| it / 3 * (random.within(0..=2) as i32 - 1))
                .collect();
            if random.pick(&[true, false]) {
                node.move_multipliers(|feature| steps[feature]);
            }
            node.rebalance(1.0 + node.top_price as f32 / 50.0);
            node.count_word_features();
            assert!(node.priced_bound() >= need && node.counted_bound() >= need, "seed {seed}");
            assert!(node.sift(need), "seed {seed}");
            let place = node.items.iter().position(|item| item.class == class);
            let item = node.items.remove(place.expect("the best opening's item is kept"));
            if node.left == 1 {
                assert_eq!(node.score + item.sum(&node.weights), need, "seed {seed}");
                break;
            }
            let (parent, slack) =
                (node.clone(), node.priced_bound() - (node.top_price - item.price) - need);
            node.descend(&parent, &item, need, slack);
        }
    }
}
