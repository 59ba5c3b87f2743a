//! Telling the titles above a list without columns from its first words.

use super::{Line, MAX_HEADINGS, body, delimiter_of, names, usual_length};
use crate::dictionary::{Column, Options, entry};
use crate::words::{WordList, text};

/// What the words of the list are like.
struct Words {
    delimiter: Option<char>,
    length: Option<usize>,
    lower_case: bool,
}

/// How many of the lines are titles.
pub(super) fn count(lines: &[Line], delimiter: Option<char>, options: &Options) -> usize {
    if options.header == Some(false) {
        return 0;
    }
    let tokens = body(lines).iter().flat_map(|line| entry::tokens(&line.text));
    let tokens: Vec<&str> = tokens.take(super::SAMPLE_ROWS).collect();
    let lengths: Vec<usize> = tokens.iter().copied().filter_map(entry::length).collect();
    let lower_case = !tokens.iter().copied().any(entry::has_capital);
    let words = Words { delimiter, length: usual_length(&lengths), lower_case };

    let is_named = matches!(&options.column,
        Some(Column::Named(name)) if text::fold(name) == text::fold(entry::trim(&lines[0].text)));
    let mut titles = usize::from(options.header == Some(true) || is_named);
    for (place, line) in lines[..lines.len() - 1].iter().enumerate().take(MAX_HEADINGS) {
        let tokens: Vec<&str> = entry::tokens(&line.text).collect();
        let is_title = match tokens[..] {
            _ if line.underlined || line.text.ends_with(':') => true,
            [token] if entry::length(token).is_none() => continue,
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

impl Words {
    /// Whether a line of several tokens is a title.
    fn is_title(&self, line: &str, tokens: &[&str]) -> bool {
        let fitting = tokens.iter().filter(|token| entry::length(token) == self.length).count();
        let misfits = if self.length.is_some() { tokens.len() - fitting } else { 0 };
        let is_prose = misfits * 3 > tokens.len() && line.contains(char::is_whitespace);
        let delimiter = delimiter_of(line);
        if delimiter != Some(' ') {
            return is_prose && delimiter != self.delimiter;
        }
        let stands_out = self.lower_case && entry::has_capital(line);
        let names_words = tokens.iter().copied().any(names::is_word);
        if stands_out && names_words && tokens.len() <= 3 {
            true
        } else if delimiter == self.delimiter {
            is_prose && (entry::has_capital(line) || names_words)
        } else {
            misfits > 0 || self.length.is_none() || names_words
        }
    }

    /// Whether a lone word names the list below it.
    fn is_header(&self, word: &str, below: &[Line]) -> bool {
        let stands_out = self.lower_case && entry::has_capital(word);
        let has_other_length = self.length.is_some_and(|usual| entry::length(word) != Some(usual));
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
    let is_same = |list: WordList| {
        list.words().iter().map(|&word| list.alphabet().spell(word)).eq(folded.iter().cloned())
    };
    folded.is_sorted() || WordList::from_words(words).is_ok_and(is_same)
}
