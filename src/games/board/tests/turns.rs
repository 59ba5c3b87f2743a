//! Races with lost turns and extra throws, against following all the pawns at once.

use std::collections::BTreeMap;

use super::{LONG, board, game, random_games};
use crate::Control;
use crate::games::board::turns::{Race, first_throws};
use crate::games::board::{BoardError, Effect, Game, Rules, Until};
use crate::prob::assert_close;
use crate::testing::Random;

/// Each pawn's field and the turns that it still has to sit out, and the seat that throws.
/// There is room for three pawns, as a list on the heap would slow the test down.
type PawnsAndSeat = ([(usize, usize); 3], usize);

/// The chance that the race ends with each throw from the first, and each seat's chance to win.
fn follow_every_pawn(game: &Game) -> (Vec<f64>, Vec<f64>) {
    let (board, play) = (&game.board, &game.play);
    let mut tables = BTreeMap::from([(PawnsAndSeat::default(), 1.0)]);
    let (mut lengths, mut wins) = (Vec::new(), vec![0.0; play.players]);
    while tables.values().sum::<f64>() > 1e-17 {
        let mut ended = 0.0;
        for ((pawns, seat), here) in std::mem::take(&mut tables) {
            for &(throw, chance) in &play.throws {
                let (mut pawns, from) = (pawns, pawns[seat].0);
                let to = play.destination(board, from, throw);
                if to == board.last {
                    ended += here * chance;
                    wins[seat] += here * chance;
                    continue;
                }
                let has_moved = throw > 0 && play.landing(board.last, from + throw).is_some();
                let effect = board.effects.get(&to).filter(|_| has_moved);
                pawns[seat] = (to, if let Some(&Effect::Skip(turns)) = effect { turns } else { 0 });
                let mut next = seat;
                if effect != Some(&Effect::Again) {
                    next = (next + 1) % play.players;
                    while pawns[next].1 > 0 {
                        pawns[next].1 -= 1;
                        next = (next + 1) % play.players;
                    }
                }
                *tables.entry((pawns, next)).or_default() += here * chance;
            }
        }
        lengths.push(ended);
    }
    (lengths, wins)
}

fn games_with_effects(count: usize) -> impl Iterator<Item = Game> {
    let mut random = Random::new(21);
    let is_quick = |game: &Game| game.analyse().is_ok_and(|it| it.one_player.mean() < 15.0);
    random_games(4 * count, 9).filter(is_quick).take(count).map(move |mut game| {
        (game.play.players, game.play.until) = (random.within(2..=3), Until::First);
        for _ in 0..3 {
            let field = random.within(0..=game.board.last - 1);
            let effect =
                random.pick(&[Effect::Skip(1), Effect::Skip(2), Effect::Again, Effect::Again]);
            if !game.board.jumps.contains_key(&field) {
                game.board.effects.insert(field, effect);
            }
        }
        game
    })
}

#[test]
fn races_match_following_every_pawn_at_once() {
    for game in games_with_effects(60) {
        let (analysis, (lengths, wins)) = (game.analyse().unwrap(), follow_every_pawn(&game));
        assert!(!analysis.game_is_estimated);
        let (early, _) = first_throws(&game.board, &game.play, 9, u64::MAX).unwrap();
        assert_close(early.within(4..=9), lengths.iter().take(9).skip(3).sum());
        let lengths = || (1..).zip(lengths.iter().copied());
        lengths().for_each(|(throws, p)| assert_close(analysis.game.within(throws..=throws), p));
        assert_close(analysis.mean_throws, lengths().map(|(throws, p)| throws as f64 * p).sum());
        analysis.seat_wins.iter().zip(wins).for_each(|(&fast, plain)| assert_close(fast, plain));
    }
}

#[test]
fn until_all_have_finished_only_the_seats_feel_the_effects() {
    let all = Rules { until: Until::All, ..Rules::default() };
    let text = format!("7 skip 3\n9 again\n{LONG}");
    let analyse = |text: &str, rules: &Rules| game(text, rules).analyse().unwrap();
    let (with, without) = (analyse(&text, &all), analyse(LONG, &all));
    assert_eq!((with.mean_throws, with.game_is_estimated), (without.mean_throws, false));
    assert_eq!(with.seat_wins, analyse(&text, &Rules::default()).seat_wins);
    assert_ne!(with.seat_wins, without.seat_wins);
}

#[test]
fn an_estimate_is_marked_and_keeps_the_exact_mean_and_seats() {
    let effects: String =
        (1..30).map(|i| format!("{} skip\n{} again\n", 10 * i, 10 * i + 3)).collect();
    let game = game(&format!("{effects}155 -> 41\n300 0"), &Rules::default());
    let (exact, estimate) =
        (game.analyse().unwrap(), game.analyse_within(0.0, 0, &Control::default()).unwrap());
    assert!(estimate.game_is_estimated && !exact.game_is_estimated);
    assert_eq!((estimate.mean_throws, &estimate.seat_wins), (exact.mean_throws, &exact.seat_wins));
    assert_close(exact.game.mean(), exact.mean_throws);
    assert_close(estimate.game.within(0..=usize::MAX), 1.0);
    for share in [0.5, 0.9] {
        let ratio = estimate.game.quantile(share) as f64 / exact.game.quantile(share) as f64;
        assert!((ratio - 1.0).abs() < 0.03, "{ratio}");
    }
}

#[test]
fn tuning_keeps_the_effects_and_counts_them() {
    let game = game("4 skip\n9 again\n14 skip 2\n12 -> 3\n16 0", &Rules::default());
    let proposal = game.tune(30..=40, 1, &Control::default()).unwrap();
    let tuned = proposal.game.board();
    assert!(!proposal.edits.is_empty() && tuned.effects == game.board.effects);
    assert_eq!(&board(&tuned.to_string()), tuned);
    assert_close(proposal.after().chance, proposal.game.analyse().unwrap().game.within(30..=40));
}

/// Only a row of sixes leads to the end, and each costs so many turns.
fn row_of_sixes(sixes: usize, turns: usize) -> String {
    let rule = |field| match field % 6 {
        0 => format!("{field} skip {turns}\n"),
        _ => format!("{field} -> 0\n"),
    };
    format!("{}{} 0", String::from_iter((1..6 * sixes).map(rule)), 6 * sixes)
}

#[test]
fn a_race_that_has_settled_matches_following_it_to_its_end() {
    for text in [row_of_sixes(3, 4), row_of_sixes(3, 9).replace("6 skip 9", "6 again")] {
        let game = game(&text, &Rules { players: 3, ..Rules::default() });
        let race = |check_every| Race::new(&game, check_every, &Control::default());
        let (fast, plain) = (race(50).unwrap(), race(1 << 30).unwrap());
        assert_close(fast.mean_throws, plain.mean_throws);
        fast.seat_wins.iter().zip(&plain.seat_wins).for_each(|(&a, &b)| assert_close(a, b));
        let (fast, plain) = (fast.estimated_throws(), plain.estimated_throws());
        assert!((fast.mean() / plain.mean() - 1.0).abs() < 1e-3);
        assert!([0.5, 0.99].iter().all(|&it| fast.quantile(it).abs_diff(plain.quantile(it)) <= 1));
    }
}

#[test]
fn a_race_of_millions_of_rounds_has_its_answer() {
    let analysis = game(&row_of_sixes(6, 100), &Rules::default()).analyse().unwrap();
    // A row of six sixes takes 6 + 36 + ... + 6^6 throws, whoever makes them.
    assert!((analysis.one_player.mean() - 55_986.0).abs() < 1e-3);
    assert!((analysis.mean_throws / 55_986.0 - 1.0).abs() < 0.01, "{}", analysis.mean_throws);
    assert_close(analysis.seat_wins.iter().sum(), 1.0);
}

#[test]
fn a_race_that_never_settles_is_refused_for_its_rounds() {
    // Every move costs a turn, so pawns throw in odd rounds only.
    let game = game(&format!("0 skip\n{}", row_of_sixes(6, 1)), &Rules::default());
    assert!(matches!(game.analyse(), Err(BoardError::TooManyRounds(_))));
}
