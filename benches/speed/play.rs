//! Benchmarks of play.

use std::time::Instant;

use haselo::Control;
use haselo::feedback::Clue;
use haselo::play::{Adviser, Options};
use haselo::words::{Puzzle, WordList};

use crate::common::{reference, reference_arg};
use crate::kernel::play::{Lists, Rule, Scratch, Table};
use crate::kernel::simd::Simd;
use crate::measure::{Group, Sample, compare, process, time};

pub const GROUPS: &[Group] = &[
    ("play kernel", kernel),
    ("play english", english),
    ("play polish", polish),
    ("play solve", solve),
];

/// Scans a table of the size that a position of the Polish game has.
fn kernel() {
    const FEATURES: usize = 100;
    let word = |seed: usize| {
        (0..8).map(move |place| {
            (1 + place * 12 + ((seed * 2_654_435_761) >> (3 * place)) % 12) as u16
        })
    };
    let guesses = (0..8000).map(|seed| word(seed).zip([1, 2, 4, 8, 16, 32, 64, 115]));
    let table = Table::new(guesses, FEATURES, 243);
    let rule = Rule {
        members: &[],
        repeat_penalty: 16,
        miss_penalty: 16,
        repeat_limit: u32::MAX,
        keep: 20,
        stop_at_perfect: false,
        is_stopped: &|| false,
    };
    for count in [8, 40, 400] {
        let features: Vec<u16> = (0..count).flat_map(|seed| word(10_000 + seed)).collect();
        let (answers, mut scratch) =
            (Lists { features: &features, stride: 8, weights: None }, Scratch::default());
        let scan = |simd: Simd| {
            (simd.to_string(), time(|| table.select(simd, answers, &rule, &mut scratch)))
        };
        compare(
            &format!("the best of 8,000 guesses for {count} answers"),
            Simd::available().into_iter().map(scan),
        );
    }
}

fn commands(title: &str, lists: &[&str], commands: &[&str]) {
    let run = |command: &&str| {
        let arguments: Vec<&str> = command.split(' ').chain(lists.iter().copied()).collect();
        (command.to_string(), process(&arguments))
    };
    compare(title, commands.iter().map(run));
}

fn english() {
    let guesses = reference_arg("words/en-guesses-12972.txt");
    let answers = reference_arg("words/en-answers-2315.txt");
    let lists = ["-d", &guesses, "--answers", &answers];
    let proofs = [
        "evaluate salet --exact --threads 1 --simd scalar",
        "evaluate salet --exact --threads 1",
        "evaluate salet --exact",
        "evaluate salet --exact --mode hard",
        "evaluate salet",
    ];
    commands("one opening, 2,315 answers", &lists, &proofs);
    let rankings = ["rank --metric guesses --threads 1", "rank --metric guesses"];
    commands("the default shortlist", &lists, &rankings);
}

fn polish() {
    let words = reference_arg("words/pl-28019.txt");
    commands("28,019 answers", &["-d", &words], &["evaluate soria --threads 1", "evaluate soria"]);
}

/// Plays a sample of the Polish games as the adviser says, and times every turn.
fn solve() {
    let text = std::fs::read_to_string(reference("words/pl-28019.txt")).unwrap();
    let puzzle = Puzzle::new(WordList::from_words(text.lines()).unwrap());
    let (adviser, control) = (Adviser::new(&puzzle, &Options::default()), Control::default());
    let mut times = Vec::new();
    for &answer in puzzle.answers().iter().step_by(250) {
        let mut clues: Vec<Clue> = Vec::new();
        while clues.last().is_none_or(|clue| clue.guess() != answer) {
            let start = Instant::now();
            let guess = adviser.suggest(&clues, puzzle.answers(), &control).unwrap();
            times.push(start.elapsed());
            clues.push(Clue::of(guess, answer));
        }
    }
    times.sort();
    let at = |place: usize| Sample::once(times[place]);
    let turns = [("slowest", at(times.len() - 1)), ("median", at(times.len() / 2))];
    compare(&format!("{} turns, 28,019 answers", times.len()), turns);
}
