use super::*;
use crate::testing::Random;
use crate::words::WordList;

const TREE: &str = "kotek\nkotek,lotek\nkotek,lotek,motek\nkotek,żółty\n";

fn puzzle() -> Puzzle {
    let answers = WordList::from_words(["kotek", "lotek", "motek", "żółty"]).unwrap();
    Puzzle::with_answers(&WordList::from_words(["palma"]).unwrap(), &answers).unwrap()
}

fn fault(tree: &str, mode: Mode) -> String {
    replay(tree, &puzzle(), mode).unwrap_err().to_string()
}

#[test]
fn a_tree_is_scored() {
    let puzzle = puzzle();
    let strategy = replay(TREE, &puzzle, Mode::Strict).unwrap().strategy;
    assert_eq!((strategy.total_guesses(), strategy.mean_guesses()), (8, 2.0));
    assert_eq!((strategy.distribution(), strategy.failures(2).count()), (vec![1, 2, 1], 1));
    let row = |branch: &Branch| {
        let next = branch.next.map(|word| puzzle.spell(word)).unwrap_or_default();
        format!("{} {} {next}", branch.colours[0], branch.answers)
    };
    let sheet: Vec<String> = strategy.cheat_sheet(strategy.opening()).iter().map(row).collect();
    assert_eq!(sheet, [".gggg 2 lotek", "..y.. 1 żółty", "ggggg 1 "]);
    assert_eq!(tree_of(&strategy, &puzzle), TREE);
}

#[test]
fn trees_read_the_same_however_they_were_saved() {
    let puzzle = puzzle();
    let forms = [
        (TREE.replace('\n', "\r\n").to_uppercase(), 0),
        (TREE.replace(',', ";").replace('\n', ";;\n;;;\n"), 0),
        (TREE.replace(',', "\t").replace('ó', "o\u{301}"), 0),
        (TREE.replace(',', " ,\u{a0}\u{200b}").trim_end().to_owned(), 0),
        (format!("\"{}\"", TREE.replace(',', "\",\"").replace('\n', "\"\n\"")), 0),
        (
            TREE.lines().rev().zip(1..).map(|(game, n)| format!("{n},{game},3 # note\n")).collect(),
            0,
        ),
        (format!("sep=,\nMy tree, 2022\n\nguess 1,guess 2,answer\n{TREE}Total,8\n"), 4),
        (format!("palma\n{TREE}"), 1),
    ];
    for (text, skipped) in forms {
        let replay = replay(&text, &puzzle, Mode::Normal).unwrap();
        assert_eq!(
            (&tree_of(&replay.strategy, &puzzle)[..], replay.skipped_lines),
            (TREE, skipped)
        );
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let changed = |from, to| fault(&TREE.replacen(from, to, 1), Mode::Normal);
    let cases = [
        (fault(" \n# nothing\n", Mode::Normal), "no line is a game"),
        (changed("kotek,żółty\n", ""), "lacks 1 of the 4 answers, such as \"żółty\""),
        (changed("lotek,motek", "lotex,motek"), "line 3: \"lotex\" is not in the dictionary"),
        (changed("kotek,lotek\n", "kotex,lotek\n"), "line 2: \"kotex\" is not in the dictionary"),
        (changed("żółty", "żółty,palma"), "line 4 ends in \"palma\", which is not an answer"),
        (changed("żółty", "żółty,żółty"), "line 4 goes on after its answer"),
        (changed("kotek,żółty", "kotek,lotek"), "lines 2 and 4 both end in \"lotek\""),
        (changed("lotek,motek", "motek"), "after kotek:.gggg, line 2 plays \"lotek\" but line 3"),
        (changed("kotek,żółty", "palma,żółty"), "at the start, line 1 plays \"kotek\" but line 4"),
        (
            fault(&TREE.replace("lotek,", "lotek,palma,"), Mode::Hard),
            "line 3: \"palma\" is illegal",
        ),
        (fault(&"kotek,".repeat(2000), Mode::Normal), "line 1 has more than 1000 words"),
    ];
    for (message, expected) in cases {
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn arbitrary_bytes_give_an_error_or_a_whole_strategy() {
    let (puzzle, mut random) = (puzzle(), Random::new(7));
    let pieces = ["kotek", "palma", "żółty", ",", "\n", "\r", "\"", "#", "7", "\u{301}", "İ", "\0"];
    let mut accepted = 0;
    for round in 0..4000 {
        let mut bytes = if round % 4 == 0 { Vec::new() } else { TREE.as_bytes().to_vec() };
        for _ in 0..random.within(1..=if round % 4 == 0 { 80 } else { 3 }) {
            let piece = match random.within(0..=2) {
                0 => vec![random.within(0..=255) as u8],
                _ => random.pick(&pieces).as_bytes().to_vec(),
            };
            let start = random.within(0..=bytes.len());
            bytes.splice(start..bytes.len().min(start + random.within(0..=2)), piece);
        }
        if let Ok(replay) = replay(&String::from_utf8_lossy(&bytes), &puzzle, MODES[round % 3]) {
            assert_eq!(replay.strategy.games().len(), 4);
            accepted += 1;
        }
    }
    assert!((1..2000).contains(&accepted), "{accepted}");
}
