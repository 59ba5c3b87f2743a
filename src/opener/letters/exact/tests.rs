use super::super::definition::{Case, every_opening};
use super::cover::{Cover, MOST_FEATURES};
use super::lookahead::Lookahead;
use super::meter::Meter;
use super::node::Node;
use super::subgradient;
use crate::opener::letters::task::Grain;
use crate::testing::Random;
use crate::{Control, Simd};

/// Walks down to a leaf through random items and random multipliers. At each node, both bounds
/// have to cover the best opening that takes the chosen classes, and sifting has to keep its items.
#[test]
fn no_bound_lies_below_the_best_opening() {
    let control = Control::default();
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let case = Case::random(&mut random, 3..=5);
        let task = case.task();
        let cover = Cover::new(&task);
        let items = cover.items::<MOST_FEATURES>();
        let best = &every_opening(&case)[0];
        let need = cover.scaled(best.merit as i32);
        let class_of = |word: &u32| items.iter().find(|it| cover.members(it.class).contains(word));
        let path: Vec<_> = best.members.iter().filter_map(class_of).map(|it| it.class).collect();
        let mut node = Node::root(&cover, items.clone(), task.words);
        let bound = subgradient::optimise(&mut node, &Meter::new(&control, Grain::SHIPPED));
        assert!(bound >= need, "seed {seed}");
        for class in path {
            let step = |&weight: &i32| weight / 3 * (random.within(0..=2) as i32 - 1);
            let steps = Vec::from_iter(cover.weights.iter().map(step));
            if random.pick(&[true, false]) {
                node.move_multipliers(|feature| steps[feature]);
            }
            let spread = 1.0 + node.top_price as f32 / 50.0;
            subgradient::step(&mut node, spread);
            node.count_word_features();
            assert!(node.lagrangian_bound().min(node.cardinality_bound()) >= need, "seed {seed}");
            assert!(node.sift(need), "seed {seed}");
            let place = node.items.iter().position(|item| item.class == class);
            let item = node.items.remove(place.expect("the best opening's item is kept"));
            if node.left == 1 {
                assert_eq!(node.score + item.sum(&node.weights), need, "seed {seed}");
                break;
            }
            let (parent, slack) =
                (node.clone(), node.lagrangian_bound() - (node.top_price - item.price) - need);
            node.descend(&parent, &item, need, slack, Simd::default());
        }
    }
}

/// With the item itself still in the list, it may be taken twice, which adds nothing.
#[test]
fn the_lookahead_tells_exactly_which_scores_a_word_can_reach() {
    let (control, mut asked) = (Control::default(), 0);
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let case = Case::random(&mut random, 3..=5);
        let (cover, meter) = (Cover::new(&case.task()), Meter::new(&control, Grain::FINE));
        let mut root = Node::root(&cover, cover.items::<MOST_FEATURES>(), case.words);
        if random.pick(&[true, false]) {
            subgradient::optimise(&mut root, &meter);
        }
        let Some(mut lookahead) = Lookahead::new(&root, &meter) else { continue };
        let all = every_opening(&case);
        for item in &root.items {
            let word = cover.members(item.class)[0];
            let best = all.iter().find(|entry| entry.members.contains(&word)).unwrap().merit as i32;
            let mut reaches =
                |score| lookahead.can_reach(item, cover.scaled(score)).continue_value();
            let told = [best / 2, best, best + 1].map(&mut reaches);
            assert_eq!(told, [Some(true), Some(true), Some(false)], "seed {seed}");
            asked += 1;
        }
    }
    assert!(asked > 1000, "only {asked} words were tried");
}
