//! Hunspell's `.dic`: a count, then a stem on each line, with its flags after a slash.

use super::format::Format;
use super::plain;
use super::sample::Line;
use crate::dictionary::collector::Collector;
use crate::dictionary::filter::Filter;
use crate::dictionary::{Affixes, Layout, Options, ReadError, Reason, lines};

pub struct Hunspell<'a> {
    stems: &'a [u8],
    affixes: Option<&'a Affixes>,
}

impl<'a> Hunspell<'a> {
    /// Under a count, one flag anywhere or an `.aff` file settles it. Without one, flags abound.
    pub fn detect(
        text: &'a [u8],
        lines: &[Line],
        options: &'a Options,
        filter: &Filter,
    ) -> Option<Self> {
        let has_flags = |line: &str| {
            let stem = lines::uncommented(line).split_once('/').map(|(stem, _)| stem);
            stem.is_some_and(|stem| filter.length_of(stem).is_some())
        };
        let affixes = options.affixes.as_ref();
        let flags_anywhere = || {
            let mut slashed = lines::split(text).filter(|(_, line)| line.contains(&b'/'));
            slashed.any(|(_, line)| has_flags(&String::from_utf8_lossy(line)))
        };
        let start = match lines {
            _ if filter.rule.is_sign('/') => return None,
            [count, first, ..]
                if count.text.parse::<u64>().is_ok() && (affixes.is_some() || flags_anywhere()) =>
            {
                first.start
            }
            _ if lines.iter().filter(|line| has_flags(&line.text)).count() * 4 > lines.len() => {
                lines[0].start
            }
            _ => return None,
        };
        Some(Hunspell { stems: &text[start..], affixes })
    }
}

impl Format for Hunspell<'_> {
    fn layout(&self) -> Layout {
        Layout::Hunspell
    }

    fn read<'f>(&self, filter: &'f Filter, _: Option<usize>) -> Result<Collector<'f>, ReadError> {
        Ok(plain::read_lines(self.stems, filter, |line, collector| {
            let (stem, rest) = stem_and_rest(lines::uncommented(line));
            let flags = || rest.split(' ').next().unwrap_or_default();
            if self.affixes.is_some_and(|it| it.mark_as_no_word(flags())) && filter.fits(stem) {
                collector.tally.skip(Reason::BoundStem, stem.as_bytes());
            } else {
                collector.add(stem);
            }
        }))
    }
}

/// The stem without its fields, such as `po:noun`, and what follows its slash. After a tab comes
/// no word.
fn stem_and_rest(line: &str) -> (&str, &str) {
    let entry = line.split('\t').next().unwrap_or_default();
    let (stem, rest) = match entry.split_once('/') {
        // A slash after a backslash is a part of the stem.
        Some((stem, rest)) if !stem.ends_with('\\') => (stem, rest),
        _ => (entry, ""),
    };
    let before_field = stem.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
    (before_field.map_or(stem, |(stem, _)| stem), rest)
}
