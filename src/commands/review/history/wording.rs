//! What is said about many games.

use super::{BetterOpener, History, HistoryRow, Mistake, Phase, PhaseCost};
use crate::text::{GAME, Text, decimal, out_of};

/// Less than this shows as 0.00.
const NOTHING: f64 = 0.005;

phrases! {
    title: "Your games, reviewed", "Ocena twoich gier";
    dearest_mistakes: "The dearest mistakes", "Najkosztowniejsze błędy";
    game_by_game: "Game by game", "Gra po grze";
    game_axis: "game", "gra";
    guesses_axis: "guesses", "próby";
    own_play: "you", "ty";
    best_play: "best play, with the same luck", "bezbłędna gra przy tym samym szczęściu";
    no_games: "there is no game to review; write the words of each game on a line",
        "nie ma gier do oceny; wpisz słowa każdej gry w osobnym wierszu";
    not_one_answer: "a lost game needs its one answer; write it last, as in: morze kulka = kotek",
        "przegrana gra musi mieć jedno hasło; wpisz je na końcu, np. morze kulka = kotek";
    too_many_cells: "the row has more cells than the heading; part the words of a game by spaces",
        "wiersz ma więcej komórek niż nagłówek; słowa jednej gry rozdziel spacjami";
}

names! {
    date: "date", "data";
    won: "won", "wygrana";
}

pub fn summary(history: &History) -> Vec<Text> {
    let (won, count) = (history.games_won, history.rows.len());
    let means = text!(
        "You take {mean} guesses a game. With the same luck, best play would have taken {best}.",
        "Potrzebujesz średnio {mean} próby na grę. Przy tym samym szczęściu bezbłędna gra dałaby {best}.";
        mean = decimal(history.mean_guesses, 2), best = decimal(history.best_play_mean, 2)
    );
    let wins = match won < count {
        true => text!(
            "You won {won} {of}; a lost game counts as one guess more.",
            "Wygrane: {won} {of}; przegraną liczy się jako o jedną próbę dłuższą."; of = out_of(count)
        ),
        false => text!("You won {won} {of}.", "Wygrane: {won} {of}."; of = out_of(count)),
    };
    let opener = match &history.better_opener {
        Some(opener) if opener.saves >= NOTHING => better_opener(opener),
        _ => text!(
            "Another opener would save you nothing.",
            "Zmiana pierwszego słowa nic ci nie da."
        ),
    };
    vec![Text::join([means, wins], " "), costs(&history.costs), opener]
}

fn costs(costs: &[PhaseCost]) -> Text {
    let name = |cost: &PhaseCost| match cost.phase {
        Phase::Opener => text!("the opener", "pierwsze słowo"),
        Phase::SecondGuess => text!("the second guess", "druga próba"),
        Phase::Endgame => text!("the endgame", "końcówka"),
        Phase::WastedGuesses => text!(
            "guesses that could not win and told little",
            "słowa, które nie mogły wygrać i mało wyjaśniały"
        ),
    };
    let [dearest, others @ ..] = costs else { return Text::default() };
    if dearest.guesses < NOTHING {
        return text!("Your choices cost you nothing.", "Na wyborze słów nic nie tracisz.");
    }
    let most = text!(
        "What costs you most: {phase}, at {cost} guesses a game.",
        "Największa strata to {phase}: {cost} próby na grę.";
        phase = name(dearest), cost = decimal(dearest.guesses, 2)
    );
    let entry = |it| text!("{phase} ({cost})", "{phase} ({cost})"; phase = name(it), cost = decimal(it.guesses, 2));
    let others = Text::join(others.iter().filter(|it| it.guesses >= NOTHING).map(entry), ", ");
    match others.is_empty() {
        true => most,
        false => text!("{most} Then: {others}.", "{most} Dalej: {others}."; most, others),
    }
}

fn better_opener(&BetterOpener { word, usual, saves }: &BetterOpener) -> Text {
    text!(
        "You open most often with {usual}. Always opening with {word} would save {saves} guesses in 100 games.",
        "Najczęściej zaczynasz od słowa {usual}. Zaczynając zawsze od {word}, oszczędzisz {saves} próby na 100 gier.";
        saves = decimal(100.0 * saves, 1)
    )
}

pub fn mistake(mistake: &Mistake, row: &HistoryRow) -> Text {
    let (&Mistake { guess, word, best_word, .. }, answer) = (mistake, row.answer);
    text!(
        "{game} ({answer}), guess {guess}: {word} cost {cost} guesses more than {best_word}.",
        "{game} ({answer}), {guess}. próba: {word} kosztuje o {cost} próby więcej niż {best_word}.";
        game = row.date.as_ref().map_or(in_game(mistake.game).capitalized(), Text::verbatim),
        cost = decimal(mistake.inaccuracy, 2)
    )
}

/// The chart's title.
pub fn trend(window: usize) -> Text {
    match window {
        1 => text!("Guesses, game by game", "Liczba prób w kolejnych grach"),
        _ => text!(
            "Mean guesses over the last {window} games", "Średnia liczba prób {of} ostatnich gier";
            of = out_of(window)
        ),
    }
}

pub fn on_line(line: usize) -> Text {
    text!("line {line}", "wiersz {line}")
}

pub fn in_game(number: usize) -> Text {
    text!("game {number}", "gra {number}")
}

pub fn fewer_games(reviewed: usize, all: usize) -> Text {
    text!(
        "stopped after {games} {of}", "przerwano po {games} {of}";
        games = GAME.declined(["grze", "grach", "grach"]).counted(reviewed), of = out_of(all)
    )
}
