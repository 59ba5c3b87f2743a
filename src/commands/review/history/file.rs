//! From a player's file to games: one on each line, as plain words or as the row of a table.

use super::PastGame;
use super::wording as say;
use crate::commands::{Context, Result, ensure};
use crate::input::{self, Row, lines};
use crate::words::Puzzle;

/// What a column of a table holds.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Date,
    Guesses,
    Answer,
}

const HEADINGS: [(Role, &str); 3] = [
    (Role::Date, "date day data dzień dzien"),
    (
        Role::Guesses,
        "guesses guess words word played game próby proby próba proba słowa slowa słowo slowo gra",
    ),
    (Role::Answer, "answer secret solution hasło haslo rozwiązanie odpowiedź"),
];

/// Refuses only a line that is no game in its form. Its words are checked when it is reviewed.
pub fn games(text: &str, puzzle: &Puzzle) -> Result<Vec<PastGame>> {
    let rows = |delimiter| input::uncommented_rows(text, delimiter, |_, it| lines::uncommented(it));
    // Games differ in length, so the first line says more about the delimiter than their counts do.
    let delimiter_of = |line: &str| {
        let is_used = |&sign: &char| line.contains(sign) && !puzzle.is_sign(sign);
        ['\t', ';', '|', ','].into_iter().find(is_used).unwrap_or(';')
    };
    let heads_a_table = |line: &Row| {
        let row = input::rows(line.text, delimiter_of(line.text)).next();
        row.is_some_and(|row| row.cells.len() > 1 && is_heading(&row, puzzle))
    };
    let is_guess = |word: &str| puzzle.find_word(word).is_some_and(|it| puzzle.is_guess(it));
    // Titles may stand above a header. A line with two words of the game is none.
    let is_title = |line: &Row| {
        line.text.split([' ', ',', ';', '\t', '|']).filter(|word| is_guess(word)).count() < 2
    };
    let first = rows(' ').find(|line| heads_a_table(line) || !is_title(line)).filter(heads_a_table);
    let first = first.or_else(|| rows(' ').next()).unwrap_or_default();
    let mut rows = rows(delimiter_of(first.text)).skip_while(|it| it.line < first.line).peekable();
    let heading = rows.next_if(|row| is_heading(row, puzzle)).filter(|row| row.cells.len() > 1);
    let roles = heading.map(|row| Vec::from_iter(row.cells.iter().map(|cell| role(cell))));
    let game = |row: Row| {
        let game = match &roles {
            Some(roles) => by_roles(&row, roles, puzzle),
            None => by_shape(&row, puzzle),
        };
        let game = game.during(|| say::on_line(row.line))?;
        Ok(PastGame { line: Some(row.line), ..game })
    };
    rows.map(game).collect()
}

/// Numbered columns such as `guess 1` hold a word each.
fn role(name: &str) -> Option<Role> {
    let name = name.trim_end_matches(|it: char| !it.is_alphabetic()).to_lowercase();
    HEADINGS.iter().find(|(_, names)| names.split(' ').any(|it| it == name)).map(|it| it.0)
}

/// Several of the names are words too, and `słowa hasło` is a game.
fn is_heading(row: &Row, puzzle: &Puzzle) -> bool {
    let names = match &row.cells[..] {
        [line] => line.split_whitespace().collect(),
        cells => Vec::from_iter(cells.iter().map(|cell| &cell[..]).filter(|it| !it.is_empty())),
    };
    let is_word = |name: &&str| puzzle.find_word(name).is_some() || is_date(name, puzzle);
    let are_all_names = names.iter().all(|name| role(name).is_some());
    names.iter().any(|name| role(name) == Some(Role::Guesses))
        && match row.cells.len() {
            1 => are_all_names && !names.iter().all(is_word),
            _ => are_all_names || !names.iter().all(is_word),
        }
}

fn by_roles(row: &Row, roles: &[Option<Role>], puzzle: &Puzzle) -> Result<PastGame> {
    ensure(row.cells.iter().skip(roles.len()).all(|cell| cell.is_empty()), say::too_many_cells())?;
    let cells = |role| {
        let cells = row.cells.iter().zip(roles).filter(move |it| *it.1 == Some(role));
        cells.map(|it| &it.0[..]).filter(|cell| !cell.is_empty())
    };
    Ok(PastGame {
        date: cells(Role::Date).next().map(str::to_owned),
        played: cells(Role::Guesses).flat_map(|cell| words(cell, puzzle)).collect(),
        secret: cells(Role::Answer).next().map(str::to_owned),
        ..PastGame::default()
    })
}

/// The answer stands after `=`, in brackets, or alone in the cell after that of the guesses.
fn by_shape(row: &Row, puzzle: &Puzzle) -> Result<PastGame> {
    let mut cells = Vec::from_iter(row.cells.iter().map(|cell| words(cell, puzzle)));
    let has_date = cells[0].first().is_some_and(|first| is_date(first, puzzle));
    let date = has_date.then(|| cells[0].remove(0).trim_end_matches(':').to_owned());
    cells.retain(|cell| !cell.is_empty());
    let is_apart =
        matches!(&cells[..], [guesses, answer] if guesses.len() > 1 && answer.len() == 1);
    let mut played = cells.concat();
    let mark = played.iter().position(|word| ["=", "->", "→"].contains(&&word[..]));
    let is_in_brackets =
        played.last().is_some_and(|it| it.starts_with('(') && !puzzle.is_sign('('));
    let secret = match mark {
        Some(at) if at + 2 != played.len() => return Err(say::not_one_answer().into()),
        Some(at) => played.split_off(at).pop(),
        None if is_in_brackets => played.pop().map(|it| it.replace(['(', ')'], "")),
        None => played.pop_if(|_| is_apart),
    };
    Ok(PastGame { date, played, secret, ..PastGame::default() })
}

fn words(cell: &str, puzzle: &Puzzle) -> Vec<String> {
    let cell = if puzzle.is_sign('=') { cell.to_owned() } else { cell.replace('=', " = ") };
    let is_gap = |sign: char| sign.is_whitespace() || sign == ',' && !puzzle.is_sign(sign);
    cell.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_date(text: &str, puzzle: &Puzzle) -> bool {
    let is_digits = text.chars().all(|it| it.is_ascii_digit() || "-./:".contains(it));
    is_digits && text.starts_with(|it: char| it.is_ascii_digit()) && !puzzle.is_tiles(text)
}
