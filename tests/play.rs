//! `evaluate`, `solve` and the ranking by guesses, as users run them.

mod common;

use std::fs;

use common::{json, refusal, run, run_with_input, stdout};
use serde_json::json;
use tempfile::TempDir;

/// Four words that differ in one letter, and a fifth that tells them apart.
const WORDS: &str = "kotek\nlotek\nmotek\npotek\nklamp\nżółty\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Folder(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    fn words(&self) -> String {
        self.file("words.txt", WORDS)
    }
}

#[test]
fn evaluate_reports_totals_and_its_tree_verifies() {
    let folder = Folder::new();
    let (words, tree) = (folder.words(), folder.path("tree.txt"));
    let found = json(&["evaluate", "KLAMP", "-d", &words, "--exact", "--tree", &tree]);
    assert_eq!((&found["total_guesses"], &found["proved"]), (&json!(11), &json!(true)));
    assert_eq!(found["mean_guesses"], json!(11.0 / 6.0));
    assert_eq!(
        (&found["distribution"], &found["failures"]),
        (&json!({"1": 1, "2": 5}), &json!([]))
    );
    assert!(fs::read_to_string(&tree).unwrap().starts_with("klamp\nklamp,kotek\nklamp,lotek\n"));
    let verified = json(&["evaluate", "--verify", &tree, "-d", &words]);
    assert_eq!((&verified["total_guesses"], &verified["proved"]), (&json!(11), &json!(false)));
    assert_eq!(json(&["evaluate", "klamp", "-d", &words])["proved"], json!(false));
}

#[test]
fn lost_games_are_announced_listed_and_played_out() {
    let folder = Folder::new();
    let words = folder.words();
    let arguments = ["evaluate", "kotek", "-d", &words, "--mode", "hard", "--max-guesses", "3"];
    let found = json(&arguments);
    assert_eq!((&found["failures"], &found["total_guesses"]), (&json!(["potek"]), &json!(14)));
    let table = run(&arguments);
    assert!(table.stderr.contains("found no strategy that wins every game by guess 3"));
    assert!(table.stdout.contains("not found by guess 3\npotek"), "{}", table.stdout);
}

#[test]
fn a_given_word_is_played_unless_the_mode_forbids_it() {
    let folder = Folder::new();
    let (words, tree) = (folder.words(), folder.path("tree.txt"));
    let evaluate = |mode| {
        let run =
            run(&["evaluate", "kotek", "żółty", "-d", &words, "--mode", mode, "--tree", &tree]);
        (fs::read_to_string(&tree).unwrap(), run.stderr)
    };
    assert!(evaluate("normal").0.contains("\nkotek\nkotek,żółty,lotek\n"));
    let refused = refusal(&["evaluate", "--verify", &tree, "-d", &words, "--mode", "hard"]);
    assert!(refused.contains("\"żółty\" is illegal after kotek:"), "{refused}");
    let (games, notice) = evaluate("hard");
    assert!(games.contains("\nkotek,lotek\n") && notice.contains("in 4 of 6 games hard mode"));
}

#[test]
fn the_cheat_sheet_is_the_csv_and_a_page() {
    let folder = Folder::new();
    let (words, page) = (folder.words(), folder.path("sheet.html"));
    let arguments = ["evaluate", "kotek", "-d", &words, "--cheat-sheet", "--max-guesses=3"];
    assert_eq!(
        stdout(&[&arguments[..], &["--format", "csv"]].concat()),
        "colours,answers_left,next_guess\n.gggg,3,klamp\n..y..,1,żółty\ng....,1,klamp\nggggg,1,\n"
    );
    stdout(&[&arguments[..], &["-o", &page]].concat());
    let page = fs::read_to_string(page).unwrap();
    assert!(page.contains("<svg") && page.contains("żółty") && page.contains("Cheat sheet"));
}

#[test]
fn a_tree_of_the_first_release_opens_in_any_encoding() {
    let folder = Folder::new();
    let tree = include_str!("formats/v1/tree.txt");
    let words = folder.file("words.txt", "kotek\nlotek\nmotek\nżółty\n");
    let windows = format!("\u{feff}{}", tree.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [tree.as_bytes(), &utf16, &encoding_rs::WINDOWS_1250.encode(tree).0] {
        let found = json(&["evaluate", "--verify", &folder.file("tree.csv", bytes), "-d", &words]);
        assert_eq!(found["total_guesses"], json!(8));
    }
}

#[test]
fn bad_requests_are_refused() {
    let folder = Folder::new();
    let words = folder.words();
    let refused = |more: &[&str]| refusal(&[&["evaluate", "-d", &words], more].concat());
    assert!(refused(&["kot"]).contains("has 3 letters"));
    assert!(refused(&["kotek", "kotek"]).contains("twice"));
    assert!(refused(&["--verify", &folder.path("none.txt")]).contains("none.txt"));
    assert!(refused(&["kotek", "--tree", &words]).contains("words.txt"));
    assert_eq!(fs::read_to_string(&words).unwrap(), WORDS);
    assert!(refusal(&["solve", "-d", "-"]).contains("standard input"));
    for usage in [&[][..], &["kotek", "--width", "0"], &["kotek", "--exact", "--width", "3"]] {
        assert_eq!(run(&[&["evaluate"], usage].concat()).code, Some(2));
    }
}

#[test]
fn a_time_limit_leaves_a_whole_tree_that_is_not_proved() {
    let folder = Folder::new();
    let tree = folder.path("tree.txt");
    let found =
        json(&["evaluate", "tares", "-d", "en", "--exact", "--time-limit", "0", "--tree", &tree]);
    assert_eq!(found["proved"], json!(false));
    assert!(found["lower_bound"].as_u64().unwrap() < found["total_guesses"].as_u64().unwrap());
    let verified = json(&["evaluate", "--verify", &tree, "-d", "en"]);
    assert_eq!(verified["total_guesses"], found["total_guesses"]);
}

#[test]
fn rank_orders_first_words_by_guesses() {
    let folder = Folder::new();
    let words = folder.words();
    let arguments =
        ["rank", "--metric", "guesses", "-d", &words, "--top=2", "--max-guesses=3", "--format=csv"];
    assert_eq!(
        stdout(&arguments),
        "rank,word1,score,mean_guesses,longest_game,lost_games,proved\n\
         1,klamp,11,1.833333,2,0,false\n2,kotek,14,2.333333,3,0,false\n"
    );
}

fn solve(input: &[u8]) -> String {
    let folder = Folder::new();
    let run = run_with_input(&["solve", "-d", &folder.words()], input);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    run.stdout
}

#[test]
fn solve_takes_a_turn_in_every_form() {
    let forms = ["kotek .gggg\n", "KOTEK:bgggg\r\n", "kotek\n0 2 2 2 2", "kotek ⬛🟩🟩🟩🟩\n"];
    for turn in forms {
        let transcript = solve(turn.as_bytes());
        assert!(
            transcript.contains("3 words left: lotek motek potek\nGuess 2 of 6: try"),
            "{transcript}"
        );
    }
    let transcript = solve(b".g...\nggggg\nignored\n");
    assert!(transcript.contains("Guess 1 of 6: try klamp") && transcript.contains("Not taken"));
    assert!(solve(b"y..y.\nggggg\nignored\n").ends_with("Solved in 2: motek.\n"));
}

#[test]
fn typos_and_undo_never_end_a_game() {
    let typos: &[u8] =
        b"undo\nkot .gg\nkotek .ggg\nkotek .gzgg\nkotek ygggg\nkotek yyyyy\n\xff\xfe\n";
    let transcript =
        solve(&[typos, b"kotek g....\nundo\nkotek .gggg\nklamp ggggg\nlotek ggggg\n"].concat());
    assert_eq!(transcript.matches("Not taken").count(), 8, "{transcript}");
    assert_eq!(transcript.matches("Guess 1 of 6").count(), 2);
    assert!(transcript.ends_with("Solved in 2: lotek.\n"), "{transcript}");
}
