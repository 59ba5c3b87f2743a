use super::*;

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
        (format!("sep=,\nMy tree, 2022\n\nguess 1,guess 2,answer\n{TREE}Total,8\n"), 3),
        (format!("palma\n{TREE}"), 1),
    ];
    for (text, skipped) in forms {
        let replay = replay(&text, &puzzle, Mode::Normal).unwrap();
        assert_eq!(tree_of(&replay.strategy, &puzzle), TREE);
        assert_eq!(replay.skipped_lines, skipped);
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
    let pieces = [&pieces[..], &["{", "}", "[", ":", "'", "\\", "/*", "BGGGG2", "GGGGG9"]].concat();
    let nested = r#"{"kotek": {"02222": {"lotek": {"02222": "motek"}}, "00100": "żółty"}}"#;
    let mut accepted = 0;
    for round in 0..4000 {
        let mut bytes = ["", TREE, INDENTED, nested][round % 4].as_bytes().to_vec();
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

const INDENTED: &str = "\
kotek GGGGG1
      BGGGG1 lotek GGGGG2
                   BGGGG2 motek GGGGG3
      BBYBB1 żółty GGGGG2
";

fn games(tree: &str, puzzle: &Puzzle) -> String {
    let replay = replay(tree, puzzle, Mode::Normal).unwrap_or_else(|it| panic!("{it}: {tree}"));
    tree_of(&replay.strategy, puzzle)
}

#[test]
fn indented_trees_are_read_by_their_numbers() {
    let flush_left: String = INDENTED.lines().map(|line| format!("{}\r\n", line.trim())).collect();
    let in_full = "kotek GGGGG1\nkotek BGGGG1 lotek GGGGG2\nkotek BBYBB1 żółty GGGGG2\n\
                   kotek BGGGG1 lotek BGGGG2 motek GGGGG3\n";
    let titled = format!("My best tree\n# a comment\n{INDENTED}\nTotal 8\n");
    for tree in [INDENTED, &flush_left, in_full, &INDENTED.to_lowercase(), &titled] {
        assert_eq!(games(tree, &puzzle()), TREE);
    }
    assert_eq!(replay(&titled, &puzzle(), Mode::Normal).unwrap().skipped_lines, 2);
}

#[test]
fn nested_trees_are_read_however_a_node_is_spelt() {
    let forms = [
        r#"{"guess":"kotek","map":{"22222":"kotek","00100":"\u017có\u0142ty",
            "02222":{"guess":"lotek","map":{"22222":"lotek","02222":"motek"}}}}"#,
        r#"{"kotek": {"BGGGG": {"lotek": {"BGGGG": {"motek": {}}}}, "BBYBB": {"żółty": null}}}"#,
        r#"{"kotek": {"GGGGG": 1, "BGGGG": {"lotek": {"BGGGG": "motek"}}, "BBYBB": "żółty"}}"#,
        r#"["KOTEK", {".gggg": ["lotek", {".gggg": ["motek"]}], "..y..": ["żółty", {}]}]"#,
        r#"{"play": "kotek", "n": 4, "80": {"play": "lotek", "80": "motek"}, "9": "żółty", "242": null}"#,
        "// [generated]\nconst tree = {word: 'kotek', next: {\n  '⬛⬛🟨⬛⬛': {word: 'żółty'},\n  \
         '⬛🟩🟩🟩🟩': {word: 'lotek', next: {'⬛🟩🟩🟩🟩': {word: 'motek', next: {}},},},\n}};\n",
        r#"{"total": 8, "tree": {"kotek": {"02222": {"lotek": {"02222": "motek"}}, "00100": "żółty"}}}"#,
    ];
    for tree in forms {
        assert_eq!(games(tree, &puzzle()), TREE);
    }
}

#[test]
fn a_word_that_is_only_a_probe_in_a_nested_tree_wins_no_game_there() {
    let tree = r#"{"kotek": {"00100": {"motek": {"00100": "żółty"}},
                             "02222": {"lotek": {"02222": "motek"}}}}"#;
    assert_eq!(games(tree, &puzzle()), TREE.replace("żółty", "motek,żółty"));
}

#[test]
fn a_table_may_have_a_column_of_other_text() {
    let each = |line: &dyn Fn(usize, &str) -> String| -> String {
        TREE.lines().enumerate().map(|(row, game)| line(row, game) + "\n").collect()
    };
    let answer = |game: &str| game.rsplit(',').next().unwrap().to_owned();
    let padding = |game: &str| ",".repeat(4 - game.split(',').count());
    let forms = [
        each(&|_, game| format!("{game},solved")),
        each(&|_, game| format!("{game},palma,3")),
        each(&|_, game| format!("{game}{}\"palma, or so\"", padding(game))),
        each(&|row, game| format!("{game}{}", if row == 2 { ",the hard one" } else { "" })),
        each(&|row, game| format!("{row};game no. {row};{}", game.replace(',', ";"))),
        format!("answer,guesses\n{}", each(&|_, game| format!("{},\"{game}\"", answer(game)))),
        each(&|_, game| format!("{}: {}", answer(game), game.replace(',', " "))),
        each(&|_, game| format!("{game},{}", answer(game))),
    ];
    for tree in forms {
        assert_eq!(games(&tree, &puzzle()), TREE);
        assert!(replay(&tree, &puzzle(), Mode::Normal).unwrap().skipped_column, "{tree}");
    }
    assert!(!replay(TREE, &puzzle(), Mode::Normal).unwrap().skipped_column);
}

#[test]
fn digits_and_signs_may_be_tiles() {
    let games_of = [
        ("0123456789", ["10211", "10111", "23761"]),
        ("0123456789#:/=", ["1#1=2", "1:2=2", "1/2=2"]),
    ];
    for (alphabet, words) in games_of {
        let options =
            crate::dictionary::Options { alphabet: Some(alphabet.into()), ..Default::default() };
        let list =
            crate::dictionary::parse(serde_json::to_string(&words).unwrap().as_bytes(), &options);
        let puzzle = Puzzle::new(list.unwrap().list);
        let opening = [puzzle.guesses()[0]];
        let found = evaluate(&puzzle, &opening, &Options::default(), &Default::default()).unwrap();
        let tree = tree_of(&found.strategy, &puzzle);
        let numbered: String =
            (1..).zip(tree.lines()).map(|(n, game)| format!("{n};{game};2\n")).collect();
        assert_eq!((games(&tree, &puzzle), games(&numbered, &puzzle)), (tree.clone(), tree));
    }
}

#[test]
fn faults_of_the_other_formats_are_named_too() {
    let indented = |from, to| fault(&INDENTED.replacen(from, to, 1), Mode::Normal);
    let nested = |branches| fault(&format!("{{\"kotek\": {{\n{branches}}}}}"), Mode::Normal);
    let cases = [
        (indented("motek", "motex"), "line 3: \"motex\" is not in the dictionary"),
        (
            indented("BBYBB", "BBBYB"),
            "line 4: the tree puts \"żółty\" under kotek:...y., but it gives kotek:..y..",
        ),
        (indented("BGGGG2", "BGGGG5"), "cannot be followed from line 3"),
        (indented("żółty GGGGG2", "żółty"), "cannot be followed from line 4"),
        (nested(r#""00100": "żółty""#), "lacks 2 of the 4 answers"),
        (nested(r#""00010": "żółty""#), "line 2: the tree puts \"żółty\" under kotek:...y."),
        (nested(r#""00100": "zolty""#), "line 2: \"zolty\" is not in the dictionary"),
        (nested(r#""00000": "palma""#), "line 2 ends in \"palma\", which is not an answer"),
        (nested(r#""02222": {"lotek": {"#), "cannot be followed from line"),
        (fault(&r#"{"kotek": {"02222": "#.repeat(5000), Mode::Normal), "cannot be followed"),
        (fault(&TREE.replace("kotek", "plama"), Mode::Normal), "line 1: \"plama\" is not in the"),
        (
            fault(&TREE.replace("ek", "ko").replace(",motko", ",motko,x"), Mode::Normal),
            "line 1: \"kotko\" is not",
        ),
        (
            fault(&TREE.replace("ek", "").replace("żółty", "żół"), Mode::Normal),
            "line 1: \"kot\" is not",
        ),
    ];
    for (message, expected) in cases {
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn an_unknown_format_is_called_that() {
    let texts = [
        "kotek\nlotek\nmotek\nżółty\n",
        "Dear reader, this is no tree.\nIt is a letter.\n",
        "<tree>\n<node guess=\"kotek\">\n<node guess=\"lotek\"/>\n</node>\n</tree>\n",
        "digraph {\n kotek -> lotek [label=\"BGGGG\"];\n kotek -> żółty [label=\"BBYBB\"];\n}\n",
        r#"{"name": "haselo", "version": {"major": 1}}"#,
        "guess: kotek\nmap:\n  BGGGG:\n    guess: lotek\n",
    ];
    for text in texts {
        let found = replay(text, &puzzle(), Mode::Normal);
        assert_eq!(found.unwrap_err(), TreeError::UnknownFormat, "{text}");
    }
}
