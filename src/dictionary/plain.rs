//! Lists without columns. Their lines are independent, so they are read in parallel.

use super::harvest::{Filter, Harvest};
use super::{Layout, entry, lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Lines,
    /// Words between commas or the like.
    Punctuated,
    /// Words between spaces.
    Spaced,
    Hunspell,
}

impl Style {
    pub fn layout(self) -> Layout {
        match self {
            Style::Lines => Layout::Lines,
            Style::Punctuated | Style::Spaced => Layout::Separated,
            Style::Hunspell => Layout::Hunspell,
        }
    }
}

pub fn read(text: &[u8], style: Style, filter: &Filter) -> Harvest {
    let mut pieces = lines::map_pieces(text, |piece| read_piece(piece, style, filter));
    let mut harvest = pieces.next().unwrap_or_else(|| Harvest::new(filter));
    while !harvest.is_hopeless()
        && let Some(later) = pieces.next()
    {
        harvest.append(later);
    }
    harvest
}

fn read_piece(mut text: &[u8], style: Style, filter: &Filter) -> Harvest {
    let mut harvest = Harvest::new(filter);
    while !text.is_empty() {
        let length = harvest.add_bare_line(text).unwrap_or_else(|| {
            let line = &text[..lines::first_length(text)];
            read_line(&String::from_utf8_lossy(line), style, filter.length, &mut harvest);
            line.len()
        });
        text = text.get(length + 1..).unwrap_or_default();
    }
    harvest
}

fn read_line(line: &str, style: Style, length: usize, harvest: &mut Harvest) {
    let line = lines::uncommented(line);
    if style == Style::Hunspell {
        return harvest.add(hunspell_stem(line));
    }
    for part in line.split(entry::SEPARATORS) {
        // Unless spaces separate the words, "ice cream" is one entry and gives no "cream".
        let is_wanted = |token| entry::length(token) == Some(length);
        let has_space = part.trim().contains(char::is_whitespace);
        let splits = has_space && (style == Style::Spaced || entry::tokens(part).all(is_wanted));
        for entry in part.split(|character: char| splits && character.is_whitespace()) {
            if harvest.is_hopeless() {
                return;
            }
            harvest.add(entry.trim());
        }
    }
}

/// The line without its affix flags and its fields, such as `po:noun`. After a tab comes no word.
fn hunspell_stem(line: &str) -> &str {
    let stem = line.split(['/', '\t']).next().unwrap_or_default();
    let before_field = stem.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
    before_field.map_or(stem, |(stem, _)| stem)
}
