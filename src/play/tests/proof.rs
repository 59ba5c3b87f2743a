use super::*;
use crate::play::proof::Finding;
use crate::play::search::Cost;

fn top(rows: usize) -> ProofQuery {
    ProofQuery::new(count(rows))
}

fn findings(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(8).map(|line| line.rsplit_once(' ').unwrap().0.split(' ').collect())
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
        let (proof, file) = prove((&puzzle, &options), &query, "");
        assert!(proof.proved && !proof.stopped && proof.open_words + proof.journal_lines == 0);
        let row = |it: &RankedOpening| ((it.lost_weight, it.total_guesses), it.words[0]);
        let rows: Vec<_> = proof.openings.iter().map(row).collect();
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
        let puzzle = with_random_weights(random.all_answers(110, 4, 7), &mut random);
        let (game, query) = ((&puzzle, &rules(mode, 5)), top(4));
        let run_on = |threads, control: &Control| {
            on_threads(threads, || try_prove(game, &query, "", control).unwrap())
        };
        let (counter, idle) = (Control::stopping_after(usize::MAX), Control::default());
        let (expected, whole) = run_on(1, &counter);
        assert_eq!(run_on(5, &idle).0.openings, expected.openings, "round {round}");

        let shards = [1, 2, 3].map(|index| {
            let (proof, file) = prove(game, &top(4).in_shard(Shard::new(index, 3)), "");
            assert!(!proof.proved && !proof.stopped && proof.open_words > 0);
            file
        });
        let (joined, added) = prove(game, &query, &shards.concat());
        assert_eq!((joined.proved, findings(&added).count()), (true, 0));
        assert_eq!(joined.openings, expected.openings);
        assert_eq!(joined.journal_lines + 4, puzzle.guesses().len());

        for tenths in [0, 3, 8] {
            let (first, file) =
                run_on(1, &Control::stopping_after(counter.work_done() / 10 * tenths));
            assert!(first.stopped && !first.proved && !first.openings.is_empty());
            assert_eq!(first.open_words + findings(&file).count(), puzzle.guesses().len());
            let torn = &file[..file.len() - 2];
            assert_eq!(prove(game, &query, torn).0.openings, expected.openings);
        }

        let (fewer, added) = prove(game, &top(2), &whole);
        assert_eq!((&fewer.openings[..], findings(&added).count()), (&expected.openings[..2], 0));
        let more = prove(game, &top(9), &whole).0;
        assert_eq!(more.openings, prove(game, &top(9), "").0.openings);
    }
}

const SAMPLE_1: &str = include_str!("../../../tests/formats/v1/sample.journal");
const SAMPLE: &str = include_str!("../../../tests/formats/v2/sample.journal");

fn sample_puzzle() -> Puzzle {
    puzzle_of(["kotek", "lotek", "motek", "potek", "klomp", "żółty"])
}

fn sample_journal() -> Journal {
    Journal::new(&sample_puzzle(), &rules(Mode::Normal, 3))
}

#[test]
fn the_samples_of_both_versions_are_read_and_version_2_is_written() {
    let game = (&sample_puzzle(), &rules(Mode::Normal, 3));
    let (fresh, written) = prove(game, &top(1), "");
    assert!(written.starts_with(&sample_journal().header()));
    assert!(written.lines().filter(|line| SAMPLE.contains(line)).count() > 8);
    let best = &fresh.openings[0];
    assert_eq!((game.0.spell(best.words[0]), best.total_guesses), ("klomp".into(), 11));
    for file in [SAMPLE_1, SAMPLE, &[SAMPLE_1, SAMPLE].concat()] {
        let (proof, added) = prove(game, &top(1), file);
        assert_eq!((proof.proved, proof.journal_lines, findings(&added).count()), (true, 5, 0));
        assert_eq!(proof.openings, fresh.openings);
    }
}

#[test]
fn a_torn_file_loses_only_its_last_line_or_header() {
    let (journal, joined) = (sample_journal(), [SAMPLE_1, SAMPLE].concat());
    let first_header = SAMPLE_1.find("żółty").unwrap();
    let second_header = SAMPLE_1.len()..SAMPLE_1.len() + journal.header().len();
    for cut in 0..=joined.len() {
        let kept = &joined.as_bytes()[..cut];
        let length = match kept.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1) {
            whole if whole < first_header => 0,
            whole if second_header.contains(&whole) => second_header.start,
            whole => whole,
        };
        let expected = JournalEnd { length, needs_header: length < second_header.end };
        assert_eq!(journal.clone().read("j", kept), Ok(expected), "cut at {cut}");
    }
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    assert_eq!(journal.clone().read("j", windows.as_bytes()).unwrap().length, windows.len());
}

#[test]
fn a_journal_of_another_game_is_refused_by_what_differs() {
    let (puzzle, options) = (sample_puzzle(), rules(Mode::Normal, 3));
    let differences = |puzzle: &Puzzle, options: Options| {
        let read = Journal::new(puzzle, &options).read("j", SAMPLE.as_bytes());
        let Err(JournalError::Differs { what }) = read else { panic!("{read:?}") };
        Vec::from_iter(what.into_iter().map(|it| it.0))
    };
    assert_eq!(differences(&puzzle, rules(Mode::Hard, 4)), [Setting::Mode, Setting::MaxGuesses]);
    let first = &puzzle.guesses()[..1];
    for (other, setting) in [
        (puzzle.clone().with_weights(|_| 2), Setting::Weights),
        (puzzle.clone().with_choices(first), Setting::Choices),
        (puzzle.clone().without_answers(first), Setting::Answers),
    ] {
        assert_eq!(differences(&other.unwrap(), options), [setting]);
    }
    let error =
        Journal::new(&puzzle, &rules(Mode::Hard, 3)).read("j", SAMPLE.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "the journal was made for another mode (normal, not hard)");

    let mut journal = Journal::new(&puzzle, &options);
    journal.read("j", SAMPLE.as_bytes()).unwrap();
    let other = rules(Mode::Hard, 3);
    let proof = prove_first_words(&puzzle, &top(1), &other, &journal, &|_| (), &Control::default());
    assert_eq!(proof.unwrap_err(), PlayError::OtherJournal);
}

#[test]
fn damaged_and_impossible_lines_are_refused_with_their_number() {
    let read = |text: &str| sample_journal().read("j", text.as_bytes());
    assert_eq!(read("rank,word1\n"), Err(JournalError::NotAJournal));
    assert_eq!(read("notes"), Err(JournalError::NotAJournal));
    assert_eq!(read("haselo journal 3\n"), Err(JournalError::Version("3".into())));
    let line = SAMPLE_1.lines().count() + 1;
    let cases: [(LineFault, &[&str]); 3] = [
        (
            LineFault::Damaged,
            &[
                "kotek",
                "domek >= 12",
                "* >= 12",
                "kotek >= x",
                "kotek = 12",
                "kotek >= 99999999999999",
            ],
        ),
        (LineFault::Contradicts, &["klomp >= 12", "klomp = 12 0 0 3"]),
        (
            LineFault::Impossible,
            &[
                "motek = 1 0 0 1",
                "motek = 13 0 0 2",
                "motek = 15 0 0 4",
                "motek = 15 1 1 3",
                "motek = 15 2 1 4",
                "motek >= 12 7",
            ],
        ),
    ];
    for (fault, lines) in cases {
        for bad in lines {
            let refusal = JournalError::BadLine { line, fault };
            assert_eq!(read(&format!("{SAMPLE_1}{bad}\n")), Err(refusal), "{bad}");
        }
    }
}

#[test]
fn a_line_with_any_byte_changed_is_refused() {
    let journal = sample_journal();
    for at in journal.header().len()..SAMPLE.len() - 1 {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes[at] ^= 1;
        let line = 1 + bytes[..at].iter().filter(|&&byte| byte == b'\n').count();
        let refusal = JournalError::BadLine { line, fault: LineFault::Changed };
        assert_eq!(journal.clone().read("j", &bytes), Err(refusal));
    }
    let (mut other, line) = (Journal::new(&sample_puzzle(), &rules(Mode::Hard, 3)), 9);
    let moved = other.header() + &SAMPLE[journal.header().len()..];
    let refusal = JournalError::BadLine { line, fault: LineFault::Changed };
    assert_eq!(other.read("j", moved.as_bytes()), Err(refusal));
}

#[test]
fn a_line_that_the_search_belies_ends_the_run() {
    let (puzzle, options) = (sample_puzzle(), rules(Mode::Normal, 3));
    let header = &SAMPLE_1[..SAMPLE_1.find("żółty").unwrap()];
    for lines in [
        "klomp >= 9999\n",
        "klomp >= 9999\nkotek = 12 0 0 3\n",
        "klomp = 12 0 0 3\n",
        "żółty = 11 0 0 2\nklomp >= 11\n",
    ] {
        let file = [header, lines].concat();
        let proof = try_prove((&puzzle, &options), &top(2), &file, &Control::default());
        let refusal = PlayError::FalseJournalLine { file: "j".into(), line: 8 };
        assert_eq!(proof.unwrap_err(), refusal, "{lines}");
    }
}

#[test]
fn rows_that_were_only_read_are_not_proved() {
    let game = (&sample_puzzle(), &rules(Mode::Normal, 3));
    let (proof, _) = try_prove(game, &top(1), SAMPLE, &Control::stopping_after(0)).unwrap();
    assert_eq!((proof.proved, proof.stopped, proof.open_words), (false, true, 0));
}

#[test]
fn lines_about_longer_openings_may_leave_words_open() {
    let (puzzle, options) = (sample_puzzle(), rules(Mode::Normal, 3));
    let mut journal = Journal::of_openings(&puzzle, &options, 2, "");
    let (words, bound) = (&puzzle.guesses()[..2], Finding::AtLeast(Cost::new(0, 14)));
    let lines = journal.line(&words[..1], bound) + &journal.line(words, bound);
    assert!(lines.starts_with("klomp * >= 14 ") && lines.contains("\nklomp kotek >= 14 "));
    journal.read("j", (journal.header() + &lines).as_bytes()).unwrap();
    assert_eq!([1, 2].map(|count| journal.finding(&words[..count])), [Some(bound); 2]);
    for first_words in [SAMPLE_1, SAMPLE] {
        let refusal = journal.read("j", first_words.as_bytes()).unwrap_err();
        assert_eq!(refusal.to_string(), "the journal was made for other openings (1, not 2)");
    }
}

#[test]
fn shards_are_counted_from_1() {
    assert_eq!("2/8".parse::<Shard>().unwrap().to_string(), "2/8");
    for bad in ["0/8", "9/8", "1/0", "2", "a/b", "-1/2"] {
        assert_eq!(bad.parse::<Shard>(), Err(PlayError::BadShard(bad.into())));
    }
}
