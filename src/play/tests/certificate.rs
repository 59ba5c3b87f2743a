//! Certificates against their checker, and the checker against brute force.

use std::cmp::Reverse;

use haselo_check::check;

use super::*;
use crate::feedback::Clue;
use crate::play::search::Thresholds;

/// Small lists take every path, and the search remembers its counts for the certificate.
const REMEMBERING: &Thresholds = &Thresholds { most_savings: 1 << 12, ..*Thresholds::LOW };

fn certify(
    puzzle: &Puzzle,
    options: &Options,
    excluded: &[Word],
    control: &Control,
) -> Result<Proof, PlayError> {
    let query = ProofQuery::new(NonZeroUsize::MIN).excluding(excluded).certified(true);
    Ok(try_prove((puzzle, options), &query, "", control)?.0)
}

fn certificate(puzzle: &Puzzle, options: &Options, excluded: &[Word]) -> String {
    let proof = on_threads(1, || certify(puzzle, options, excluded, &Control::default())).unwrap();
    String::from_utf8(proof.certificate.unwrap().as_bytes().to_vec()).unwrap()
}

fn lines_of<'a>(text: &'a str, kind: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    text.lines().map(|line| Vec::from_iter(line.split(' '))).filter(move |cells| cells[0] == kind)
}

/// Whether the checker accepts the text. If it does, brute force has to agree, on whichever game
/// the text now states.
fn is_accepted(text: &str) -> bool {
    let Ok(verdict) = check(text.as_bytes()) else { return false };
    let list = |keep: fn(&Vec<&str>) -> bool| {
        Vec::from_iter(lines_of(text, "word").filter(keep).map(|cells| cells[3..].concat()))
    };
    let [guesses, answers] =
        [list(|_| true), list(|cells| cells[1] != "0")].map(|it| WordList::from_words(it).unwrap());
    let puzzle = Puzzle::with_answers(&guesses, &answers).unwrap();
    let word = |cells: &[&str]| puzzle.find_word(&cells[3..].concat()).unwrap();
    let weight = |answer| lines_of(text, "word").find(|it| word(it) == answer).unwrap()[1].parse();
    let weighted = puzzle.clone().with_weights(|answer| weight(answer).unwrap()).unwrap();
    let limit = lines_of(text, "max-guesses").next().unwrap()[1].parse().unwrap();
    let mut oracle = BruteForce::new(&weighted, rules(Mode::Normal, limit));
    let proved: Score = (verdict.cost.lost, verdict.cost.guesses);
    assert_eq!(oracle.score(&[puzzle.find_word(&verdict.word).unwrap()]), proved, "{text}");
    for cells in lines_of(text, "word").filter(|cells| cells[2] == "1") {
        assert!(oracle.score(&[word(&cells)]) >= proved, "{cells:?} in {text}");
    }
    true
}

fn random_game(random: &mut Random) -> (Puzzle, Options) {
    let options = rules(Mode::Normal, random.pick(&[1, 2, 3, 3, 4, 6]));
    let thresholds = random.pick(&[Thresholds::LOW, REMEMBERING, REMEMBERING, Thresholds::SHIPPED]);
    let mut puzzles = std::iter::repeat_with(|| tiny_puzzle(random));
    (puzzles.find(|puzzle| puzzle.word_length() <= 10).unwrap(), Options { thresholds, ..options })
}

/// A game whose certificate needs both claims and counts, and that certificate.
fn hard_game(random: &mut Random) -> (Puzzle, Options, String) {
    loop {
        let letters = random.within(9..=14);
        let puzzle = with_random_weights(random.all_answers(19, 2, letters), random);
        let options =
            Options { thresholds: REMEMBERING, ..rules(Mode::Normal, random.within(3..=6)) };
        let text = certificate(&puzzle, &options, &[]);
        if text.contains("\nclaim ") && text.contains("\ncount ") {
            return (puzzle, options, text);
        }
    }
}

#[test]
fn every_certificate_is_accepted_and_true() {
    let mut random = Random::new(31);
    for round in 0..30 {
        let (puzzle, options) = random_game(&mut random);
        let text = certificate(&puzzle, &options, &puzzle.choices()[..puzzle.choices().len() / 8]);
        assert!(is_accepted(&text), "round {round}: {:?}\n{text}", check(text.as_bytes()));
    }
}

/// So no floor of the checker is too high, even where it meets the true cost.
#[test]
fn a_claim_just_above_the_true_cost_is_refused() {
    let (mut random, mut met) = (Random::new(36), 0);
    for _ in 0..10 {
        let (puzzle, options, text) = hard_game(&mut random);
        let mut oracle = BruteForce::new(&puzzle, options);
        let mut answers = puzzle.answers().to_vec();
        answers.sort_by_key(|&answer| Reverse(puzzle.weight(answer)));
        for (number, &guess) in puzzle.guesses().iter().enumerate().step_by(4) {
            for (rank, group) in groups(guess, &answers).iter().enumerate() {
                let (lost, total) = oracle.after(&[Clue::of(guess, group[0])], &[]);
                let cost =
                    total - group.iter().map(|&it| u64::from(puzzle.weight(it))).sum::<u64>();
                let holds = |cost| {
                    let line = format!("claim 0 {number} {rank} {lost} {cost}\n");
                    check(with_lines(&text, &line).as_bytes()).is_ok()
                };
                assert!(!holds(cost + 1), "{number} {rank} in {text}");
                met += usize::from(group.len() > 3 && holds(cost));
            }
        }
    }
    assert!(met > 20, "{met}");
}

/// In the order in which a certificate ranks them.
fn groups(guess: Word, answers: &[Word]) -> Vec<Vec<Word>> {
    let mut groups: Vec<Vec<Word>> = Vec::new();
    for &answer in answers.iter().filter(|&&answer| answer != guess) {
        match groups.iter_mut().find(|group| Clue::of(guess, group[0]).fits(answer)) {
            Some(group) => group.push(answer),
            None => groups.push(vec![answer]),
        }
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

fn with_lines(text: &str, lines: &str) -> String {
    text.replace("\nend\n", &format!("\n{lines}end\n"))
}

/// The text with one number of one line moved by `step`, or without that line if `step` is 0.
fn altered(text: &str, (kind, cell, step): (&str, usize, i64), random: &mut Random) -> String {
    let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
    let places = Vec::from_iter((0..lines.len()).filter(|&at| lines[at].starts_with(kind)));
    if let Some(place) = (!places.is_empty()).then(|| random.pick(&places)) {
        let mut cells = Vec::from_iter(lines.remove(place).split(' ').map(str::to_owned));
        if step != 0 {
            cells[cell] = (cells[cell].parse::<i64>().unwrap() + step).to_string();
            lines.insert(place, cells.join(" "));
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_altered_certificate_proves_what_brute_force_denies() {
    // Those that are false for sure, and those that may leave a true proof of some game.
    let false_ones =
        [("total", 2, -1), ("total", 2, 1), ("total", 1, 1), ("game", 0, 0), ("end", 0, 0)];
    let others = [
        ("claim", 5, 1),
        ("claim", 5, -1),
        ("claim", 4, 1),
        ("claim", 2, 1),
        ("claim", 0, 0),
        ("count", 5, -1),
        ("count", 3, 1),
        ("count", 0, 0),
        ("word", 0, 0),
        ("word", 1, 1),
        ("word", 1, -1),
        ("game", 1, 1),
        ("max-guesses", 1, 1),
        ("max-guesses", 1, -1),
    ];
    let (mut random, mut refused) = (Random::new(32), others.map(|_| 0));
    for _ in 0..10 {
        let (_, _, text) = hard_game(&mut random);
        assert!(is_accepted(&text), "{:?}", check(text.as_bytes()));
        let verdict = |text: &str| check(text.as_bytes()).map(|verdict| verdict.to_string());
        let original = verdict(&text);
        for change in false_ones {
            assert!(!is_accepted(&altered(&text, change, &mut random)), "{change:?}");
        }
        assert!(check(&text.as_bytes()[..random.within(0..=text.len() - 1)]).is_err());
        for (change, refused) in others.into_iter().zip(&mut refused) {
            let changed = altered(&text, change, &mut random);
            *refused += usize::from(verdict(&changed) != original && !is_accepted(&changed));
        }
    }
    assert!(!refused.contains(&0), "{refused:?}");
}

/// A forger certifies a worse word by leaving the best out of the first words, and then puts it
/// back. Only false claims or counts on the best word's groups can fill the gap.
#[test]
fn a_worse_word_cannot_be_passed_off_as_the_best() {
    let (mut random, mut forged) = (Random::new(33), 0);
    for _ in 0..10 {
        let (puzzle, options, _) = hard_game(&mut random);
        let best = |excluded: &[Word]| certify(&puzzle, &options, excluded, &Control::default());
        let first = best(&[]).unwrap().openings.remove(0);
        let Ok(second) = best(&first.words) else { continue };
        let cost = |it: &RankedOpening| (it.lost_weight, it.total_guesses);
        if cost(&second.openings[0]) == cost(&first) {
            continue;
        }
        let text = certificate(&puzzle, &options, &first.words);
        let spelled = puzzle.spell(first.words[0]);
        let (number, cells) =
            lines_of(&text, "word").enumerate().find(|it| it.1[3..].concat() == spelled).unwrap();
        let opened = [&cells[..2], &["1"], &cells[3..]].concat().join(" ");
        let text = text.replace(&(cells.join(" ") + "\n"), &(opened + "\n"));
        let groups = groups(first.words[0], puzzle.answers()).len();
        for lie in ["claim 0 W 0 0", "claim 0 W 0 9999", "claim 0 W 9999 0", "count 0 W 1 1"] {
            let line = |rank| lie.replace('W', &format!("{number} {rank}")) + "\n";
            let lies = String::from_iter((0..groups).map(line));
            assert!(check(with_lines(&text, &lies).as_bytes()).is_err());
        }
        forged += 1;
    }
    assert!(forged >= 5, "{forged}");
}

/// The bit-sliced count against a plain one, for more sets than fit in a machine word.
#[test]
fn each_count_is_the_greatest_saving_of_any_guess() {
    let mut random = Random::new(34);
    let puzzle = with_random_weights(random.all_answers(110, 3, 9), &mut random);
    let options = Options { thresholds: REMEMBERING, ..rules(Mode::Normal, 6) };
    let text = certificate(&puzzle, &options, &[]);
    assert!(check(text.as_bytes()).is_ok());
    let counts = Vec::from_iter(lines_of(&text, "count").filter(|cells| cells[1] == "0"));
    assert!(counts.len() > 64, "{}", counts.len());
    for cells in counts.iter().step_by(counts.len() / 6) {
        let (line, saving) = (cells.join(" ") + "\n", cells[5].parse::<u32>().unwrap());
        let lowered = format!("{} {}\n", cells[..5].join(" "), saving - 1);
        let number = 1 + text[..text.find(&line).unwrap()].lines().count();
        let failure = check(text.replacen(&line, &lowered, 1).as_bytes()).unwrap_err();
        assert!(failure.starts_with(&format!("line {number}: ")), "{failure}");
    }
}

#[test]
fn what_the_checker_cannot_take_is_refused_and_a_stop_certifies_nothing() {
    let mut random = Random::new(35);
    let mut puzzle = |length| random.all_answers(30, length, 5);
    let (normal, idle) = (rules(Mode::Normal, 6), Control::default());
    for (puzzle, options) in [(puzzle(11), normal), (puzzle(4), rules(Mode::Hard, 6))] {
        assert_eq!(certify(&puzzle, &options, &[], &idle).unwrap_err(), PlayError::NoCertificate);
    }
    assert!(check(certificate(&puzzle(10), &normal, &[]).as_bytes()).is_ok());
    let (puzzle, counter) = (puzzle(3), Control::stopping_after(usize::MAX));
    on_threads(1, || certify(&puzzle, &normal, &[], &counter)).unwrap();
    for tenths in [0, 5, 8, 9] {
        let stopping = Control::stopping_after(counter.work_done() / 10 * tenths);
        let proof = on_threads(1, || certify(&puzzle, &normal, &[], &stopping)).unwrap();
        assert!(proof.certificate.is_none());
    }
}
