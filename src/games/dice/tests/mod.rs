mod brute_force;

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::*;
use crate::Control;
use crate::games::arbitrary_texts;
use crate::prob::{ChiSquare, Distribution, Random, assert_close};

type Test = fn(&i64, &i64) -> bool;

const TESTS: [(&str, Test); 5] =
    [(">=", i64::ge), (">", i64::gt), ("<=", i64::le), ("<", i64::lt), ("=", i64::eq)];

fn dice(text: &str) -> Expression {
    text.parse().unwrap()
}

fn odds(text: &str) -> Distribution {
    dice(text).distribution().unwrap()
}

fn series(text: &str, times: u64, seed: u64) -> Series {
    dice(text).series(times, &mut Random::from_seed(seed), &Control::default()).unwrap()
}

/// Checks the odds against the list of every roll of dice with these sides.
fn assert_counts(text: &str, sides: &[i64], total: impl Fn(&mut [i64]) -> i64) {
    let mut expected = BTreeMap::<i64, u128>::new();
    for mut code in 0..sides.iter().product() {
        let mut faces = Vec::new();
        for sides in sides {
            faces.push(1 + code % sides);
            code /= sides;
        }
        *expected.entry(total(&mut faces)).or_default() += 1;
    }
    let found: BTreeMap<_, _> =
        odds(text).outcomes().map(|o| (o.value, o.ways.to_u128().unwrap())).collect();
    assert_eq!(found, expected, "{text}");
}

fn sorted(faces: &mut [i64]) -> &[i64] {
    faces.sort_unstable();
    faces
}

#[test]
fn every_reading_of_small_pools_matches_the_list_of_rolls() {
    for (n, s) in (1..=5).flat_map(|n| (1..=6).map(move |s| (n, s))) {
        let sides = vec![s; n];
        assert_counts(&format!("{n}d{s}"), &sides, |faces| faces.iter().sum());
        for k in 1..=n {
            assert_counts(&format!("{n}d{s}kh{k}"), &sides, |f| sorted(f)[n - k..].iter().sum());
            assert_counts(&format!("{n}d{s}kl{k}"), &sides, |f| sorted(f)[..k].iter().sum());
        }
        for (sign, test) in TESTS {
            for face in [0, 1, 3, s, s + 2] {
                let count = |f: &mut [i64]| f.iter().filter(|f| test(f, &face)).count() as i64;
                assert_counts(&format!("{n}d{s}{sign}{face}"), &sides, count);
            }
        }
    }
}

#[test]
fn sums_of_terms_match_the_list_of_rolls() {
    assert_counts("2d6+1d8-1", &[6, 6, 8], |f| f[0] + f[1] + f[2] - 1);
    assert_counts("3 - 2d4kh1 + d3>=2", &[4, 4, 3], |f| 3 - f[0].max(f[1]) + i64::from(f[2] >= 2));
    assert_counts("d%-d4", &[100, 4], |f| f[0] - f[1]);
}

#[test]
fn large_pools_match_adding_one_die_at_a_time() {
    let one_by_one = dice(&["d17"; 40].join("+"));
    assert_eq!(dice("40d17").distribution(), one_by_one.distribution());
    let total = odds("60d30kh25").total().to_string();
    assert_eq!(total, BigUint::from(30u32).pow(60).to_string());
}

#[test]
fn spellings_of_one_expression_agree() {
    for (text, plain) in [
        (" 3 K 6 ", "3d6"),
        ("4k6KH3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("12d6 ≥ 5", "12d6>=5"),
        ("12d6>4", "12d6>=5"),
        ("k%", "1d%"),
        ("4d6dl1", "4d6kh3"),
        ("4k6k3", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("4d6dh", "4d6kl3"),
        ("4d6kh3!!r<2", "4d6r<=1!!kh3"),
        ("3d6!=6", "3d6!"),
        ("3d6!5", "3d6!=5"),
        ("3d6>=5!", "3d6!=6>=5"),
        ("4d6>=5kh3", "4d6kh3>=5"),
        ("4d6d1!", "4d6!dl1"),
        ("5d6>=4f=1", "5d6>=4f1"),
        ("{1d8, 1d6}kh1", "max(1d8,1d6)"),
        ("{d8;d6}dh1>=3", "{1d8,1d6}kl1>=3"),
        ("MIN(k8, 4) >= 3", "min(1d8,4)>=3"),
        ("{4d6!}dl1", "4d6!dl1"),
        ("{2d6+d8}k2", "{1d6,1d6,1d8}kh2"),
        ("4kf", "4dF"),
        ("d{ 1, −1 }", "1d{1,-1}"),
        ("1d20+-5", "1d20-5"),
        ("2-(d4-(d6+2*3))", "-1d4+1d6+8"),
        ("-d6 ÷ 2", "(-1d6)/2"),
        ("1-d6/2", "-(1d6/2)+1"),
        ("d20+0==7", "(1d20)=7"),
        ("+2 − d8 + d4 - 3", "-1d8+1d4-1"),
    ] {
        assert_eq!(dice(text).to_string(), plain);
    }
}

#[test]
fn faults_and_limits_are_named() {
    for (text, cause) in [
        ("", "dice or a number should come at the end"),
        ("2d", "number of sides"),
        ("3d6 2", "+ or - should come before \"2\""),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("4d6kh5", "cannot keep 5 of 4"),
        ("2d6+1>=8>=1", "second comparison"),
        ("2d6>=1d12", "totals need brackets"),
        ("10d6 d8", "+ or - should come before \"d8\""),
        ("(2d6", "closing bracket"),
        ("d{1,2", "a comma or }"),
        ("4d6dl4", "cannot drop 4 of 4"),
        ("d1!", "never ends"),
        ("d6r<=6", "never ends"),
        ("d2r1!", "never ends"),
        ("d6!>=1", "never ends"),
        ("5d6f1", "those come first"),
        ("5d6>=4f6", "both a success and a failure"),
        ("{5d6!!}>=8", "around a single sum"),
        ("{2d6+1}kh1", "around a single sum"),
        ("{d6,d8}kh3", "cannot keep 3 of 2"),
        ("{60d6+60d8}kh3", "100 terms"),
        ("max d6", "a list in brackets"),
        ("max(1,2)", "no die"),
        (&"max({".repeat(100_000), "100 terms"),
        ("{99d99,99d99,99d99}kh2", "size or work"),
        ("d6r1ro2", "not both"),
        ("d6/(d4-1)", "divisor"),
        ("d6+1/0", "divisor"),
        ("d1000000000*d1000000000*d1000000000", "a total can pass"),
        ("d6*1000000", "spread over 5000001"),
        ("d20000!", "10000 sides"),
        ("1000d10000r<10000", "rerolls"),
        ("100d100!kh50", "size or work"),
        (&"(".repeat(100_000), "100 terms"),
        ("7", "no die"),
        ("999999999d999999999", "10000 dice"),
        ("d99999999999999999999", "above the limit"),
        ("2d1000000", "spread over 1999999"),
        ("10000d100", "size or work"),
        ("5000d6kh4000", "size or work"),
        (&["d2"; 101].join("+"), "100 terms"),
    ] {
        let error = text.parse().and_then(|dice: Expression| dice.distribution()).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_series_sums_up_the_same_rolls_made_one_by_one() {
    for text in [
        "d2",
        "4d6kh3-2d4kl1+3",
        "6d6>=5",
        "2d%",
        "d3-2",
        "d1234567",
        "9d999999999kl2-d7>3",
        "4d6r1!kh3*10",
        "3dFro<0/-2",
        "d20+5>=2d{1,9}",
        "9d999999*2",
        "3d6!>=5dl1",
        "6d6!=6>=4f1",
        "max(d8!,d6!)-{d4,d6,d8}kl2",
    ] {
        let (dice, mut random) = (dice(text), Random::from_seed(3));
        let totals: Vec<i64> = (0..500).map(|_| dice.roll(&mut random).total).collect();
        let series = series(text, 500, 3);
        assert_eq!(series.first_totals, totals[..20]);
        assert_eq!(series.mean, totals.iter().sum::<i64>() as f64 / 500.0);
        assert_eq!(Some(&series.lowest), totals.iter().min());
        assert_eq!(Some(&series.highest), totals.iter().max());
        let run = totals.chunk_by(i64::eq).rev().max_by_key(|run| run.len()).unwrap();
        assert_eq!((series.longest_run, series.run_total), (run.len() as u64, run[0]));
        let within = |bin: &Bin| totals.iter().filter(|total| bin.totals.contains(total)).count();
        assert!(series.histogram.iter().all(|bin| bin.observed == within(bin) as u64), "{text}");
        assert_eq!(series.histogram.iter().map(|bin| bin.observed).sum::<u64>(), 500);
    }
}

#[test]
fn a_series_of_huge_dice_expects_what_is_known_exactly() {
    let series = |text| series(text, 1000, 1);
    let one = series("3-d1234567");
    assert_eq!((one.histogram.len(), one.expected_mean), (1235, Some(-617_281.0)));
    assert_close(one.histogram.iter().map(|bin| bin.expected.unwrap()).sum(), 1000.0);
    let two = series("2d1000000000");
    assert_eq!((two.expected_mean, two.histogram[0].expected), (Some(1_000_000_001.0), None));
    assert_eq!(series("2d1000000000kh1").expected_mean, None);
}

#[test]
fn rolls_follow_the_exact_odds() {
    for text in [
        "d6",
        "d%",
        "2d6+1d8-1",
        "5d10kl2",
        "12d6>=5",
        "4dFro<=0",
        "4d{1,1,2,3}kl3=1",
        "(2d6-7)/2>=dF",
        "3d4r1!!kh2/5",
        "3d4!kh2",
        "5d6>=4f1",
        "{d8,d6,2d4}kh2",
    ] {
        let series = series(text, 50_000, 1);
        let counts: Vec<u64> = series.histogram.iter().map(|bin| bin.observed).collect();
        let odds = odds(text);
        let test = ChiSquare::test(odds.min(), &counts, &odds.probabilities()).unwrap();
        assert!(test.p_value > 0.001, "{text}: {}", test.p_value);
    }
}

#[test]
fn arbitrary_text_gives_dice_or_an_error() {
    let pieces = [
        "d6", "2d", "3", "0", "k", "kh", "kl", "%", "+", "-", ">=", "<", " ", "9999999", "!", "r1",
        "ro", "dl", "dF", "d{0,-2}", "(", ")", "(d4)", "*", "/", "f1", "max(d4,", "{d4,d6}", "{",
        "}", ",",
    ];
    let mut accepted = 0;
    for dice in arbitrary_texts(&pieces, 60_000).filter_map(|text| text.parse::<Expression>().ok())
    {
        assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice));
        let total = dice.roll(&mut Random::from_seed(0)).total;
        if dice.pools().iter().all(|pool| pool.dice < 10 && pool.die.faces.sides() < 100)
            && let Ok(odds) = dice.distribution()
        {
            assert!((odds.min()..=odds.max()).contains(&total), "{dice}");
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn the_formulas_for_numbered_dice_match_counting_by_values() {
    for text in ["30d12", "25d9kh11", "25d9kl24", "40d7>=5", "12d%kh1"] {
        let by_values = dice(text).pools()[0].distribution_by_values(0, &Control::default());
        assert_eq!(by_values, odds(text));
    }
}

/// The mean, the deviation, and the chance of at least a total, from icepool 2.1.3 at depth 3.
#[test]
fn odds_match_those_of_icepool() {
    for (text, mean, deviation, total, at_least) in [
        ("4d6dl1", 12.244598765432, 2.846844445312, 12, 0.61651234567901),
        ("4d6r1kh3", 13.433600000000, 2.368288631058, 13, 0.66240000000000),
        ("4d6ro<=2dl1", 14.007763679317, 2.165903000644, 14, 0.61240664532846),
        ("5d10!!kh3", 24.509549471485, 8.149413934206, 25, 0.41669700000000),
        ("3d6r1!", 14.976000000000, 6.033888298601, 15, 0.44800000000000),
        ("6d{1,1,2,3,5,8}dh2", 8.237139917695, 3.497354366879, 8, 0.49665637860082),
        ("8dFkh5", 2.275262917238, 1.701594470499, 2, 0.70248437738150),
        ("(3d6-10)/3", -0.166666666667, 1.022886257751, 0, 0.62500000000000),
        ("2d6*1d4-1d8", 13.000000000000, 10.500000000000, 13, 0.46180555555556),
        ("2d20kh1+3>=1d20+5", 0.591375000000, 0.491579708059, 1, 0.59137500000000),
        ("10d10ro1>=7", 4.400000000000, 1.569713349628, 4, 0.71233066049847),
    ] {
        let odds = dice(text).with_depth(3).unwrap().distribution().unwrap();
        assert_close(odds.mean(), mean);
        assert_close(odds.deviation(), deviation);
        assert_close(odds.outcomes().find(|it| it.value == total).unwrap().at_least, at_least);
    }
}

#[test]
fn the_default_depth_gives_six_decimals() {
    for (text, count, sides, factor) in [
        ("3d6!", 3.0, 6.0f64, 1.0),
        ("d2!", 1.0, 2.0, 1.0),
        ("d%!", 1.0, 100.0, 1.0),
        ("d4!*1000", 1.0, 4.0, 1e3),
    ] {
        let odds = odds(text);
        // A geometric number of highest faces, and then one of the others.
        let mean = count * sides * (sides + 1.0) / (2.0 * (sides - 1.0));
        let variance = sides * (sides / (sides - 1.0)).powi(2) + sides * (sides - 2.0) / 12.0;
        assert!((odds.mean() - factor * mean).abs() < 1e-7, "{text}");
        assert!((odds.deviation() - factor * (count * variance).sqrt()).abs() < 1e-7, "{text}");
    }
    let shallow = dice("2d6!").with_depth(1).unwrap();
    assert_close(shallow.chance_past_depth(), 1.0 - (35.0f64 / 36.0).powi(2));
    assert_eq!((shallow.depth(), dice("2d6").depth()), (Some(1), None));
}

#[test]
fn a_roll_records_every_throw() {
    let (dice, mut random) = (dice("3d4ro1!!kh2"), Random::from_seed(1));
    for _ in 0..300 {
        let roll = dice.roll(&mut random);
        let throws = &roll.terms[0].dice;
        assert_eq!(throws.iter().filter(|die| !die.rerolled && !die.exploded).count(), 3);
        assert!(throws.iter().all(|die| die.exploded == (die.value == 4)));
        assert!(throws.iter().all(|die| !die.rerolled || (die.value == 1 && !die.counts)));
        let counted = throws.iter().filter(|die| die.counts).map(|die| die.value);
        assert_eq!(roll.total, counted.sum::<i64>());
    }
}

#[test]
fn more_dice_may_be_kept_than_are_thrown_at_first() {
    // With one extra throw, the rolls are 1, 2 1 and 2 2.
    let odds = dice("d2!kh3").with_depth(1).unwrap().distribution().unwrap();
    assert_eq!(odds.probabilities(), [0.5, 0.0, 0.25, 0.25]);
    let at_depth_3 = |text| dice(text).with_depth(3).unwrap().distribution();
    assert_eq!(at_depth_3("2d6!kh1000"), at_depth_3("2d6!"));
}

#[test]
fn a_roll_marks_dropped_members_and_failures() {
    let mut random = Random::from_seed(1);
    for text in ["max(d8,d6)", "{2d4,d8,d6}dl1", "3d4!kh2", "5d6>=4f1", "{d6,d8}>=4f<=2"] {
        let (dice, counts) = (dice(text), text.contains('f'));
        for _ in 0..50 {
            let roll = dice.roll(&mut random);
            let counted = roll.terms.iter().flat_map(|term| &term.dice).filter(|die| die.counts);
            let worth = |die: &Die| if counts { 1 - 2 * i64::from(die.failed) } else { die.value };
            assert_eq!(counted.map(worth).sum::<i64>(), roll.total, "{text}");
        }
    }
}
