//! Telling the titles above a list without columns from its first words.

use super::{MAX_HEADINGS, Sample, body};
use crate::dictionary::columns::{SAMPLE_ROWS, names, usual_length};
use crate::dictionary::{Column, entry};
use crate::input::lines::{self, Line};
use crate::input::{DELIMITERS, delimiter_of};
use crate::words::{WordList, text};

/// How many of the lines are titles.
pub fn count(Sample { text, lines, options, filter }: Sample, delimiter: Option<char>) -> usize {
    let Some(first) = lines.first().filter(|_| options.header != Some(false)) else { return 0 };
    let words = body(lines).iter().flat_map(|line| entry::tokens(line.text)).take(SAMPLE_ROWS);
    let length = usual_length(&Vec::from_iter(words.clone().filter_map(|it| filter.length_of(it))));
    let is_lower_case = !words.clone().any(text::has_capital);
    let stands_out = |line: &str| is_lower_case && text::has_capital(line);
    let misfits = |token: &&&str| length.is_some() && filter.length_of(token) != length;

    let is_title = |line: &str, tokens: &[&str]| {
        let (misfits, own) = (tokens.iter().filter(misfits).count(), delimiter_of(line));
        let is_prose = misfits * 3 > tokens.len() && line.contains(char::is_whitespace);
        let mut stems = tokens.iter().map(|token| token.trim_end_matches(char::is_numeric));
        let names_words = stems.clone().any(names::is_word);
        match own {
            _ if names_words && stems.all(names::is_known) => true,
            Some(' ') if stands_out(line) && names_words && tokens.len() <= 3 => true,
            Some(' ') if own == delimiter => is_prose && (text::has_capital(line) || names_words),
            Some(' ') => misfits > 0 || length.is_none() || names_words,
            _ => is_prose && own != delimiter,
        }
    };
    // Whether a lone word names the list below it.
    let is_header = |word: &str, below: &[Line]| {
        let (stands_out, misfits) = (stands_out(word), misfits(&&word));
        if !names::is_known(word) {
            return stands_out && misfits && below.len() > 2;
        }
        // In an alphabetical list, a word is in its place and a header is not.
        let all =
            Vec::from_iter([word].into_iter().chain(below.iter().map(|it| entry::trim(it.text))));
        let is_out_of_place = !is_alphabetical(&all)
            && (names::is_usual_header(word) || below.len() > 4 && is_alphabetical(&all[1..]));
        stands_out || misfits || names::is_word(word) && delimiter.is_some() || is_out_of_place
    };

    let is_named = matches!(&options.column,
        Some(Column::Named(name)) if text::fold(name) == text::fold(entry::trim(first.text)));
    let mut titles = usize::from(options.header == Some(true) || is_named);
    let second = lines::numbered(&text[first.start..]).nth(1).map_or("", |line| line.text);
    let is_underlined = ["===", "---"].iter().any(|rule| second.starts_with(rule))
        && !second.contains(char::is_alphanumeric);
    for (place, line) in lines[..lines.len() - 1].iter().enumerate().take(MAX_HEADINGS) {
        let (line, tokens) = (line.text.trim(), Vec::from_iter(entry::tokens(line.text)));
        let is_heading = match tokens[..] {
            _ if place == 0 && is_underlined || line.ends_with(':') => true,
            [token] if filter.length_of(token).is_none() && !names::is_known(token) => continue,
            [token] => is_header(token, &lines[place + 1..]),
            _ => is_title(line, &tokens),
        };
        if is_heading {
            titles = place + 1;
        } else if place >= titles {
            break;
        }
    }
    titles
}

/// Whether the words are in order, by their bytes or as lists here are.
fn is_alphabetical(words: &[&str]) -> bool {
    let folded: Vec<String> = words.iter().map(|word| text::fold(word)).collect();
    let is_same = |list: WordList| list.spelt().eq(folded.iter().cloned());
    folded.is_sorted() || WordList::from_words(words).is_ok_and(is_same)
}

/// The first of several lines, if it holds nothing but a name that headers use.
pub fn lone_header_name(lines: &[Line]) -> Option<String> {
    let word = entry::trim(lines.first()?.text.trim_matches(DELIMITERS));
    (lines.len() > 1 && names::is_known(word)).then(|| word.to_owned())
}
