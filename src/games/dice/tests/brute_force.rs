//! Seeded random expressions against the list of all their rolls.

use std::collections::BTreeMap;

use super::{TESTS, odds};
use crate::games::dice::{DiceError, Expression};
use crate::prob::assert_close;
use crate::testing::Random;

type Chances = BTreeMap<i64, f64>;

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

/// Lists of dice as they may fall, each with its chance. Equal lists in another order are one.
type Rolls = BTreeMap<Vec<i64>, f64>;

fn joined(a: &Rolls, b: &Rolls, of: impl Fn(&[i64], &[i64]) -> Vec<i64>) -> Rolls {
    let mut rolls = Rolls::new();
    for ((a, p), (b, q)) in a.iter().flat_map(|first| b.iter().map(move |second| (first, second))) {
        let mut dice = of(a, b);
        dice.sort_unstable();
        *rolls.entry(dice).or_default() += p * q;
    }
    rolls
}

fn single(chances: &Chances) -> Rolls {
    chances.iter().map(|(&value, &chance)| (vec![value], chance)).collect()
}

fn all_together(parts: &[Rolls]) -> Rolls {
    let none = Rolls::from([(Vec::new(), 1.0)]);
    parts.iter().fold(none, |all, part| joined(&all, part, |a, b| [a, b].concat()))
}

/// The text of a die, and the dice that it becomes.
fn random_die(random: &mut Random, depth: u32) -> (String, Rolls) {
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
    let ((sign, test), face) = (random.pick(&TESTS), random.pick(faces));
    let (mark, mut die) = (random.pick(&["", "", "!", "!", "!!"]), single(&throw));
    if !mark.is_empty() && !throw.keys().all(|value| test(value, &face)) {
        text += &format!("{mark}{sign}{face}");
        for _ in 0..depth {
            die = joined(&single(&throw), &die, |first, extra| match mark {
                _ if !test(&first[0], &face) => first.to_vec(),
                "!!" => vec![first[0] + extra[0]],
                _ => [first, extra].concat(),
            });
        }
    }
    (text, die)
}

/// Keeps, drops or counts some of these rolls, each of which has at least `count` dice.
fn random_selection(random: &mut Random, count: usize, rolls: Rolls) -> (String, Chances) {
    let (kept, kind) =
        (random.within(1..=count), random.pick(&["kh", "k", "kl", "dl", "dh", "", ""]));
    let number = if kind.starts_with('d') { count - kept } else { kept };
    let mut text = if kind.is_empty() { String::new() } else { format!("{kind}{number}") };
    let ((sign, test), face) = (random.pick(&TESTS), random.within(0..=6) as i64 - 2);
    let counts = random.within(0..=2) == 0;
    let failure = Some(random.within(0..=3) as i64 - 1).filter(|it| counts && !test(it, &face));
    if counts {
        text += &format!("{sign}{face}");
        text.extend(failure.map(|face| format!("f{face}")));
    }
    let worth = |value: &i64| match counts {
        true => i64::from(test(value, &face)) - i64::from(failure == Some(*value)),
        false => *value,
    };
    let totals = rolls.into_iter().map(|(dice, chance)| {
        let places = match kind {
            "kh" | "k" => dice.len() - number..dice.len(),
            "kl" => 0..number,
            "dl" => number..dice.len(),
            "dh" => 0..dice.len() - number,
            _ => 0..dice.len(),
        };
        (dice[places].iter().map(worth).sum(), chance)
    });
    (text, gathered(totals))
}

fn random_pool(random: &mut Random, depth: u32) -> (String, Chances) {
    let (count, (die, rolls)) = (random.within(1..=4), random_die(random, depth));
    let (selection, chances) = random_selection(random, count, all_together(&vec![rolls; count]));
    (format!("{count}{die}{selection}"), chances)
}

fn random_group(random: &mut Random, depth: u32) -> (String, Chances) {
    let count = random.within(2..=3);
    let (texts, members): (Vec<String>, Vec<Rolls>) = (0..count)
        .map(|_| random_pool(random, depth))
        .map(|(text, it)| (text, single(&it)))
        .unzip();
    let (texts, rolls) = (texts.join(","), all_together(&members));
    let extreme =
        |place: usize| gathered(rolls.iter().map(|(dice, &chance)| (dice[place], chance)));
    match random.within(0..=4) {
        0 => (format!("max({texts})"), extreme(count - 1)),
        1 => (format!("min({texts})"), extreme(0)),
        _ => {
            let (selection, chances) = random_selection(random, count, rolls);
            (format!("{{{texts}}}{selection}"), chances)
        }
    }
}

/// The text has brackets wherever they could matter.
fn random_expression(random: &mut Random, depth: u32, levels: usize) -> (String, Chances) {
    if levels == 0 {
        return random.pick(&[random_pool, random_pool, random_pool, random_group])(random, depth);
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
    for round in 0..600 {
        let depth = random.within(0..=2) as u32;
        let (text, expected) = random_expression(&mut random, depth, [0, 0, 0, 1, 1, 2][round % 6]);
        let dice = match text.parse::<Expression>() {
            // A divisor that can have either sign is refused, also where it is never 0.
            Err(DiceError::DivisionByZero) => continue,
            dice => dice.unwrap_or_else(|error| panic!("{text}: {error}")),
        };
        assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice), "{text}");
        let dice = dice.with_depth(depth).unwrap();
        let odds = dice.distribution().unwrap();
        let (low, high) = dice.sum.bounds(dice.depth).unwrap();
        assert!(low <= odds.min() && odds.max() <= high, "{text}");
        let source = || crate::prob::Random::from_seed(round as u64);
        let total = dice.roll(&mut source()).total;
        assert!(expected.contains_key(&total), "{text} gave {total}");
        assert_eq!(dice.sum.total(dice.depth, &mut source(), &mut Vec::new()), total, "{text}");
        let found: Chances =
            odds.possible_outcomes().map(|it| (it.value, it.probability)).collect();
        assert!(found.keys().eq(expected.keys()), "{text} at depth {depth}");
        found.values().zip(expected.values()).for_each(|(&a, &b)| assert_close(a, b));
        assert!(found.contains_key(&odds.min()) && found.contains_key(&odds.max()), "{text}");
        compared += 1;
    }
    assert!(compared > 570, "{compared}");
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
        ("1+max(d1,3)*2>=7", 1),
        ("{d1,2,3}", 6),
        ("min(3d1)", 3),
    ] {
        let odds = odds(text);
        assert_eq!((odds.min(), odds.max()), (value, value), "{text}");
    }
}
