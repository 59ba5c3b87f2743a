//! Seeded random expressions against the list of all their rolls.

use std::collections::BTreeMap;

use crate::games::dice::{DiceError, Expression};
use crate::prob::assert_close;
use crate::testing::Random;

type Chances = BTreeMap<i64, f64>;
type Test = fn(&i64, &i64) -> bool;

const TESTS: [(&str, Test); 5] =
    [(">=", i64::ge), (">", i64::gt), ("<=", i64::le), ("<", i64::lt), ("=", i64::eq)];
const FACES: [(&str, &[i64]); 5] = [
    ("3", &[1, 2, 3]),
    ("4", &[1, 2, 3, 4]),
    ("F", &[-1, 0, 1]),
    ("{1,1,2,5,5}", &[1, 1, 2, 5, 5]),
    ("{-4,-2,-1}", &[-4, -2, -1]),
];

fn gathered(cases: impl IntoIterator<Item = (i64, f64)>) -> Chances {
    let mut chances = Chances::new();
    cases.into_iter().for_each(|(value, chance)| *chances.entry(value).or_default() += chance);
    chances
}

fn paired(a: &Chances, b: &Chances, of: impl Fn(i64, i64) -> i64) -> Chances {
    let pairs = a.iter().flat_map(|first| b.iter().map(move |second| (first, second)));
    gathered(pairs.map(|((&a, p), (&b, q))| (of(a, b), p * q)))
}

fn random_die(random: &mut Random, depth: u32) -> (String, Chances) {
    let (name, faces) = random.pick(&FACES);
    let fair = |faces: &[i64]| gathered(faces.iter().map(|&face| (face, 1.0 / faces.len() as f64)));
    let (mut text, mut throw, lowest) = (format!("d{name}"), fair(faces), faces[0]);
    match random.within(0..=3) {
        0 => {
            text += &format!("r{lowest}");
            throw = fair(&faces.iter().copied().filter(|&it| it != lowest).collect::<Vec<_>>());
        }
        1 => {
            let ((sign, test), face) = (random.pick(&TESTS), random.pick(faces));
            text += &format!("ro{sign}{face}");
            throw = paired(&throw, &throw, |a, b| if test(&a, &face) { b } else { a });
        }
        _ => {}
    }
    let mut die = throw.clone();
    if random.within(0..=2) == 0 {
        text += "!";
        for _ in 0..depth {
            die = paired(&throw, &die, |a, b| if Some(&a) == faces.last() { a + b } else { a });
        }
    }
    (text, die)
}

fn random_pool(random: &mut Random, depth: u32) -> (String, Chances) {
    let (count, (die, values)) = (random.within(1..=4), random_die(random, depth));
    let (kept, mut text) = (random.within(1..=count), format!("{count}{die}"));
    let (high, low, dropped) = (count - kept..count, 0..kept, count - kept);
    let (suffix, places) = match random.within(0..=7) {
        0 => (format!("kh{kept}"), high),
        1 => (format!("k{kept}"), high),
        2 => (format!("dl{dropped}"), high),
        3 => (format!("kl{kept}"), low),
        4 => (format!("dh{dropped}"), low),
        _ => (String::new(), 0..count),
    };
    text += &suffix;
    let ((sign, test), face) = (random.pick(&TESTS), random.within(0..=6) as i64 - 2);
    let counts = random.within(0..=3) == 0;
    if counts {
        text += &format!("{sign}{face}");
    }
    let mut rolls = vec![(Vec::new(), 1.0)];
    for _ in 0..count {
        let longer = rolls.iter().flat_map(|(dice, p): &(Vec<i64>, f64)| {
            values.iter().map(move |(&value, q)| ([&dice[..], &[value]].concat(), p * q))
        });
        rolls = longer.collect();
    }
    let worth = |value: &i64| if counts { test(value, &face).into() } else { *value };
    let totals = rolls.into_iter().map(|(mut dice, chance)| {
        dice.sort_unstable();
        (dice[places.clone()].iter().map(worth).sum(), chance)
    });
    (text, gathered(totals))
}

/// The text has brackets wherever they could matter.
fn random_expression(random: &mut Random, depth: u32, levels: usize) -> (String, Chances) {
    if levels == 0 {
        return random_pool(random, depth);
    }
    let (left, a) = random_expression(random, depth, levels - 1);
    let (number, lower) = (random.pick(&[-3, -1, 2, 5]), random.within(0..=levels - 1));
    let (right, b) = match random.within(0..=2) {
        0 => (number.to_string(), gathered([(number, 1.0)])),
        _ => random_expression(random, depth, lower),
    };
    let (sign, chances) = match random.within(0..=4) {
        0 => ("+", paired(&a, &b, |a, b| a + b)),
        1 => ("-", paired(&a, &b, |a, b| a - b)),
        2 => ("*", paired(&a, &b, |a, b| a * b)),
        3 if !b.contains_key(&0) => {
            ("/", paired(&a, &b, |a, b| (a as f64 / b as f64).floor() as i64))
        }
        _ => {
            let (sign, test) = random.pick(&TESTS);
            (sign, paired(&a, &b, |a, b| test(&a, &b).into()))
        }
    };
    (format!("({left}){sign}({right})"), chances)
}

#[test]
fn random_expressions_match_the_list_of_their_rolls() {
    let (mut random, mut compared) = (Random::new(11), 0);
    for round in 0..900 {
        let depth = random.within(0..=2) as u32;
        let (text, expected) = random_expression(&mut random, depth, round % 3);
        let dice = match text.parse::<Expression>() {
            // A divisor that can have either sign is refused, also where it is never 0.
            Err(DiceError::DivisionByZero) => continue,
            dice => dice.unwrap_or_else(|error| panic!("{text}: {error}")),
        };
        assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice), "{text}");
        let odds = dice.with_depth(depth).unwrap().distribution().unwrap();
        let found: Chances =
            odds.possible_outcomes().map(|it| (it.value, it.probability)).collect();
        assert!(found.keys().eq(expected.keys()), "{text} at depth {depth}");
        found.values().zip(expected.values()).for_each(|(&a, &b)| assert_close(a, b));
        assert!(found.contains_key(&odds.min()) && found.contains_key(&odds.max()), "{text}");
        compared += 1;
    }
    assert!(compared > 850, "{compared}");
}

#[test]
fn operators_bind_as_in_arithmetic() {
    for (text, value) in [
        ("d1+2*3", 7),
        ("7d1/2*2", 6),
        ("9-7d1/2", 6),
        ("-7d1/2", -4),
        ("d1--2", 3),
        ("d1+5>=2*3", 1),
        ("3d1>=1+5", 8),
        ("3d1>=1>=3", 1),
        ("(3d1)>=3", 1),
    ] {
        let odds = text.parse::<Expression>().unwrap().distribution().unwrap();
        assert_eq!((odds.min(), odds.max()), (value, value), "{text}");
    }
}
