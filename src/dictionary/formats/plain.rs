//! Lists without columns. Their lines are independent, so they are read in parallel.

use super::Format;
use crate::dictionary::collector::Collector;
use crate::dictionary::{Layout, entry};
use crate::input::{DELIMITERS, lines};

/// More words than this, all of the wanted length, are no phrase.
pub const LONGEST_PHRASE: usize = 3;

/// A word on each line, or several with this delimiter between them.
pub fn format(text: &str, delimiter: Option<char>) -> Format<'_> {
    let layout = if delimiter.is_some() { Layout::Separated } else { Layout::Lines };
    let read_line = move |line: &str, collector: &mut Collector| {
        let filter = collector.filter;
        for part in lines::uncommented(line).split(DELIMITERS) {
            // Unless spaces part the words, "ice cream" is one entry and gives no "cream".
            let mut tokens = entry::tokens(part);
            let splits = delimiter == Some(' ')
                || tokens.clone().nth(LONGEST_PHRASE).is_some() && tokens.all(|it| filter.fits(it));
            part.split(|c: char| splits && c.is_whitespace())
                .for_each(|it| collector.add(it.trim()));
        }
    };
    Format::new(layout, move |collector, _| read_lines(text, collector, &read_line))
}

/// Reads lines in parallel. `read_line` gets those that are more than a bare word.
pub fn read_lines(
    text: &str,
    all: &mut Collector,
    read_line: &(dyn Fn(&str, &mut Collector) + Sync),
) {
    let filter = all.filter;
    let mut pieces = lines::map_pieces(text, |mut piece| {
        let mut collector = Collector::new(filter);
        while !piece.is_empty() {
            let length = collector.add_bare_line(piece).unwrap_or_else(|| {
                let line = &piece[..lines::first_length(piece.as_bytes())];
                read_line(line, &mut collector);
                line.len()
            });
            piece = piece.get(length + 1..).unwrap_or_default();
        }
        collector
    });
    while !all.is_hopeless()
        && let Some(later) = pieces.next()
    {
        all.append(later);
    }
}
