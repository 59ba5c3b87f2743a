//! What `board` says.

use std::path::Path;

use super::{Clock, MAX_TABLE_CELLS, Minutes};
use crate::games::board::{Board, Edit, Effect, Overshoot, Rules, Until};
use crate::text::{Noun, Text, as_given, listed, quoted};

const JUMP: Noun = Noun::new(["jump", "jumps"], ["skok", "skoki", "skoków"]);
const PLAYER: Noun = Noun::new(["player", "players"], ["gracz", "graczy", "graczy"]);
const LINE: Noun = Noun::new(["line", "lines"], ["wiersz", "wiersze", "wierszy"]);
pub const THROW: Noun = Noun::new(["throws", "throws"], ["rzut", "rzuty", "rzutów"]);
/// A notice names no more lines or fields than this.
const MOST_LINES: usize = 8;

names! {
    mean_minutes: "mean length", "średni czas gry";
    median_minutes: "half are over by", "połowa gier trwa najwyżej";
    p90_minutes: "nine in ten are over by", "9 na 10 gier trwa najwyżej";
    one_player_throws: "one player's mean", "średnio na jednego gracza";
    rule_of_thumb_throws: "rule of thumb", "szacunek na oko";
    fewest_throws: "quickest way", "najkrótsza droga";
    lost_probability: "lost of a player's probability", "utracone prawdopodobieństwo gracza";
    exact_mean_minutes: "true mean length", "prawdziwy średni czas gry";
    exact_one_player_throws: "true mean of one player", "prawdziwa średnia gracza";
    tuned_mean_minutes: "mean length", "średni czas gry";
    step: "step", "krok";
    edit: "edit", "zmiana";
    target_probability: "chance after it", "szansa po niej";
    share_in_play: "board in play", "plansza w grze";
    tuned_share_in_play: "board in play", "plansza w grze";
    throws: "throws", "rzuty";
    minutes: "minutes", "minuty";
    probability: "probability", "szansa";
    at_most: "at most", "najwyżej tyle";
    throw: "throw", "rzut";
}

phrases! {
    lengths_are_estimates: "the chances of the game's lengths, and the figures from them, are estimates; the means and the seats' chances are exact",
        "szanse poszczególnych czasów gry i wyliczone z nich liczby to szacunki; średnie i szanse graczy są dokładne";
    chance_axis: "chance", "szansa";
    minutes_unit: "min", "min";
    mean_throws_unit: "throws", "rzutu";
    rule_of_thumb_unit: "throws (last field / mean throw)", "rzutu (meta / średni rzut)";
    estimate_mark: "(estimate)", "(szacunek)";
    estimates: "With its lost turns and extra throws, this game is too large to count the chance of every length. The marked figures, and the chart and list of lengths, are estimates in which every turn takes the mean number of throws. The means and the seats' chances are exact.",
        "Z traconymi kolejkami i dodatkowymi rzutami ta gra jest za duża, by policzyć szansę każdego czasu. Oznaczone liczby oraz wykres i lista czasów to szacunki, w których każda kolejka ma średnią liczbę rzutów. Średnie i szanse graczy są dokładne.";
    cutoff: "Cutoff", "Odcięcie";
    about_cutoff: "The two means above leave out what the cutoff dropped, and are not renormalised. The other figures are exact.",
        "Obie średnie powyżej pomijają to, co odcięto, i nie są ponownie normowane. Pozostałe liczby są dokładne.";
    who_finishes_first: "Who finishes first", "Kto pierwszy na mecie";
    seat_axis: "seat", "gracz";
    length_of_game: "Length of the game", "Czas gry";
    minutes_axis: "minutes", "minuty";
    target: "target", "cel";
    the_board: "The board", "Plansza";
    marks: "−1: a lost turn. +1: an extra throw.", "−1: stracona kolejka. +1: dodatkowy rzut.";
    proposed_edits: "Proposed edits", "Proponowane zmiany";
    no_edit: "No edit was found that raises the chance of the target and keeps the fields in play.",
        "Nie znaleziono zmiany, która zwiększa szansę na docelowy czas i zostawia pola w grze.";
    about_share_in_play: "Board in play: the share of your fields that some pawn walks over or lands on in a game, on average.",
        "Plansza w grze: jaką część twoich pól średnio przechodzi w jednej grze choć jeden pionek.";
    after_edits: "After the edits", "Po zmianach";
    every_length: "Every length", "Wszystkie czasy gry";
    where_a_pawn_stands: "Where a pawn stands after each throw", "Gdzie stoi pionek po każdym rzucie";
    about_table: "A column for each field. The last is the chance to finish with that very throw.",
        "Każde pole ma swoją kolumnę. W ostatniej jest szansa dojścia do mety właśnie tym rzutem.";
}

pub fn title(name: Option<&str>) -> Text {
    name.map_or_else(|| text!("Board", "Plansza"), |name| text!("Board {name}", "Plansza {name}"))
}

pub fn cannot_read(path: &Path) -> Text {
    let path = path.display();
    text!("cannot read the board {path}", "nie można odczytać planszy {path}")
}

pub fn setting(board: &Board, rules: &Rules, seconds: f64) -> Text {
    let overshoot = match rules.overshoot {
        Overshoot::Finish => text!("finishes", "też się liczy"),
        Overshoot::Stay => text!("is wasted", "przepada"),
        Overshoot::Bounce => text!("bounces back", "cofa pionek o nadwyżkę"),
    };
    let until = match rules.until {
        Until::First => text!("the first finishes", "pierwszy dojdzie do mety"),
        Until::All => text!("all have finished", "wszyscy dojdą do mety"),
    };
    let (last, die) = (board.last_field(), &rules.die);
    let setting = text!(
        "Fields 0 to {last} with {jumps}; a throw past the end {overshoot}.\n{players}, {die}, {seconds} s a throw, until {until}.",
        "Pola od 0 do {last}, {jumps}; rzut za metę {overshoot}.\n{players}, {die}, {seconds} s na rzut, aż {until}.";
        overshoot, until, jumps = JUMP.counted(board.jumps().len()),
        players = PLAYER.counted(rules.players), seconds = as_given(seconds)
    );
    let (again, skip): (Vec<_>, Vec<_>) = board.effects().partition(|it| it.1 == Effect::Again);
    let mut lines = vec![setting];
    if !skip.is_empty() {
        lines.push(text!(
            "A turn is lost, which takes no time, on: {fields}.",
            "Pola, na których traci się kolejkę (nie zajmuje to czasu): {fields}."; fields = fields(&skip)
        ));
    }
    if !again.is_empty() {
        lines.push(text!("An extra throw is earned on: {fields}.", "Pola z dodatkowym rzutem: {fields}."; fields = fields(&again)));
    }
    Text::join(lines, "\n")
}

fn fields(effects: &[(usize, Effect)]) -> Text {
    first_few(effects.iter().map(|(field, effect)| match effect {
        Effect::Skip(turns @ 2..) => format!("{field} (×{turns})"),
        Effect::Skip(_) | Effect::Again => field.to_string(),
    }))
}

fn first_few(items: impl ExactSizeIterator<Item = String>) -> Text {
    let more = items.len().saturating_sub(MOST_LINES);
    let list = listed(items.take(MOST_LINES));
    if more == 0 { list } else { text!("{list} and {more} more", "{list} i jeszcze {more}"; list) }
}

fn span(Minutes { from, to }: Minutes) -> Text {
    text!("{from} to {to} min", "od {from} do {to} min"; from = as_given(from), to = as_given(to))
}

pub fn chance_within(target: Minutes) -> Text {
    text!("Chance of {span}", "Szansa na grę {span}"; span = span(target))
}

pub fn chance_under(minutes: f64) -> Text {
    text!("Chance of under {minutes} min", "Szansa na grę poniżej {minutes} min"; minutes = as_given(minutes))
}

pub fn chance_over(minutes: f64) -> Text {
    text!("Chance of over {minutes} min", "Szansa na grę powyżej {minutes} min"; minutes = as_given(minutes))
}

pub fn edit_in_words(edit: Edit) -> Text {
    match edit {
        Edit::Add { from, to } => text!("add the jump {from} -> {to}", "dodaj skok {from} -> {to}"),
        Edit::Change { from, was, to } => text!(
            "change {from} -> {was} to {from} -> {to}",
            "zmień {from} -> {was} na {from} -> {to}"
        ),
        Edit::Remove { from, was } => {
            text!("remove the jump {from} -> {was}", "usuń skok {from} -> {was}")
        }
        Edit::MoveLast { was, to } => {
            text!("move the last field from {was} to {to}", "przenieś metę z pola {was} na {to}")
        }
    }
}

pub fn titles_skipped(titles: &[String]) -> Text {
    text!(
        "skipped {lines} above the board as a title: {first}",
        "pominięto {lines} nad planszą jako tytuł: {first}";
        lines = LINE.counted(titles.len()), first = quoted(&titles[0])
    )
}

/// For the first of the bare pairs.
pub fn from_to_lookalike(field: usize, number: usize) -> Text {
    let to = field + number;
    text!(
        "the pairs are read as a field and its offset, so \"{field} {number}\" leads to {to}, but they look like a field and where it leads; give --pairs from-to if they are, or --pairs offset if not",
        "pary odczytano jako pole i przesunięcie, więc „{field} {number}” prowadzi na {to}, ale wyglądają one na pole i cel skoku; jeśli tak jest, podaj --pairs from-to, a jeśli nie, --pairs offset"
    )
}

pub fn empty_target(clock: Clock) -> Text {
    text!(
        "no whole number of throws of {seconds} s takes {span}; widen --target",
        "żadna całkowita liczba rzutów po {seconds} s nie trwa {span}; poszerz --target";
        seconds = as_given(clock.seconds), span = span(clock.target)
    )
}

pub fn table_too_large(throws: usize, fields: usize) -> Text {
    text!(
        "a table of {throws} throws by {fields} fields passes the limit of {MAX_TABLE_CELLS} cells; leave out --table",
        "tabela rzutów i pól ({throws} na {fields}) przekracza limit {MAX_TABLE_CELLS} komórek; pomiń --table"
    )
}

pub fn ignored_words(lines: &[(usize, String)]) -> Text {
    let numbers = |lines: &[(usize, String)]| first_few(lines.iter().map(|it| it.0.to_string()));
    let place = match lines {
        [(line, _)] => text!("line {line}", "wierszu {line}"),
        [earlier @ .., (last, _)] if lines.len() <= MOST_LINES => {
            text!("lines {earlier} and {last}", "wierszach {earlier} i {last}"; earlier = numbers(earlier))
        }
        _ => text!("lines {all}", "wierszach {all}"; all = numbers(lines)),
    };
    text!(
        "the words on {place} are ignored ({first}); write \"7 skip\" for a lost turn and \"9 again\" for an extra throw, or start a comment with #",
        "słowa w {place} są pomijane ({first}); straconą kolejkę zapisz jako „7 czekaj”, dodatkowy rzut jako „9 ponownie”, a komentarz zacznij od #";
        place, first = quoted(lines.first().map_or("", |it| &it.1))
    )
}
