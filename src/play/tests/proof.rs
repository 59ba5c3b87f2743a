use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::oracle::{BruteForce, Score, rules, tiny_puzzle, with_random_weights};
use super::*;
use crate::Control;
use crate::search::lock;
use crate::testing::Random;
use crate::words::{Word, WordList};

fn top(count: usize) -> ProofQuery {
    ProofQuery::new(NonZeroUsize::new(count).unwrap())
}

/// Proves after reading the files, and returns the file that this run writes.
fn run(
    (puzzle, options): (&Puzzle, &Options),
    query: &ProofQuery,
    files: &[&str],
    control: &Control,
) -> (Proof, String) {
    let mut journal = Journal::new(puzzle, options);
    for file in files {
        journal.read(file.as_bytes()).unwrap();
    }
    let file = Mutex::new(journal.header());
    let record = |lines: &str| lock(&file).push_str(lines);
    let proof = prove_first_words(puzzle, query, options, &journal, &record, control).unwrap();
    (proof, file.into_inner().unwrap())
}

fn findings(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(7).map(|line| line.split(' ').collect())
}

#[test]
fn the_whole_top_equals_brute_force_and_no_bound_is_too_high() {
    let mut random = Random::new(11);
    let mut bounds = 0;
    for round in 0..150 {
        let puzzle = tiny_puzzle(&mut random);
        let options = rules(MODES[round % 3], random.pick(&[1, 2, 3, 4, 4, 5, 6]));
        let (excluded, others) = puzzle.choices().split_at(puzzle.choices().len() / 8);
        let mut oracle = BruteForce::new(&puzzle, options);
        let mut expected: Vec<(Score, Word)> =
            others.iter().map(|&word| (oracle.score(&[word]), word)).collect();
        expected.sort();
        let count = random.pick(&[1, 1, 3, 1000]);
        let query = top(count).excluding(excluded);
        let (proof, file) = run((&puzzle, &options), &query, &[], &Control::default());
        assert!(proof.proved && !proof.stopped && proof.open_words == 0);
        let row = |it: &RankedWord| ((it.lost_weight, it.total_guesses), it.word);
        let rows: Vec<_> = proof.words.iter().map(row).collect();
        assert_eq!(rows, expected[..count.min(expected.len())], "round {round}");
        assert_eq!(findings(&file).count(), others.len());
        for cells in findings(&file) {
            let lost = cells.get(3).map_or(0, |lost| lost.parse().unwrap());
            let score = oracle.score(&[puzzle.find_word(cells[0]).unwrap()]);
            assert!((lost, cells[2].parse().unwrap()) <= score, "round {round}: {cells:?}");
            bounds += usize::from(cells[1] == ">=");
        }
    }
    assert!(bounds > 500, "{bounds}");
}

#[test]
fn rows_depend_on_neither_threads_nor_shards_nor_stops() {
    let mut random = Random::new(12);
    for (round, mode) in MODES.into_iter().enumerate() {
        let words = WordList::from_words(random.words(110, 4, 7)).unwrap();
        let puzzle = with_random_weights(Puzzle::new(words), &mut random);
        let (game, query) = ((&puzzle, &rules(mode, 5)), top(4));
        let run_on =
            |threads, control: &Control| on_threads(threads, || run(game, &query, &[], control));
        let (counter, idle) = (Control::stopping_after(usize::MAX), Control::default());
        let (expected, whole) = run_on(1, &counter);
        assert_eq!(run_on(5, &idle).0.words, expected.words, "round {round}");

        let shards = [1, 2, 3].map(|index| {
            let (proof, file) = run(game, &top(4).in_shard(Shard::new(index, 3)), &[], &idle);
            assert!(!proof.proved && !proof.stopped && proof.open_words > 0);
            file
        });
        let (joined, added) = run(game, &query, &[&shards.concat()], &idle);
        assert_eq!((joined.proved, findings(&added).count()), (true, 0));
        assert_eq!(joined.words, expected.words);

        for tenths in [0, 3, 8] {
            let (first, file) =
                run_on(1, &Control::stopping_after(counter.work_done() / 10 * tenths));
            assert!(first.stopped && !first.proved && !first.words.is_empty());
            assert_eq!(first.open_words + findings(&file).count(), puzzle.guesses().len());
            let torn = &file[..file.len() - 2];
            assert_eq!(run(game, &query, &[torn], &idle).0.words, expected.words);
        }

        let (fewer, added) = run(game, &top(2), &[&whole], &idle);
        assert_eq!((&fewer.words[..], findings(&added).count()), (&expected.words[..2], 0));
        let more = run(game, &top(9), &[&whole], &idle).0;
        assert_eq!(more.words, run(game, &top(9), &[], &idle).0.words);
    }
}

const SAMPLE: &str = include_str!("../../../tests/formats/v1/sample.journal");

fn sample_puzzle() -> Puzzle {
    let words = ["kotek", "lotek", "motek", "potek", "klomp", "żółty"];
    Puzzle::new(WordList::from_words(words).unwrap())
}

#[test]
fn the_sample_of_version_1_is_read_and_still_written() {
    let game = (&sample_puzzle(), &rules(Mode::Normal, 3));
    let (proof, added) = run(game, &top(1), &[SAMPLE], &Control::default());
    assert_eq!((proof.proved, findings(&added).count()), (true, 0));
    assert_eq!(
        (game.0.spell(proof.words[0].word), proof.words[0].total_guesses),
        ("klomp".into(), 11)
    );
    assert!(SAMPLE.starts_with(&added));
    assert_eq!(run(game, &top(1), &[], &Control::default()).0.words, proof.words);
}

#[test]
fn a_torn_file_loses_only_its_last_line() {
    let journal = Journal::new(&sample_puzzle(), &rules(Mode::Normal, 3));
    for cut in 0..=SAMPLE.len() {
        let kept = &SAMPLE.as_bytes()[..cut];
        let whole = kept.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let expected = if whole < journal.header().len() { 0 } else { whole };
        assert_eq!(journal.clone().read(kept), Ok(expected), "cut at {cut}");
    }
    let windows = SAMPLE.replace('\n', "\r\n");
    assert_eq!(journal.clone().read(windows.as_bytes()), Ok(windows.len()));
}

#[test]
fn a_journal_of_another_game_is_refused_by_what_differs() {
    let (puzzle, options) = (sample_puzzle(), rules(Mode::Normal, 3));
    let differences = |puzzle: &Puzzle, options: Options| match Journal::new(puzzle, &options)
        .read(SAMPLE.as_bytes())
    {
        Err(JournalError::Differs { what }) => what.into_iter().map(|it| it.0).collect(),
        other => panic!("{other:?}"),
    };
    let first = &puzzle.guesses()[..1];
    let cases: [(Vec<Setting>, &[Setting]); 4] = [
        (differences(&puzzle, rules(Mode::Hard, 4)), &[Setting::Mode, Setting::MaxGuesses]),
        (differences(&puzzle.clone().with_weights(|_| 2).unwrap(), options), &[Setting::Weights]),
        (differences(&puzzle.clone().with_choices(first).unwrap(), options), &[Setting::Choices]),
        (
            differences(&puzzle.clone().without_answers(first).unwrap(), options),
            &[Setting::Answers],
        ),
    ];
    cases.iter().for_each(|(found, expected)| assert_eq!(found, expected));
    let error = Journal::new(&puzzle, &rules(Mode::Hard, 3)).read(SAMPLE.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "the journal was made for another mode (normal, not hard)");

    let mut journal = Journal::new(&puzzle, &options);
    journal.read(SAMPLE.as_bytes()).unwrap();
    let other = rules(Mode::Hard, 3);
    let proof = prove_first_words(&puzzle, &top(1), &other, &journal, &|_| (), &Control::default());
    assert_eq!(proof.unwrap_err(), PlayError::OtherJournal);
}

#[test]
fn damaged_journals_are_refused_with_their_line() {
    let read =
        |text: &str| Journal::new(&sample_puzzle(), &rules(Mode::Normal, 3)).read(text.as_bytes());
    assert_eq!(read("rank,word1\n"), Err(JournalError::NotAJournal));
    assert_eq!(read("notes"), Err(JournalError::NotAJournal));
    assert_eq!(read("haselo journal 2\n"), Err(JournalError::Version("2".into())));
    let line = SAMPLE.lines().count() + 1;
    for bad in [
        "kotek",
        "domek >= 12",
        "kotek >= x",
        "kotek = 12",
        "klomp >= 12",
        "kotek >= 99999999999999",
    ] {
        assert_eq!(read(&format!("{SAMPLE}{bad}\n")), Err(JournalError::BadLine { line }), "{bad}");
    }
}

#[test]
fn shards_are_counted_from_1() {
    assert_eq!("2/8".parse::<Shard>().unwrap().to_string(), "2/8");
    for bad in ["0/8", "9/8", "1/0", "2", "a/b", "-1/2"] {
        assert_eq!(bad.parse::<Shard>(), Err(PlayError::BadShard(bad.into())));
    }
}
