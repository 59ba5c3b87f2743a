//! Telling the titles above a list without columns from its first words.

use super::sample::{Line, MAX_HEADINGS, body, delimiter_of};
use crate::dictionary::columns::{SAMPLE_ROWS, names, usual_length};
use crate::dictionary::filter::Filter;
use crate::dictionary::{Column, Options, entry};
use crate::words::{WordList, text};

/// What the words of the list are like.
struct Words<'a> {
    filter: &'a Filter,
    delimiter: Option<char>,
    length: Option<usize>,
    lower_case: bool,
}

/// How many of the lines are titles.
pub fn count(lines: &[Line], delimiter: Option<char>, options: &Options, filter: &Filter) -> usize {
    if options.header == Some(false) {
        return 0;
    }
    let tokens = body(lines).iter().flat_map(|line| entry::tokens(&line.text));
    let tokens: Vec<&str> = tokens.take(SAMPLE_ROWS).collect();
    let lengths: Vec<usize> = tokens.iter().filter_map(|token| filter.length_of(token)).collect();
    let lower_case = !tokens.iter().copied().any(text::has_capital);
    let words = Words { filter, delimiter, length: usual_length(&lengths), lower_case };

    let is_named = matches!(&options.column,
        Some(Column::Named(name)) if text::fold(name) == text::fold(entry::trim(&lines[0].text)));
    let mut titles = usize::from(options.header == Some(true) || is_named);
    for (place, line) in lines[..lines.len() - 1].iter().enumerate().take(MAX_HEADINGS) {
        let tokens: Vec<&str> = entry::tokens(&line.text).collect();
        let is_title = match tokens[..] {
            _ if line.underlined || line.text.ends_with(':') => true,
            [token] if filter.length_of(token).is_none() => continue,
            [token] => words.is_header(token, &lines[place + 1..]),
            _ => words.is_title(&line.text, &tokens),
        };
        if is_title {
            titles = place + 1;
        } else if place >= titles {
            break;
        }
    }
    titles
}

impl Words<'_> {
    /// Whether a line of several tokens is a title.
    fn is_title(&self, line: &str, tokens: &[&str]) -> bool {
        let fitting =
            tokens.iter().filter(|token| self.filter.length_of(token) == self.length).count();
        let misfits = if self.length.is_some() { tokens.len() - fitting } else { 0 };
        let is_prose = misfits * 3 > tokens.len() && line.contains(char::is_whitespace);
        let delimiter = delimiter_of(line);
        if delimiter != Some(' ') {
            return is_prose && delimiter != self.delimiter;
        }
        let stands_out = self.lower_case && text::has_capital(line);
        let names_words = tokens.iter().copied().any(names::is_word);
        if stands_out && names_words && tokens.len() <= 3 {
            true
        } else if delimiter == self.delimiter {
            is_prose && (text::has_capital(line) || names_words)
        } else {
            misfits > 0 || self.length.is_none() || names_words
        }
    }

    /// Whether a lone word names the list below it.
    fn is_header(&self, word: &str, below: &[Line]) -> bool {
        let stands_out = self.lower_case && text::has_capital(word);
        let has_other_length =
            self.length.is_some_and(|usual| self.filter.length_of(word) != Some(usual));
        if !names::is_known(word) {
            return stands_out && has_other_length && below.len() > 2;
        }
        if stands_out || has_other_length || names::is_word(word) && self.delimiter.is_some() {
            return true;
        }
        // In an alphabetical list, a word is in its place and a header is not.
        let below: Vec<&str> = below.iter().map(|line| entry::trim(&line.text)).collect();
        let in_place = is_alphabetical(&[&[word], &below[..]].concat());
        !in_place && (names::is_usual_header(word) || below.len() > 4 && is_alphabetical(&below))
    }
}

/// Whether the words are in order, by their bytes or as lists here are.
fn is_alphabetical(words: &[&str]) -> bool {
    let folded: Vec<String> = words.iter().map(|word| text::fold(word)).collect();
    let is_same = |list: WordList| list.spelt().eq(folded.iter().cloned());
    folded.is_sorted() || WordList::from_words(words).is_ok_and(is_same)
}

/// The first of several lines, if it holds nothing but a name that headers use.
pub fn lone_header_name(lines: &[Line]) -> Option<String> {
    let [first, _, ..] = lines else { return None };
    match entry::tokens(&first.text).collect::<Vec<_>>()[..] {
        [word] if names::is_known(word) => Some(word.to_owned()),
        _ => None,
    }
}
