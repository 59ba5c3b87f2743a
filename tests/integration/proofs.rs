//! The proofs of the best first words against published totals, and the committed proofs.

use std::collections::HashMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::common::{csv_rows, reference, reference_arg, split, stdout};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use haselo::Control;
use haselo::dictionary::BuiltIn;
use haselo::feedback::Mode;
use haselo::play::{self, Effort, Journal, Options, Proof, ProofQuery};
use haselo::words::{Puzzle, Word};

/// The words and totals of the proved top, as CSV has them.
fn prove_english(answers: u32, guesses: u32, more: &[&str]) -> Vec<(String, u64)> {
    let guesses = reference_arg(&format!("words/en-guesses-{guesses}.txt"));
    let answers = reference_arg(&format!("words/en-answers-{answers}.txt"));
    let command = split("rank --metric guesses --search exact --format csv");
    let text = stdout(&[&command[..], &["-d", &guesses, "--answers", &answers], more].concat());
    let row = |row: HashMap<String, String>| {
        assert_eq!((&row["proved"][..], &row["lost_games"][..]), ("true", "0"));
        (row["word1"].clone(), row["score"].parse().unwrap())
    };
    csv_rows(&text).into_iter().map(row).collect()
}

/// The word, whether its total is exact, the total and the lost weight.
fn findings(journal: &str) -> Vec<(&str, bool, u64, u64)> {
    let mut lines = Vec::from_iter(journal.lines().map(split));
    lines.retain(|cells| ["=", ">="].contains(&cells[1]));
    // The checksum stands last.
    let length =
        |cells: &[&str]| cells.len() - usize::from(journal.starts_with("haselo journal 2"));
    let number = |cells: &[&str], at: usize| {
        cells[..length(cells)].get(at).map_or(0, |it| it.parse().unwrap())
    };
    lines
        .iter()
        .map(|cells| (cells[0], cells[1] == "=", number(cells, 2), number(cells, 3)))
        .collect()
}

#[test]
#[ignore = "needs the reference lists"]
fn the_published_leaders_are_proved() {
    assert_eq!(prove_english(2315, 12972, &["--top=1"]), [("salet".to_owned(), 7920)]);
    assert_eq!(prove_english(3158, 14855, &["--top=1"]), [("tarse".to_owned(), 11219)]);
}

fn agrees_with_the_published_table(mode: &str) {
    let rows = csv_rows(&fs::read_to_string(reference("first-words.csv")).unwrap());
    // The table has no total for a word that loses a game.
    let totals: HashMap<&str, Option<u64>> =
        rows.iter().map(|row| (&row["word"][..], row[mode].parse().ok())).collect();
    let mut expected: Vec<(String, u64)> =
        totals.iter().filter_map(|(&word, &total)| Some((word.to_owned(), total?))).collect();
    expected.sort_by_key(|(word, total)| (*total, word.clone()));

    let folder = tempfile::tempdir().unwrap();
    let arguments = ["--top=20", "--mode", mode, "--journal", folder.path().to_str().unwrap()];
    assert_eq!(prove_english(2309, 12972, &arguments), expected[..20]);
    let journal = fs::read_to_string(folder.path().join(Journal::file_name(None))).unwrap();
    assert_eq!(findings(&journal).len(), 12_972);
    for (word, is_exact, total, lost) in findings(&journal) {
        match totals[word] {
            Some(least) if is_exact => assert_eq!((lost, total), (0, least), "{word}"),
            Some(least) => assert!((lost, total) <= (0, least), "{word}"),
            None => assert!(!is_exact || lost > 0, "{word}"),
        }
    }
}

#[test]
#[ignore = "needs the reference lists"]
fn every_first_word_agrees_with_the_published_table() {
    agrees_with_the_published_table("normal");
}

#[test]
#[ignore = "needs the reference lists"]
fn every_first_word_agrees_with_the_published_table_in_hard_mode() {
    agrees_with_the_published_table("hard");
}

fn everyday(dictionary: BuiltIn, likely: BuiltIn, common: BuiltIn) -> Puzzle {
    let puzzle = Puzzle::with_answers(&dictionary.words(), &likely.words()).unwrap();
    let find = |word: &str| puzzle.find_word(word).unwrap();
    let weights: HashMap<Word, u32> =
        likely.weights().unwrap().into_iter().map(|(word, weight)| (find(word), weight)).collect();
    let choices: Vec<Word> = common.text().lines().map(find).collect();
    puzzle.with_weights(|word| weights[&word]).unwrap().with_choices(&choices).unwrap()
}

/// The folder of each committed proof, and its puzzle.
fn committed() -> [(PathBuf, Puzzle); 3] {
    use BuiltIn::*;
    let proofs = Path::new(env!("CARGO_MANIFEST_DIR")).join("results/proofs");
    [
        ("everyday", everyday(Polish, PolishLikely, PolishCommon)),
        ("en-everyday", everyday(English, EnglishLikely, EnglishCommon)),
        ("pl-base", Puzzle::with_answers(&Polish.words(), &PolishBase.words()).unwrap()),
    ]
    .map(|(name, puzzle)| (proofs.join(name), puzzle))
}

/// Searches for the best word until it has lines to add to the journal, and returns those.
fn prove(
    puzzle: &Puzzle,
    journal_text: &str,
    excluded: &[Word],
    control: &Control,
) -> (Proof, String) {
    let (options, added) = (Options::default(), std::sync::Mutex::new(String::new()));
    let mut journal = Journal::new(puzzle, &options);
    journal.read("all.journal", journal_text.as_bytes()).unwrap();
    let query = ProofQuery::new(NonZeroUsize::MIN).excluding(excluded);
    let record = |lines: &str| {
        added.lock().unwrap().push_str(lines);
        control.stop();
    };
    let proof = play::prove_first_words(puzzle, &query, &options, &journal, &record, control);
    (proof.unwrap(), added.into_inner().unwrap())
}

#[test]
fn a_leader_is_embedded_exactly_where_a_committed_journal_proves_it() {
    // Stopped from the start, a proof only reads its journal.
    let stopped = Control::default().with_time_limit(std::time::Duration::ZERO);
    for (folder, puzzle) in committed() {
        let journal = fs::read_to_string(folder.join(Journal::file_name(None))).unwrap();
        let (proof, _) = prove(&puzzle, &journal, &[], &stopped);
        let leader = play::proved_opening(&puzzle, &Options::default(), 1);
        let best = proof.openings.first().filter(|_| proof.open_words == 0);
        assert_eq!(
            leader.map(|it| (it.words[0], it.total_guesses, it.lost_weight)),
            best.map(|it| (it.words[0], it.total_guesses, it.lost_weight)),
            "{}",
            folder.display()
        );

        let strict = Options::default().with_mode(Mode::Strict);
        assert_eq!(play::proved_opening(&puzzle, &strict, 1), None);
        let reweighted = puzzle.with_weights(|_| 2).unwrap();
        assert_eq!(play::proved_opening(&reweighted, &Options::default(), 1), None);
    }
}

#[test]
fn the_hard_mode_leaders_are_those_of_their_journals() {
    let hard = Options::default().with_mode(Mode::Hard);
    for (folder, puzzle) in &committed()[..2] {
        let journal = fs::read_to_string(format!("{}-hard/all.journal", folder.display())).unwrap();
        let (findings, leader) =
            (findings(&journal), play::proved_opening(puzzle, &hard, 1).unwrap());
        let best = findings.iter().min_by_key(|it| (it.3, it.2, !it.1)).unwrap();
        assert_eq!(*best, (&puzzle.spell(leader.words[0])[..], true, leader.total_guesses, 0));
        assert_eq!(findings.len(), puzzle.choices().len());
    }
}

#[test]
#[ignore = "needs a release build to be quick"]
fn a_sample_of_the_committed_lines_is_found_again() {
    let (mut random, control) = (ChaCha8Rng::seed_from_u64(1), Control::default());
    for (folder, puzzle) in committed() {
        let journal = fs::read_to_string(folder.join(Journal::file_name(None))).unwrap();
        let (mut exact, bounds): (Vec<_>, Vec<_>) =
            findings(&journal).into_iter().partition(|it| it.1);
        exact.sort_by_key(|&(_, _, total, lost)| (lost, total));
        let word = |text: &str| puzzle.find_word(text).unwrap();
        for (text, _, total, lost) in [exact[0], exact[random.next_u32() as usize % exact.len()]] {
            let options = Options::default().with_effort(Effort::Exact);
            let strategy =
                play::evaluate(&puzzle, &[word(text)], &options, &control).unwrap().strategy;
            assert_eq!(
                (strategy.lost_weight(6), strategy.total_guesses()),
                (lost, total),
                "{text}"
            );
        }
        // A rival that claims one guess below a bound makes the search prove just that bound. Its
        // own bound is higher, so nothing shows the claim to be false before it is solved again.
        let mut bounds = Vec::from_iter(bounds.into_iter().filter(|it| it.3 == 0));
        bounds.sort_by_key(|&(_, _, total, _)| total);
        let header = journal.lines().take_while(|line| !line.contains("= ")).collect::<Vec<_>>();
        let header = header[1..7].iter().fold("haselo journal 1".to_owned(), |a, b| a + "\n" + b);
        for _ in 0..30 {
            let at = random.next_u32() as usize % (bounds.len() - 1);
            let ((text, _, total, _), rival) = (bounds[at], bounds[at + 1].0);
            let mut others = puzzle.choices().to_vec();
            others.retain(|&other| other != word(text) && other != word(rival));
            let journal = format!("{header}\n{rival} = {} 0 0 6\n", total - 1);
            let (_, added) = prove(&puzzle, &journal, &others, &Control::default());
            assert!(added.starts_with(&format!("{text} >= ")), "{added}");
        }
    }
}
