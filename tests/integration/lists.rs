//! Word lists on the command line: notices, refusals, pipes and whole spelling dictionaries.

use std::io::Write;
use std::process::Stdio;

use crate::common::{Run, haselo, json, refusal, run, run_with_input, split, stdout};

const EXPORT_STDIN: &[&str] = &["dictionary", "-", "--export"];

/// Runs `dictionary` on a pipe that never ends. `block` gives its next bytes.
fn run_endless(mut block: impl FnMut() -> Vec<u8> + Send) -> Run {
    let mut command = haselo(EXPORT_STDIN);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || while stdin.write_all(&block()).is_ok() {});
        child.wait_with_output().unwrap().into()
    })
}

#[test]
fn a_clean_list_gets_no_notice() {
    let run = run_with_input(EXPORT_STDIN, "żółty\nkotek\n".as_bytes());
    assert_eq!((&run.stdout[..], &run.stderr[..]), ("kotek\nżółty\n", ""));
    assert_eq!(
        stdout(&["dictionary", "en", "--export"]),
        include_str!("../../dictionaries/en.txt")
    );
}

#[test]
fn one_line_counts_what_was_skipped() {
    let run = run_with_input(EXPORT_STDIN, b"kotek\nkot\nx-ray\nlas\nkotek\n");
    let notice = "note: stdin: kept 1 word of 5 letters and skipped 1 with non-letters (\"x-ray\"), \
        2 of another length (\"kot\"), 1 repeated (\"kotek\"); --length keeps another length\n";
    assert_eq!((&run.stdout[..], &run.stderr[..]), ("kotek\n", notice));
}

#[test]
fn a_first_word_that_may_be_a_header_is_named() {
    let list = "hasło\nkotek\ndomek\n".as_bytes();
    assert!(run_with_input(EXPORT_STDIN, list).stderr.contains("\"hasło\", for a word; --header"));
    assert_eq!(run_with_input(&[EXPORT_STDIN, &["--header", "no"]].concat(), list).stderr, "");
}

#[test]
fn guesses_about_a_file_name_their_flags() {
    let file = b"s\xb3owo;count\nw\xb9ski;3\nPolak;2\n";
    let run = run_with_input(&[EXPORT_STDIN, &["--encoding", "cp1250"]].concat(), file);
    assert_eq!(run.stdout, "polak\nwąski\n");
    for flag in ["--column", "--skip-capitalized", "--header"] {
        assert!(run.stderr.contains(flag), "{flag}: {}", run.stderr);
    }
    let flags = ["--encoding", "latin2", "--column", "1", "--skip-capitalized", "--quiet"];
    let run = run_with_input(&[EXPORT_STDIN, &flags].concat(), file);
    assert_eq!((&run.stdout[..], &run.stderr[..]), ("wšski\n", ""));
}

#[test]
fn the_summary_tells_how_a_list_was_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.csv");
    std::fs::write(&path, "word,count\nkot,3\nłoś,2\nx1,1\n").unwrap();
    let summary = json(&["dictionary", path.to_str().unwrap()]);
    assert_eq!((&summary["name"], &summary["encoding"]), (&"words.csv".into(), &"UTF-8".into()));
    assert_eq!((&summary["words"], &summary["length"]), (&2.into(), &3.into()));
    assert_eq!(summary["alphabet"], "kłośt");
    assert_eq!(summary["layout"], "column 1 (\"word\") of a comma-separated table");
    assert_eq!(summary["skipped_entries"][1]["example"], "x1");
}

#[test]
fn the_environment_names_the_default_list() {
    let output = haselo(&["dictionary", "--export"]).env("HASELO_DICTIONARY", "pl-base").output();
    assert_eq!(Run::from(output.unwrap()).stdout.lines().count(), 5_406);
    let output = haselo(&["dictionary", "--export"]).env("HASELO_DICTIONARY", "").output();
    assert_eq!(Run::from(output.unwrap()).stdout.lines().count(), 27_442);
}

#[test]
fn what_is_no_list_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    assert!(refusal(&["dictionary", &path("")]).contains("it is a folder"));
    assert!(refusal(&["dictionary", "polish"]).contains("built-in list (pl, pl-base, en, "));
    std::fs::File::create(path("empty.txt")).unwrap();
    assert!(refusal(&["dictionary", &path("empty.txt")]).contains("no words"));
    std::fs::File::create(path("huge.txt")).unwrap().set_len((1 << 30) + 1).unwrap();
    assert!(refusal(&["dictionary", &path("huge.txt")]).contains("1 GiB"));
    assert!(refusal(&["dictionary", "--length", "6"]).contains("27442 of 5 letters"));
    for flags in [["--length", "13"], ["--encoding", "klingon"], ["--column", "0"]] {
        assert_eq!(run(&[&["dictionary"], &flags[..]].concat()).code, Some(2));
    }
}

#[test]
fn a_list_is_not_exported_over_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.txt").display().to_string();
    std::fs::write(&path, "KOTEK\n").unwrap();
    refusal(&["dictionary", &path, "--export", "-o", &path]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "KOTEK\n");
}

#[test]
fn answers_join_the_guesses_if_they_are_as_long() {
    let rank = ["rank", "-d", "en", "--answers", "-", "--top", "1", "--format", "csv"];
    let run = run_with_input(&rank, "house\nżółty\nżółwi\n".as_bytes());
    assert!(run.stdout.contains("1,żółty,"), "{run:?}");
    assert!(run.stderr.contains("added 2 answers that the dictionary lacks (\"żółty\")"));
    let run = run_with_input(&rank, b"planet\nrocket\n");
    assert!(run.code == Some(1) && run.stderr.contains("the answers have 6"), "{run:?}");
    assert!(refusal(&["rank", "-d", "-", "--answers", "-"]).contains("one list"));
}

#[test]
fn a_decomposed_argument_is_the_composed_word() {
    assert_eq!(stdout(&["score", "PLAZ\u{307}A\u{328}\u{200b}"]), stdout(&["score", "plażą"]));
}

#[test]
fn an_endless_pipe_of_binary_data_is_refused() {
    let run = run_endless(|| vec![0; 1024]);
    assert!(run.code == Some(1) && run.stderr.contains("binary file"), "{run:?}");
}

#[test]
fn an_endless_pipe_of_words_is_refused() {
    let letter = |number: usize, place| b'a' + (number / 26usize.pow(place) % 26) as u8;
    let line =
        |number| [4, 3, 2, 1, 0].map(|place| letter(number, place)).into_iter().chain([b'\n']);
    let mut numbers = 0..;
    let run = run_endless(|| numbers.by_ref().take(10_000).flat_map(line).collect());
    assert!(run.code == Some(1) && run.stderr.contains("more than 2000000 words"), "{run:?}");
}

#[test]
#[ignore = "takes a gigabyte of memory"]
fn an_endless_pipe_of_one_word_is_refused() {
    let run = run_endless(|| b"kotek\n".repeat(10_000));
    assert!(run.code == Some(1) && run.stderr.contains("1 GiB"), "{run:?}");
}

#[test]
#[ignore = "needs Debian's wpolish, wngerman, wspanish, wfrench and wukrainian"]
fn spelling_dictionaries_give_their_lower_case_words() {
    for name in ["polish", "ngerman", "spanish", "french", "ukrainian"] {
        let path = format!("/usr/share/dict/{name}");
        let text = std::fs::read_to_string(&path).unwrap();
        let is_wanted =
            |line: &&str| line.chars().count() == 5 && line.chars().all(char::is_lowercase);
        let expected: std::collections::BTreeSet<&str> = text.lines().filter(is_wanted).collect();
        let exported = stdout(&["dictionary", &path, "--skip-capitalized", "--export"]);
        assert!(expected == exported.lines().collect(), "{name}");
        assert!(name != "polish" || exported.lines().count() == 30_091);
    }
}

#[test]
#[ignore = "needs Debian's hunspell-pl"]
fn hunspell_stems_include_the_base_forms() {
    let stems = stdout(&["dictionary", "/usr/share/hunspell/pl_PL.dic", "--export"]);
    let stems: std::collections::HashSet<&str> = stems.lines().collect();
    assert!(
        include_str!("../../dictionaries/pl-base.txt").lines().all(|word| stems.contains(word))
    );
}

#[test]
fn the_everyday_catalogue_has_a_folder_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = haselo(&split("catalog -d en --everyday --alphabet aelrst"));
    assert!(command.current_dir(&folder).output().unwrap().status.success());
    assert!(folder.path().join("results/en-everyday/report.html").exists());
}

#[test]
fn the_report_names_the_reading_options() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    stdout(&["catalog", "-d", "en", "--alphabet", "aelrst", "--length", "5", "--out", out]);
    let page = std::fs::read_to_string(folder.path().join("report.html")).unwrap();
    assert!(page.contains("--length 5 --alphabet aelrst"));
}

#[test]
#[ignore = "needs Debian's hunspell-es, hunspell-fr, hunspell-nl and hunspell-de-de"]
fn hunspell_dictionaries_give_all_their_stems_that_are_words() {
    let path = |name: &str| format!("/usr/share/hunspell/{name}.dic");
    assert_eq!(json(&["dictionary", &path("es_ES")])["words"], 4793);
    let french = stdout(&["dictionary", &path("fr"), "--export"]);
    assert!(["table", "aimer"].iter().all(|word| french.lines().any(|line| line == *word)));
    // A pipe has no `.aff` beside it.
    let dutch = run_with_input(EXPORT_STDIN, &std::fs::read(path("nl")).unwrap());
    assert_eq!(dutch.stdout.lines().count(), 7955);
    let german = stdout(&["dictionary", &path("de_DE"), "--export"]);
    assert!(german.contains("\nabend\n") && !german.contains("\nabhol\n"));
}

#[test]
fn a_garbled_list_gives_no_result() {
    let list = "kotek\ndomek\nlampa\ng¹ska\n".as_bytes();
    let run = run_with_input(&["rank", "-d", "-", "--quiet"], list);
    assert!(run.code == Some(1) && run.stderr.contains("--encoding"), "{run:?}");
    let run = run_with_input(&["dictionary", "-", "--lang", "pl"], list);
    assert!(run.stderr.contains("w 1 z 4 wpisów, np. „g¹ska”, są symbole"), "{run:?}");
}

#[test]
fn no_output_replaces_an_affix_file_or_a_journal() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str| -> Run {
        haselo(&split(command)).current_dir(&folder).output().unwrap().into()
    };
    std::fs::write(folder.path().join("x.dic"), "3\nkotek\nlotek\nklomp\n").unwrap();
    std::fs::write(folder.path().join("x.aff"), "SET UTF-8\n").unwrap();
    let proof = "rank -d x.dic --metric guesses --search exact --journal j";
    assert_eq!(run(&format!("{proof} --shard 1/2")).code, Some(0));
    let names = [Some("1/2".parse().unwrap()), None].map(haselo::play::Journal::file_name);
    let onto_journals = names.map(|name| format!("{proof} -o j/{name}"));
    for command in onto_journals.iter().map(String::as_str).chain(["dictionary x.dic -o x.aff"]) {
        let run = run(&format!("{command} --format csv"));
        assert!(run.code == Some(1) && run.stderr.contains("also an input"), "{run:?}");
    }
    assert_eq!(run(&format!("{proof} -o j/result.csv")).code, Some(0));
}

#[test]
fn a_usage_error_spells_out_what_could_steer_a_terminal() {
    for arguments in [&["rank", "--top", "\u{9b}31m\u{202e}"][..], &["\u{9b}31m\u{202e}"]] {
        let run = run(arguments);
        assert!(run.code == Some(2) && !run.stderr.contains(['\u{9b}', '\u{202e}']), "{run:?}");
        assert!(run.stderr.contains("\\u{202e}"), "{run:?}");
    }
}

#[test]
fn openings_to_compare_may_stand_under_any_header_of_a_list() {
    for header in ["", "opening\n", "Słowo\n", "words\n", "Moje otwarcia:\n", "word1,word2\n"] {
        let file = format!("{header}kotek\nlampa,rower # mine\n");
        let command = "compare --from - -d tests/cases/semicolon.js --format csv";
        let run = run_with_input(&split(command), file.as_bytes());
        assert_eq!(run.stdout.lines().count(), 3, "{header}: {run:?}");
    }
}

#[test]
fn a_file_with_several_lists_says_which_it_took() {
    let run =
        run_with_input(EXPORT_STDIN, b"A = ['kotek', 'domek']\nB = ['lampa', 'palec', 'rower']");
    let notice = "note: stdin: has 2 lists; took the largest, \"B\" (3 words), over \"A\" (2 words); \
        --column NAME chooses another, and --column all takes them all\n";
    assert_eq!((&run.stdout[..], &run.stderr[..]), ("lampa\npalec\nrower\n", notice));
}

#[test]
fn a_built_in_list_shows_its_credit_and_licence() {
    let summary = stdout(&["dictionary", "pl-likely"]);
    assert!(summary.contains("SJP.PL") && summary.contains("CC-BY-4.0"), "{summary}");
}

#[test]
fn the_checksum_is_that_of_the_file_as_it_was_loaded() {
    use haselo::commands::{Collected, reading};
    let source = reading::Source::of_bytes("abc.txt", b"abc".to_vec());
    let loaded = reading::read(source, &Default::default(), &Collected::default()).unwrap();
    assert!(loaded.origin.sha256.starts_with("ba7816bf8f01cfea"));
}
