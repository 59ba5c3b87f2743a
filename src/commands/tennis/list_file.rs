//! Reading a CSV of matches as people type it and spreadsheets save it.

use unicode_normalization::UnicodeNormalization;

use super::wording as say;
use super::{FINAL_SETS, FormatAndScore, SERVERS};
use crate::commands::values::{named, real, share};
use crate::commands::{Context, Notices, Result, ensure};
use crate::games::{DASHES, excerpt};
use crate::input::{self, DELIMITERS, Row};
use crate::text::Text;

/// Text with no header in this many lines is no list of matches.
const MAX_TITLE_LINES: usize = 100;
const YES: [&str; 7] = ["yes", "y", "true", "1", "x", "tak", "prawda"];
const NO: [&str; 6] = ["no", "n", "false", "0", "nie", "fałsz"];

/// The columns that have a meaning, by the names of their options.
const OPTIONS: [&str; 15] = [
    "a",
    "b",
    "sets",
    "games",
    "points",
    "server",
    "best-of",
    "final-set",
    "no-ad",
    "set-games",
    "tiebreak-at",
    "final-tiebreak-at",
    "tiebreak-points",
    "tiebreak-sudden-death",
    "match-tiebreak-points",
];

/// One line of the list.
pub struct Fixture {
    pub line: usize,
    /// A cell for each column, as it was written.
    pub cells: Vec<String>,
    pub serve: [f64; 2],
    pub setting: FormatAndScore,
}

/// Gives the names of the columns, and the matches. What a line leaves out is as in `usual`.
pub fn read(
    text: &str,
    usual: &FormatAndScore,
    notices: &dyn Notices,
) -> Result<(Vec<String>, Vec<Fixture>)> {
    let header = |delimiter| {
        let is_header = |row: &Row| {
            let has = |option| row.cells.iter().any(|name| option_named(name) == Some(option));
            has("a") && has("b")
        };
        Some((input::rows(text, delimiter).take(MAX_TITLE_LINES).find(is_header)?, delimiter))
    };
    let (header, delimiter) = DELIMITERS.into_iter().find_map(header).ok_or_else(say::no_header)?;
    let mut above = input::rows(&text[..header.start], delimiter);
    if let Some(title) = above.find(|row| row.text.contains(char::is_alphanumeric)) {
        notices.tell(&say::title_skipped(&excerpt(title.text.trim())));
    }
    let names = filled_cells(&header);
    let fields: Vec<Option<&str>> = names.iter().map(|name| option_named(name)).collect();
    let repeats = |&i: &usize| fields[i].is_some() && fields[..i].contains(&fields[i]);
    if let Some(column) = (0..fields.len()).find(repeats) {
        return Err(say::column_twice(&names[column]).into());
    }
    let fixture = |row: &Row| -> Result<Fixture> {
        ensure(!row.has_stray_quote, say::open_quote())?;
        let mut cells = filled_cells(row);
        ensure(cells.len() <= names.len(), say::too_many_cells(cells.len(), names.len()))?;
        cells.resize(names.len(), String::new());
        let mut fixture =
            Fixture { line: row.line, cells, serve: [0.0; 2], setting: usual.clone() };
        for (column, field) in fields.iter().enumerate() {
            field.map_or(Ok(()), |field| fixture.fill(field, column, &names[column]))?;
        }
        Ok(fixture)
    };
    let rows = input::rows(text, delimiter).filter(|row| row.start > header.start);
    let fixtures = rows.map(|row| fixture(&row).during(|| say::line(row.line)));
    let fixtures: Vec<Fixture> = fixtures.collect::<Result<_>>()?;
    ensure(!fixtures.is_empty(), say::no_matches())?;
    Ok((names, fixtures))
}

/// Without the empty cells at the end.
fn filled_cells(row: &Row) -> Vec<String> {
    let width = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    row.cells[..width].iter().map(|cell| cell.to_string()).collect()
}

/// A name as its option spells it.
fn plain(name: &str) -> String {
    let name = name.replace(DASHES, "-").replace(|c: char| c == '_' || c.is_whitespace(), "-");
    name.trim_matches(['-', '"']).to_lowercase()
}

fn option_named(name: &str) -> Option<&'static str> {
    let letters = |name: &str| plain(name).replace('-', "");
    OPTIONS.into_iter().find(|known| letters(known) == letters(name))
}

impl Fixture {
    fn fill(&mut self, field: &str, column: usize, name: &str) -> Result<(), Text> {
        let cell: &String = &self.cells[column].nfkc().collect();
        let FormatAndScore { rules, sets, games, points, server } = &mut self.setting;
        let fault = |wanted| say::unreadable_cell(&excerpt(cell), name, wanted);
        let whole = || {
            let number = real(cell).filter(|&number| f64::from(number as u32) == number);
            number.map(|number| number as u32).ok_or_else(|| fault(say::a_whole_number()))
        };
        let truth = || match &cell.to_lowercase()[..] {
            answer if YES.contains(&answer) || NO.contains(&answer) => Ok(YES.contains(&answer)),
            _ => Err(fault(say::yes_or_no())),
        };
        match field {
            "a" | "b" => {
                self.serve[usize::from(field == "b")] =
                    share(cell).ok_or_else(|| fault(say::a_chance()))?;
            }
            _ if cell.is_empty() => {}
            "sets" => sets.clone_from(cell),
            "games" => games.clone_from(cell),
            "points" => points.clone_from(cell),
            "server" => {
                // A column of numbers with an empty cell is often saved as 1.0 and 2.0.
                let name = whole().map_or_else(|_| cell.clone(), |number| number.to_string());
                *server = named(SERVERS, &name).ok_or_else(|| fault(say::a_server()))?;
            }
            "best-of" => rules.best_of = whole()?,
            "final-set" => {
                let kind = named(FINAL_SETS, &plain(cell));
                rules.final_set = kind.ok_or_else(|| fault(say::a_final_set()))?;
            }
            "no-ad" => rules.no_ad = truth()?,
            "set-games" => rules.set_games = whole()?,
            "tiebreak-at" => rules.tiebreak_at = Some(whole()?),
            "final-tiebreak-at" => rules.final_tiebreak_at = Some(whole()?),
            "tiebreak-points" => rules.tiebreak_points = whole()?,
            "tiebreak-sudden-death" => rules.tiebreak_sudden_death = truth()?,
            "match-tiebreak-points" => rules.match_tiebreak_points = Some(whole()?),
            _ => unreachable!("{field} is no option"),
        }
        Ok(())
    }
}
