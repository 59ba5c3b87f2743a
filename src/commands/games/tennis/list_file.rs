//! Reading a CSV of matches as people type it and spreadsheets save it.

use unicode_normalization::UnicodeNormalization;

use super::{FINAL_SETS, SERVERS, Setting};
use crate::commands::games::values::{named, real, share};
use crate::commands::{Context, Notices, Result, ensure};
use crate::games::{DASHES, excerpt};
use crate::text::games::tennis::{self as say, ListFault, ListNotice, Wanted};

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// Text with no header in this many lines is no list of matches.
const MAX_TITLE_LINES: usize = 100;
const YES: [&str; 7] = ["yes", "y", "true", "1", "x", "tak", "prawda"];
const NO: [&str; 6] = ["no", "n", "false", "0", "nie", "fałsz"];

/// The columns that have a meaning, by the names of their options.
const OPTIONS: [(&str, Field); 12] = [
    ("a", Field::Serve(0)),
    ("b", Field::Serve(1)),
    ("sets", Field::Sets),
    ("games", Field::Games),
    ("points", Field::Points),
    ("server", Field::Server),
    ("best-of", Field::BestOf),
    ("final-set", Field::FinalSet),
    ("no-ad", Field::NoAd),
    ("set-games", Field::SetGames),
    ("tiebreak-at", Field::TiebreakAt),
    ("final-tiebreak-at", Field::FinalTiebreakAt),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Serve(usize),
    Sets,
    Games,
    Points,
    Server,
    BestOf,
    FinalSet,
    NoAd,
    SetGames,
    TiebreakAt,
    FinalTiebreakAt,
}

/// One line of the list.
pub struct Fixture {
    pub line: u64,
    /// A cell for each column, as it was written.
    pub cells: Vec<String>,
    pub serve: [f64; 2],
    pub setting: Setting,
}

/// Gives the names of the columns, and the matches. What a line leaves out is as in `usual`.
pub fn read(
    text: &str,
    usual: &Setting,
    notices: &dyn Notices,
) -> Result<(Vec<String>, Vec<Fixture>)> {
    // A list that was copied from a chat comes with a code fence.
    let unfenced = |line| if str::starts_with(line, "```") { "\n" } else { line };
    let lines: Vec<&str> = text.split_inclusive('\n').map(unfenced).collect();
    let mut headers = lines.iter().enumerate().take(MAX_TITLE_LINES);
    let header = headers.find_map(|(index, line)| Some((index, delimiter_of_header(line)?)));
    let (above, delimiter) = header.ok_or(ListFault::NoHeader)?;
    let is_title = |line: &&&str| line.contains(char::is_alphanumeric) && !line.starts_with("sep=");
    if let Some(title) = lines[..above].iter().find(is_title) {
        notices.tell(&ListNotice::Title(excerpt(title.trim())));
    }
    let body = lines[above..].concat();
    let mut rows = records(&body, delimiter).into_iter();
    let (_, names) = rows.next().unwrap_or_default();
    let fields: Vec<Option<Field>> = names.iter().map(|name| Field::named(name)).collect();
    let repeats = |&i: &usize| fields[i].is_some() && fields[..i].contains(&fields[i]);
    if let Some(column) = (0..fields.len()).find(repeats) {
        return Err(ListFault::ColumnTwice(names[column].clone()).into());
    }
    // An unclosed quote would swallow the lines below it in silence.
    let has_odd_quotes = body.matches('"').count() % 2 == 1;
    let fixtures = rows.map(|(line, mut cells)| {
        let line = line + above as u64;
        let read = move |names: &[String], fields: &[Option<Field>]| -> Result<Fixture> {
            let spans_lines = cells.iter().any(|cell| cell.contains('\n'));
            ensure(!(has_odd_quotes && spans_lines), ListFault::OpenQuote)?;
            let (found, columns) = (cells.len(), names.len());
            ensure(found <= columns, ListFault::TooManyCells { found, columns })?;
            cells.resize(columns, String::new());
            let mut fixture = Fixture { line, cells, serve: [0.0; 2], setting: usual.clone() };
            for (column, field) in fields.iter().enumerate() {
                field.map_or(Ok(()), |field| fixture.fill(field, column, &names[column]))?;
            }
            Ok(fixture)
        };
        read(&names, &fields).during(|| say::line(line))
    });
    let fixtures: Vec<Fixture> = fixtures.collect::<Result<_>>()?;
    ensure(!fixtures.is_empty(), ListFault::NoMatches)?;
    Ok((names, fixtures))
}

fn delimiter_of_header(line: &str) -> Option<u8> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let names = records(line, delimiter).into_iter().flat_map(|(_, cells)| cells);
        let fields: Vec<Field> = names.filter_map(|name| Field::named(&name)).collect();
        fields.contains(&Field::Serve(0)) && fields.contains(&Field::Serve(1))
    })
}

/// The rows that have something in them, by line, without the empty cells at their ends.
fn records(text: &str, delimiter: u8) -> Vec<(u64, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory has no errors of input or encoding, and rows may have any length.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.filter_map(|record| {
        let mut cells: Vec<String> = record.iter().map(str::to_owned).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        // A record's position is before the blank lines that lead up to it.
        let start = record.position()?;
        let blank = text.as_bytes()[start.byte() as usize..].iter().take_while(|&&it| it == b'\n');
        Some((start.line() + blank.count() as u64, cells))
    });
    rows.collect()
}

/// A name as its option spells it.
fn plain(name: &str) -> String {
    let name = name.replace(DASHES, "-").replace(|c: char| c == '_' || c.is_whitespace(), "-");
    name.trim_matches(['-', '"']).to_lowercase()
}

impl Field {
    fn named(name: &str) -> Option<Field> {
        let letters = |name: &str| plain(name).replace('-', "");
        OPTIONS.iter().find(|(known, _)| letters(known) == letters(name)).map(|&(_, field)| field)
    }
}

impl Fixture {
    fn fill(&mut self, field: Field, column: usize, name: &str) -> Result<(), ListFault> {
        let cell: &String = &self.cells[column].nfkc().collect();
        let Setting { rules, sets, games, points, server } = &mut self.setting;
        let fault = |wanted| ListFault::Cell { column: name.into(), text: excerpt(cell), wanted };
        let whole = || {
            let number = real(cell).filter(|&number| f64::from(number as u32) == number);
            number.map(|number| number as u32).ok_or_else(|| fault(Wanted::WholeNumber))
        };
        match field {
            Field::Serve(player) => {
                self.serve[player] = share(cell).ok_or_else(|| fault(Wanted::Chance))?;
            }
            _ if cell.is_empty() => {}
            Field::Sets => sets.clone_from(cell),
            Field::Games => games.clone_from(cell),
            Field::Points => points.clone_from(cell),
            Field::Server => *server = named(SERVERS, cell).ok_or_else(|| fault(Wanted::Server))?,
            Field::BestOf => rules.best_of = whole()?,
            Field::FinalSet => {
                let kind = named(FINAL_SETS, &plain(cell));
                rules.final_set = kind.ok_or_else(|| fault(Wanted::FinalSet))?;
            }
            Field::NoAd => {
                let answer = cell.to_lowercase();
                rules.no_ad = YES.contains(&&answer[..]);
                if !rules.no_ad && !NO.contains(&&answer[..]) {
                    return Err(fault(Wanted::YesOrNo));
                }
            }
            Field::SetGames => rules.set_games = whole()?,
            Field::TiebreakAt => rules.tiebreak_at = Some(whole()?),
            Field::FinalTiebreakAt => rules.final_tiebreak_at = Some(whole()?),
        }
        Ok(())
    }
}
