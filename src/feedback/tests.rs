//! Colours, clues and measures against their definitions.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::testing::{Random, puzzle_of};
use crate::words::{Puzzle, Tier, Word, WordList};
use crate::{Control, Simd};

#[test]
fn every_notation_reads_the_same() {
    let notations = [
        "..y.g",
        "..Y.G",
        "bbybg",
        "BXYxG",
        "--y_g",
        "00102",
        "⬛⬛🟨⬛🟩",
        "⬜⬜🟦⬜🟧",
        "⬛\u{fe0f}⬜\u{fe0e}🟨⬛\u{fe0f}🟩",
        " . . y . g\r\n",
    ];
    for text in notations {
        assert_eq!(text.parse::<Pattern>().unwrap().to_string(), "..y.g", "{text}");
    }
    assert_eq!("g…y".parse::<Pattern>().unwrap().to_string(), "g...y");
}

#[test]
fn bad_clues_name_their_fault() {
    let faults = [
        ("soria", "has no colours"),
        ("soria:", "not a row of colours"),
        ("soria:.............", "not a row of colours"),
        ("soria:..y.", "has 4 colours, but the word has 5 letters"),
        ("soria:..z.g", "'z', which is not a colour"),
        ("sori:..y.", "has 4 letters"),
        ("rigor:ygggg", "impossible: a yellow letter has no other place"),
        ("rigor:....y", "impossible: copies of a letter turn yellow from the left"),
    ];
    for (text, fault) in faults {
        let message = Clue::parse(text, &mut puzzle_of(["soria"])).unwrap_err().to_string();
        assert!(message.contains(fault), "{text}: {message}");
    }
}

#[test]
fn arbitrary_text_is_a_clue_or_an_error() {
    let pieces = ["soria", "ż", ":", ".", "g", "Y", "..y.g", "🟩", "\u{fe0f}", "\u{301}", "…", " "];
    let mut random = Random::new(1);
    let mut clues = 0;
    for _ in 0..20_000 {
        let mut bytes = Vec::new();
        for _ in 0..random.within(0..=5) {
            bytes.extend(random.pick(&pieces).bytes());
            bytes.extend((random.within(0..=5) == 0).then(|| random.within(0..=255) as u8));
        }
        let text = random.pick(&["", "soria:"]).to_owned() + &String::from_utf8_lossy(&bytes);
        clues += usize::from(Clue::parse(&text, &mut puzzle_of(["soria"])).is_ok());
    }
    assert!(clues > 0);
}

/// Every string of `length` digits below `base`.
fn strings(length: u32, base: u8) -> impl Iterator<Item = Vec<u8>> {
    let base = u32::from(base);
    (0..base.pow(length))
        .map(move |n| (0..length).map(|i| (n / base.pow(i) % base) as u8).collect())
}

#[test]
fn colours_are_refused_exactly_when_no_string_gives_them() {
    let signs = [Colour::Grey, Colour::Yellow, Colour::Green];
    for length in 2..=5 {
        let answers: Vec<Word> = strings(length, 6).map(|word| Word::new(&word)).collect();
        // One guess for each way in which letters can repeat.
        let is_first_of_its_kind = |word: &Vec<u8>| {
            (0..word.len()).all(|i| word[i] == 0 || word[..i].contains(&(word[i] - 1)))
        };
        for guess in strings(length, 5).filter(is_first_of_its_kind).map(|word| Word::new(&word)) {
            let possible = BTreeSet::from_iter(answers.iter().map(|&a| Pattern::of(guess, a)));
            for digits in strings(length, 3) {
                let pattern = Pattern::from_colours(digits.iter().map(|&d| signs[usize::from(d)]));
                assert_eq!(Clue::new(guess, pattern).is_ok(), possible.contains(&pattern));
            }
        }
    }
}

#[test]
fn modes_allow_what_the_games_do() {
    let cases = [
        ("tarse:.g..y", "pagle", [true, true, false]),
        ("tarse:.g..y", "camel", [true, true, true]),
        ("tarse:.g..y", "lemon", [true, false, false]),
        ("tarse:.g..y", "taser", [true, true, false]),
        ("cecum:g.y..", "candy", [true, false, false]),
        ("cecum:g.y..", "conic", [true, true, true]),
    ];
    for (clue, word, expected) in cases {
        let mut puzzle = puzzle_of([word]);
        let clues = [Clue::parse(clue, &mut puzzle).unwrap()];
        let modes = [Mode::Normal, Mode::Hard, Mode::Strict];
        let allowed = modes.map(|mode| !mode.allowed(&clues, puzzle.guesses()).is_empty());
        assert_eq!(allowed, expected, "{word} after {clue}");
    }
}

#[test]
fn candidates_fall_back_to_the_guesses_and_then_name_the_clue() {
    let guesses = WordList::from_words(["kotek", "lotek", "motek"]).unwrap();
    let answers = WordList::from_words(["motek", "sarna"]).unwrap();
    let mut puzzle = Puzzle::with_answers(&guesses, &answers).unwrap();
    let texts = ["kotek:.gggg", "motek:.gggg", "lotek:.gggg"];
    let clues = texts.map(|text| Clue::parse(text, &mut puzzle).unwrap());
    let after = |count: usize| {
        let Candidates { words, answers_emptied_by, .. } =
            Candidates::after(&clues[..count], &puzzle)?;
        let words: Vec<String> = words.iter().map(|&word| puzzle.spell(word)).collect();
        Ok((words.join(" "), answers_emptied_by))
    };
    assert_eq!(after(0), Ok(("motek sarna".into(), None)));
    assert_eq!(after(1), Ok(("motek".into(), None)));
    assert_eq!(after(2), Ok(("lotek".into(), Some(1))));
    assert_eq!(after(3), Err(NothingFits { index: 2, words_before: 1 }));
}

#[test]
fn candidates_go_through_the_tiers_in_turn() {
    let guesses = WordList::from_words(["botek", "fotek", "kotek", "lotek", "rotek"]).unwrap();
    let answers = WordList::from_words(["motek", "sarna"]).unwrap();
    let mut puzzle = Puzzle::with_answers(&guesses, &answers).unwrap();
    let texts = ["potek", "motek", "kotek", "lotek", "fotek", "botek"];
    let clues = texts.map(|word| Clue::parse(&format!("{word}:.gggg"), &mut puzzle).unwrap());
    let [common, vulgar, past] =
        ["kotek", "botek", "rotek"].map(|it| puzzle.parse_word(it).unwrap());
    let puzzle = puzzle.with_choices(&[common]).unwrap().with_last_resorts(&[vulgar]);
    let puzzle = puzzle.without_answers(&[past]).unwrap();
    let after = |count: usize| {
        let left = Candidates::after(&clues[..count], &puzzle)?;
        let words: Vec<String> = left.words.iter().map(|&word| puzzle.spell(word)).collect();
        Ok((words.join(" "), left.tier, left.answers_emptied_by))
    };
    assert_eq!(after(1), Ok(("motek".into(), Tier::Answers, None)));
    assert_eq!(after(2), Ok(("kotek".into(), Tier::Choices, Some(1))));
    assert_eq!(after(3), Ok(("fotek lotek".into(), Tier::Dictionary, Some(1))));
    assert_eq!(after(5), Ok(("botek".into(), Tier::LastResorts, Some(1))));
    assert_eq!(after(6), Err(NothingFits { index: 5, words_before: 1 }));
    let tier_without = |words: &[Word]| {
        Candidates::among(&|it| !words.contains(&it), &[], &puzzle).map(|left| left.tier)
    };
    assert_eq!(tier_without(puzzle.answers()), Ok(Tier::Choices));
    assert_eq!(tier_without(puzzle.guesses()), Err(NothingFits { index: 0, words_before: 0 }));
}

#[test]
fn the_likeliest_candidates_come_first() {
    let mut weights = [1, 2, 1, 9].into_iter();
    let puzzle = puzzle_of(["kotek", "lotek", "motek", "sarna"]);
    let mut puzzle = puzzle.with_weights(|_| weights.next().unwrap()).unwrap();
    let clue = Clue::parse("potek:.gggg", &mut puzzle).unwrap();
    let left = Candidates::after(&[clue], &puzzle).unwrap();
    assert_eq!(left.weights(), Some(&[1, 2, 1][..]));
    let chances = left.likeliest_first().into_iter();
    let chances = chances.map(|(word, chance)| format!("{} {chance}", puzzle.spell(word)));
    assert_eq!(Vec::from_iter(chances), ["lotek 0.5", "kotek 0.25", "motek 0.25"]);
}

#[test]
fn a_mode_parses_from_its_name() {
    for mode in Mode::ALL {
        assert_eq!(mode.to_string().to_uppercase().parse(), Ok(mode));
    }
    let refusal = "easy".parse::<Mode>().unwrap_err().to_string();
    assert_eq!(refusal, "\"easy\" is not a mode; use normal, hard or strict");
}

fn assert_measured(measures: Measures, words: &[Word], answers: &[Word], weights: Option<&[u32]>) {
    let mut groups: HashMap<Vec<Pattern>, (usize, f64)> = HashMap::new();
    for (index, &answer) in answers.iter().enumerate() {
        let colours = words.iter().map(|&word| Pattern::of(word, answer)).collect();
        let (size, weight) = groups.entry(colours).or_default();
        *size += 1;
        *weight += f64::from(weights.map_or(1, |weights| weights[index]));
    }
    let total: f64 = groups.values().map(|&(_, weight)| weight).sum();
    let chances = || groups.values().map(|&(size, weight)| (size as f64, weight / total));
    let entropy: f64 = chances().map(|(_, chance)| -chance * chance.log2()).sum();
    let remaining: f64 = chances().map(|(size, chance)| chance * size).sum();
    assert!((measures.entropy - entropy).abs() < 1e-9 && measures.entropy.is_sign_positive());
    assert!((measures.remaining - remaining).abs() < 1e-9);
    assert_eq!(measures.worst, groups.values().map(|&(size, _)| size).max().unwrap_or(0));
    assert_eq!(measures.groups, groups.len());
}

#[test]
fn measures_follow_the_definition() {
    let mut random = Random::new(2);
    for length in (2..=12).cycle().take(99) {
        let (count, letters) = (random.pick(&[1, 30, 600]), random.pick(&[2, 5, 26, 64]));
        let heaviest = random.pick(&[1, 1, 5, 3000]);
        let puzzle = random.puzzle(count, length, letters);
        let puzzle = puzzle.with_weights(|_| random.within(1..=heaviest) as u32).unwrap();
        let (answers, weights) = (puzzle.answers(), puzzle.weights());
        let opening = |size| (0..size).map(|_| random.pick(puzzle.guesses())).collect();
        let openings: Vec<Vec<Word>> = (0..=5).map(opening).collect();
        let one_by_one = openings.iter().map(|words| Measures::weighted(words, answers, weights));
        let one_by_one: Vec<Measures> = one_by_one.collect();
        for (&measures, words) in one_by_one.iter().zip(&openings) {
            assert_measured(measures, words, answers, weights);
            let partitioner = Partitioner::new(answers, weights, Simd::SCALAR);
            let partition = partitioner.partition(words.iter().copied());
            assert_eq!(partitioner.summarise(&partition), partitioner.summary(words));
        }
        for simd in Simd::available() {
            let control = Control::default().with_simd(simd);
            let together = Measures::of_each_weighted(&openings, answers, weights, &control);
            assert_eq!(together, one_by_one);
        }
        let ones = vec![1; answers.len()];
        let plain = Measures::of(&openings[2], answers);
        assert_eq!(Measures::weighted(&openings[2], answers, Some(&ones)), plain);
        assert_measured(Measures::of(&openings[2], &[]), &openings[2], &[], None);
    }
}

#[test]
fn many_single_words_measure_as_they_do_alone() {
    let mut random = Random::new(3);
    let list = WordList::from_words(random.words(900, 3, 20)).unwrap();
    let (words, control) = (list.words(), Control::default());
    assert!(Partitioner::new(words, None, Simd::SCALAR).census_pays(words.len()));
    let openings: Vec<[Word; 1]> = words.iter().map(|&word| [word]).collect();
    let weights: Vec<u32> = words.iter().map(|_| random.within(1..=2000) as u32).collect();
    for weights in [None, Some(&weights[..])] {
        let together = Measures::of_each_weighted(&openings, words, weights, &control);
        for (measures, opening) in together.iter().zip(&openings).step_by(7) {
            assert_eq!(*measures, Measures::weighted(opening, words, weights));
        }
    }
}
