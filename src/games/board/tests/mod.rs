mod share;
mod turns;

use super::game::chain;
use super::in_play::share_in_play;
use super::rules::CheckedRules;
use super::*;
use crate::Simd;
use crate::games::arbitrary_texts;
use crate::prob::assert_close;
use crate::testing::Random;

const LONG: &str = "45 -40\n30 -20\n20 20\n50 0\n";

fn board(text: &str) -> Board {
    Board::read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).0
}

fn game(text: &str, rules: &Rules) -> Game {
    Game::new(board(text), rules).unwrap()
}

/// Playable games with dense jumps, odd dice and every rule.
fn random_games(count: usize, most_fields: usize) -> impl Iterator<Item = Game> {
    const DICE: [&str; 7] = ["d6", "d2", "2d6", "d4-1", "d20", "3d2>1", "d3*2-1"];
    let mut random = Random::new(7);
    let game = move || {
        let last = random.within(1..=most_fields);
        let jumps = (0..last / 4).map(|_| (random.within(1..=last - 1), random.within(0..=last)));
        let jumps = jumps.filter(|(from, to)| from != to).collect();
        let board = Board { jumps, ..Board::without_jumps(last) };
        let rules = Rules {
            players: random.within(1..=4),
            die: random.pick(&DICE).parse().unwrap(),
            overshoot: random.pick(&[Overshoot::Finish, Overshoot::Stay, Overshoot::Bounce]),
            until: random.pick(&[Until::First, Until::All]),
        };
        Game::new(board, &rules).ok()
    };
    std::iter::repeat_with(game).flatten().take(count)
}

#[test]
fn the_table_matches_moving_each_pawn_by_the_rules() {
    for game in random_games(150, 70) {
        let last = game.board.last;
        let mut plain = vec![0.0; last + 1];
        plain[0] = 1.0;
        for row in game.table(0.0).unwrap().take(25) {
            row.iter().zip(&plain).for_each(|(&fast, &plain)| assert_close(fast, plain));
            let mut next = vec![0.0; last + 1];
            for (field, here) in plain[..last].iter().enumerate() {
                for &(throw, chance) in &game.play.throws {
                    next[game.play.destination(&game.board, field, throw)] += here * chance;
                }
            }
            plain = next;
        }
    }
}

#[test]
fn every_simd_level_gives_the_same_bits() {
    for mut game in random_games(30, 200) {
        let mut table = |simd| {
            game.play.simd = simd;
            game.table(0.0).unwrap().take(40).collect::<Vec<_>>()
        };
        let plain = table(Simd::SCALAR);
        assert!(Simd::available().into_iter().all(|simd| table(simd) == plain));
    }
}

#[test]
fn rounding_on_a_long_board_leaves_a_certain_length_certain() {
    let length = game("10000 0", &Rules::default()).analyse().unwrap().game;
    assert_eq!((length.within(0..=48), length.within(49..=usize::MAX)), (0.0, 1.0));
}

fn solved_mean(game: &Game) -> f64 {
    chain(&game.board, &game.play).visits().unwrap().iter().map(|(_, visits)| visits.to_f64()).sum()
}

#[test]
fn the_mean_of_the_distribution_matches_the_solved_chain() {
    for game in random_games(100, 60) {
        let analysis = game.analyse().unwrap();
        assert_close(analysis.one_player.mean(), solved_mean(&game));
        assert_close(analysis.seat_wins.iter().sum(), 1.0);
        assert_close(analysis.game.within(0..=usize::MAX), 1.0);
    }
}

#[test]
fn a_slow_board_keeps_its_precision_through_the_geometric_tail() {
    let snakes: String = (1..=16).map(|i| format!("{} -> 0\n", 7 * i)).collect();
    let rules = Rules { until: Until::All, players: 3, ..Rules::default() };
    let game = game(&format!("{snakes}200 0"), &rules);
    let (mean, analysis) = (solved_mean(&game), game.analyse().unwrap());
    assert!(mean > 1000.0);
    assert_close(analysis.one_player.mean(), mean);
    assert_close(analysis.game.mean(), 3.0 * mean);
}

#[test]
fn simulated_games_come_close_to_the_computed_ones() {
    let mut random = Random::new(3);
    for until in [Until::First, Until::All] {
        let game = game(LONG, &Rules { until, players: 3, ..Rules::default() });
        let (mut throws, mut wins) = (0, [0; 3]);
        for _ in 0..10_000 {
            let (mut pawns, mut finished) = ([0; 3], Vec::new());
            for seat in (0..3).cycle() {
                if pawns[seat] < 50 {
                    throws += 1;
                    let throw = random.within(1..=6);
                    pawns[seat] = game.play.destination(&game.board, pawns[seat], throw);
                    finished.extend((pawns[seat] == 50).then_some(seat));
                }
                if finished.len() == if until == Until::First { 1 } else { 3 } {
                    break;
                }
            }
            wins[finished[0]] += 1;
        }
        let exact = game.analyse().unwrap();
        assert!((f64::from(throws) / 1e4 / exact.game.mean() - 1.0).abs() < 0.015);
        assert!(
            (0..3).all(|seat| (f64::from(wins[seat]) / 1e4 - exact.seat_wins[seat]).abs() < 0.02)
        );
    }
}

#[test]
fn one_edit_is_the_best_of_all_playable_edits() {
    let is_quick = |game: &Game| game.analyse().is_ok_and(|it| it.one_player.mean() < 12.0);
    let mut edited = 0;
    for game in random_games(40, 10).filter(is_quick).take(8) {
        let (board, target) = (&game.board, 9..=14);
        let proposal = game.tune(target.clone(), 1, &crate::Control::default()).unwrap();
        let after = |edit: Edit| {
            let game = Game::with_play(board.edited(edit), game.play.clone()).ok()?;
            let chance = game.analyse().ok()?.game.within(target.clone());
            let (share_in_play, _) = share_in_play(&game.board, &game.play, board.last);
            let edits = vec![(edit, Standing { chance, share_in_play })];
            Some(Proposal { edits, game, ..proposal })
        };
        let pairs = (0..=board.last).flat_map(|from| (0..=board.last).map(move |to| (from, to)));
        let lasts =
            (board.least_last_field()..100).map(|to| Edit::MoveLast { was: board.last, to });
        let edits = pairs.filter_map(|(from, to)| board.redirection(from, to)).chain(lasts);
        let best = edits.filter_map(after).map(|it| it.merit()).fold(0.0, f64::max);
        for &(edit, promised) in &proposal.edits {
            assert_close(promised.chance, after(edit).unwrap().after().chance);
            edited += 1;
        }
        assert!(proposal.merit() >= best - if proposal.edits.is_empty() { 1e-3 } else { 1e-6 });
    }
    assert!(edited > 3, "{edited}");
}

#[test]
fn a_board_too_large_to_try_every_edit_is_tuned_on_a_grid() {
    let game = game("200 0", &Rules::default());
    let proposal = game.tune_within(220..=260, 1, 3e7, &crate::Control::default()).unwrap();
    assert!(proposal.after().chance > 0.5, "{proposal:?}");
    assert_close(proposal.game.analyse().unwrap().game.within(220..=260), proposal.after().chance);
}

#[test]
fn every_way_of_writing_a_board_gives_the_same_board() {
    for text in [
        "45 -> 5\r30→10\r20=>40\r50 -> 50",
        "\u{feff}# mine\r\n\r\n45,-40 // long\r\n30;–20;\r\n\"20\"\t\"+20\"\r\n;;\r\n50\u{a0}0",
        "50 0\n20 20 ladder\n21 0\n30.0, -20.0\n45,0;−40,0",
        "sep=;\nWyścig 2\n2024 spring fair\nfield;offset\n45;-40\n30;-20\n20;20\n50;0",
        "Race from 0 to 50\n45 -40\n30 -20\n20 20\n50 0",
        "```\n４５,-4.0E+01\n\"30,-20\"\n\"20,0\",20\n#TODO!\n50,0\n```",
        "From,To\n45,5\n30,10\n20,40\n50,50",
        ",note,offset,field\n0,a b,-40,45\n1,,-20,30\n2,3 up,20,20\n3,,0,50",
    ] {
        assert_eq!(board(text), board(LONG), "{text}");
    }
    for text in ["\"1,045\",\"-1,040\"\n2000,0", "1.045;-1\u{a0}040\n2 000;0"] {
        assert_eq!(board(text), board("1045 -> 5\n2000 0"), "{text}");
    }
    assert_eq!(Board::read("My game\nfield offset\n8 0").unwrap().1, ["My game"]);
}

#[test]
fn faults_name_their_line_or_fields() {
    let wall: String = (10..16).map(|field| format!("{field} -> 3\n")).collect();
    for (text, cause) in [
        ("# nothing", "no board"),
        ("5 3", "last field is not given"),
        ("5 3\r\n45 10\r\n50 0", "line 2: the jump from 45 leads to 55"),
        ("5 -6\n50 0", "line 1: the jump from 5 leads to -1"),
        ("50 0\n60 -20", "line 2: field 60 is off the board"),
        ("5 3\n\n5 4\n50 0", "line 3: field 5 is given twice, first on line 1"),
        ("l5 -4\n50 0", "line 1: cannot read"),
        ("snake 15 -4\n50 0", "line 1: cannot read"),
        ("n/a,4\n50 0", "line 1: cannot read"),
        ("5 3\n#DIV/0!,-4\n50 0", "line 2: cannot read"),
        ("5;3\n1.000;0", "line 2: cannot read"),
        ("field,offset\n1,500,0", "line 2: cannot read"),
        ("5 3 1\n50 0", "line 1: cannot read"),
        ("5 2.5\n50 0", "line 1: cannot read"),
        ("5 3\nlast 0", "line 2: cannot read"),
        ("7 skip 0\n50 0", "line 1: cannot read \"7 skip 0\"; write \"7 skip\""),
        ("5 3\n7 skip two turns\n50 0", "line 2: cannot read"),
        ("7 again 2\n50 0", "line 1: cannot read"),
        ("7 -> 3\n7 skip\n50 0", "the field that the jump leads to"),
        ("50 0\n50 skip", "given twice"),
        ("50 0\n60 again", "field 60 is off the board"),
        ("# haselo board, version 3\n50 0", "version 3"),
        ("0 3\n50 0", "line 1: field 0 is the start"),
        ("99999999999999999999 0", "line 1: fields run from 0 to a limit"),
        (&format!("{wall}2 -> 20\n30 0"), "from fields 3-9 the last"),
    ] {
        let game = Board::read(text).and_then(|(board, _)| Game::new(board, &Rules::default()));
        let error = game.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_rule_is_never_dropped() {
    for rule in [
        "5 3 back",
        "5 -3 ladder",
        "17 4 snake",
        "5 3 ←",
        "5 -> 8 again",
        "5 3 skip",
        "7 0 lose a turn",
        "7 0 finish",
        "7 skip 2 again",
        "5 -3 swamp",
        "5 skip two",
        "5 czekaj dwie kolejki",
        "5 lose a turn",
        "5 tracisz kolejkę",
        "5 go to jail",
        "5 to start",
        "5 back three",
        "skip 5",
        "Field 5: wait",
        "snake 17 to 4",
        "ladder from 3 to 15",
        "from 17 to 4",
        "snakes: 17-4, 28-9",
        "snakes = {17: 4}",
        "snakes = {17: 4, 28: 9}\nladders = {3: 15, 8: 22}",
        "jumps [(17, 4)]",
        "swamp 17->4 ouch",
    ] {
        for (text, line) in [(format!("{rule}\n30 0"), 1), (format!("2 1\n{rule}\n30 0"), 2)] {
            let error = Board::read(&text).expect_err(&text).to_string();
            assert!(error.starts_with(&format!("line {line}: ")), "{text}: {error}");
            assert!(error.ends_with("a remark goes after #"), "{text}: {error}");
        }
    }
    for columns in ["note\n7,0,wait", "note\n7,3,go back", "action\n7,0,sit one out", "skip\n7,0,2"]
    {
        let error = Board::read(&format!("field,offset,{columns}\n30,0")).unwrap_err().to_string();
        assert!(error.starts_with("line 2: the words"), "{columns}: {error}");
    }
}

#[test]
fn titles_stay_titles_and_words_that_fit_their_line_are_let_be() {
    for title in [
        "Snakes and Ladders",
        "Snakes and Ladders 1-50",
        "Węże i drabiny, klasa 3",
        "Back to school 2024",
        "Never again",
        "3 little pigs",
        "50 fields of fun",
        "Race for 2 to 6 players",
        "From 0 to 50",
        "Race [2-4 players]",
        "=== Level 2 ===",
        "Class 3b: roll and move",
    ] {
        assert_eq!(
            Board::read(&format!("{title}\n{LONG}")),
            Ok((board(LONG), vec![title.to_owned()]))
        );
    }
    let plain = board("5 -3\n6 4\n7 skip 2\n30 0");
    for text in [
        "5 -3 back\n6 -> 10 (Ladder!)\n7 skip 2 turns\n30 0 meta",
        "field,offset,type,note\n5,-3,snake,the swamp\n6,4,drabina,up the tree\n7,skip 2,,a well\n30,0",
    ] {
        assert_eq!(board(text), plain, "{text}");
    }
}

#[test]
fn a_board_that_takes_for_ever_is_refused() {
    let snakes: String = (1..200).map(|i| format!("{} -> 0\n", 2 * i)).collect();
    let game = game(&format!("{snakes}400 0"), &Rules::default());
    assert_eq!(game.analyse().unwrap_err(), BoardError::TooLong);
}

#[test]
fn arbitrary_text_gives_a_board_or_an_error() {
    let pieces = [
        "9 0\n",
        "3 2\n",
        "5",
        "-",
        "0",
        " ",
        ",",
        ";",
        "->",
        "\n",
        "#",
        "to,from\n",
        "ż",
        "4 skip",
        "6 again\n",
    ];
    let play = CheckedRules::new(&Rules::default()).unwrap();
    let mut accepted = 0;
    for (read, _) in arbitrary_texts(&pieces, 30_000).filter_map(|text| Board::read(&text).ok()) {
        assert_eq!(board(&read.to_string()), read);
        if read.last < 100
            && let Ok(game) = Game::with_play(read, play.clone())
        {
            assert!(game.analyse().unwrap().one_player.mean() > 0.999);
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn lost_turns_and_extra_throws_are_read_in_any_form_and_written_back() {
    let plain = board("3 4\n7 skip\n8 skip 2\n9 again\n20 0");
    for text in [
        "7 Czekaj\n8;czekaj;2\n9 -> PONOWNIE\n3 -> 7\n20 0",
        "field,offset\n3,4\n7,skip\n8,skip 2\n9,again\n20,0",
        "to;note;from\n7;;3\nskip 1;well;7\nskip 2;;8\nagain;;9\n20;;20",
        &format!("{plain:#}"),
    ] {
        assert_eq!(board(text), plain, "{text}");
    }
    assert_eq!(
        plain.to_string(),
        "# haselo board, version 2\n3 4\n7 skip\n8 skip 2\n9 again\n20 0\n"
    );
}

#[test]
fn pairs_may_be_from_and_to() {
    let read = |text| Board::read_as(text, Pairs::FromTo).unwrap().board;
    let expected = board("62 -> 5\n33 -> 0\n2 -> 37\n100 0");
    for text in [
        "62 5\n33 0\n2 37\n100 0",
        "62 -57\n33 0\n2 +35\n100 100",
        "from,to\n62,5\n33,0\n2,37\n100,0",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    let lookalike = |text| Board::read_as(text, Pairs::Offset).unwrap().from_to_lookalike;
    assert_eq!(lookalike("62 5\n2 37\n100 0"), Some((62, 5)));
    for text in [LONG, "62 +5\n2 37\n100 0", "62 -> 5\n2 -> 37\n100 0", "5 3\n50 0"] {
        assert_eq!(lookalike(text), None, "{text}");
    }
}
