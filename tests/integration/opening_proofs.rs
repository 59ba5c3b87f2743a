//! The proofs of the best pairs and triples, on the real lists.

use std::fs;
use std::path::Path;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use haselo::commands::Collected;
use haselo::commands::lists::ListsRequest;
use haselo::dictionary::BuiltIn;
use haselo::play::{self, Options};

use crate::common::{csv_rows, json, reference_arg, split, stdout};

const PROOF: &str = "rank --metric guesses --search exact";

/// The words of each row, and its total.
fn rows(csv: &str) -> Vec<String> {
    let cells = ["word1", "word2", "word3", "score"];
    let row = |row: std::collections::HashMap<_, _>| {
        Vec::from_iter(cells.iter().filter_map(|&it| row.get(it).cloned())).join(" ")
    };
    csv_rows(csv).into_iter().map(row).collect()
}

fn best(options: &str, lists: &[&str]) -> Vec<String> {
    rows(&stdout(&[&split(PROOF), &split(options), lists, &["--format=csv"]].concat()))
}

fn committed(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("results").join(path)).unwrap()
}

#[test]
fn the_embedded_pair_and_triple_are_those_of_the_results() {
    let lists = ListsRequest::everyday(BuiltIn::Polish).load(&Collected::default()).unwrap();
    for (words, file) in [(2, "guesses/everyday-pairs.csv"), (3, "guesses/everyday-triples.csv")] {
        let leader = play::proved_opening(&lists.puzzle, &Options::default(), words).unwrap();
        let spelled = Vec::from_iter(leader.words.iter().map(|&word| lists.puzzle.spell(word)));
        let row = format!("{} {}", spelled.join(" "), leader.total_guesses);
        assert_eq!(row, rows(&committed(file))[0]);
    }
}

#[test]
#[ignore = "needs the reference lists"]
fn the_everyday_and_the_english_pair_are_proved_anew() {
    assert_eq!(best("--words 2 --top 1", &[]), ["worek pitna 25646"]);
    let guesses = reference_arg("words/en-guesses-12972.txt");
    let answers = reference_arg("words/en-answers-2309.txt");
    let english = best("--words 2 --top 2", &["-d", &guesses, "--answers", &answers]);
    assert_eq!(english, ["parse clint 8302", "crane spilt 8313"]);
}

#[test]
#[ignore = "needs a release build to be quick"]
fn the_shortlist_finds_the_proved_leaders() {
    for (options, file) in
        [("--words 2", "guesses/everyday-pairs.csv"), ("--words 3", "guesses/everyday-triples.csv")]
    {
        let command = format!("rank --metric guesses --top 1 --format csv {options}");
        assert_eq!(rows(&stdout(&split(&command))), rows(&committed(file))[..1]);
    }
}

#[test]
#[ignore = "needs a release build to be quick"]
fn a_sample_of_the_committed_leads_is_searched_again() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (name, options) in
        [("everyday-triples", "--words 3"), ("pl-base-pairs", "--words 2 --answers pl-base")]
    {
        let journal = committed(&format!("proofs/{name}/all.journal"));
        let is_kept = |line: &&str| !line.contains(" >= ") || random.next_u32() % 200 != 0;
        let kept = Vec::from_iter(journal.split_inclusive('\n').filter(is_kept));
        assert!(kept.len() + 20 < journal.lines().count());
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("all.journal");
        fs::write(&file, kept.concat()).unwrap();

        let more = ["--top=1", "--journal", folder.path().to_str().unwrap()];
        let found = json(&[&split(PROOF), &split(options), &more[..]].concat());
        let solved =
            journal.lines().filter_map(|line| split(line.split_once(" = ")?.1)[0].parse().ok());
        assert_eq!(found["openings"][0]["score"].as_u64(), solved.min(), "{name}");
        assert_eq!(found["proved"], true);
        assert!(fs::read_to_string(file).unwrap().lines().count() >= journal.lines().count());
    }
}
