//! Choosing among the lists of a file.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::reader::ListReader;
use crate::dictionary::collector::Collector;
use crate::dictionary::columns::{Columns, is_named};
use crate::dictionary::filter::Filter;
use crate::dictionary::{Column, NamedList, Options, ReadError, entry};
use crate::words::{MAX_LENGTH, MIN_LENGTH};

/// A list with so many words, all of the wanted length, is worth naming beside any other.
const NOTABLE_WORDS: usize = 20;

#[derive(Default)]
pub struct Choice<'a> {
    /// Empty if no list has a word.
    pub taken: Vec<ListReader<'a>>,
    /// The lists among which a guess has chosen.
    pub rivals: Vec<NamedList>,
}

/// A list, and what reading it gives.
struct Candidate<'a> {
    reader: ListReader<'a>,
    entries: usize,
    /// How many words it has of each length.
    lengths: Vec<usize>,
}

pub fn choose<'a>(
    mut readers: Vec<ListReader<'a>>,
    is_json: bool,
    options: &Options,
    filter: &Filter,
) -> Result<Choice<'a>, ReadError> {
    let wanted = options.column.as_ref();
    if let Some(Column::Named(name)) = wanted
        && let Some(choice) = by_name(&mut readers, name)?
    {
        return Ok(choice);
    }
    if readers.len() == 1 && is_json {
        return only(readers.remove(0), wanted);
    }
    let (mut rivals, length) = rivals(readers, is_json, options, filter);
    let words = |rival: &Candidate| rival.lengths[length];
    let names = rivals.iter().map(|rival| rival.reader.list.name.clone()).collect();
    let lists = Columns { names, profiles: Vec::new() };
    let Some(largest) = (0..rivals.len()).min_by_key(|&at| Reverse(words(&rivals[at]))) else {
        return Ok(Choice::default());
    };
    match wanted {
        _ if rivals.len() == 1 => only(rivals.remove(0).reader, wanted),
        Some(Column::All) => {
            Ok(Choice { taken: rivals.into_iter().map(|it| it.reader).collect(), rivals: vec![] })
        }
        Some(field @ Column::Named(_)) if rivals[largest].reader.columns.find(field).is_some() => {
            guess(rivals, largest, length, wanted)
        }
        Some(list) => only(rivals.swap_remove(lists.require(list)?).reader, None),
        // The lists of a data file are all there for a purpose, so only a clear lead decides.
        None if is_json && words(&rivals[largest]) * 2 <= rivals.iter().map(words).sum() => {
            Err(ReadError::ambiguous_column(lists.offer(0..rivals.len())))
        }
        None => guess(rivals, largest, length, None),
    }
}

fn only<'a>(mut reader: ListReader<'a>, wanted: Option<&Column>) -> Result<Choice<'a>, ReadError> {
    reader.choose(wanted)?;
    Ok(Choice { taken: vec![reader], rivals: Vec::new() })
}

fn guess<'a>(
    mut rivals: Vec<Candidate<'a>>,
    taken: usize,
    length: usize,
    field: Option<&Column>,
) -> Result<Choice<'a>, ReadError> {
    let read: HashSet<usize> = rivals[taken].reader.list.parts.iter().map(|it| it.start).collect();
    let name = |(place, rival): (usize, &Candidate)| NamedList {
        name: entry::example(rival.reader.list.name.as_bytes()),
        words: rival.lengths[length],
        is_taken: place == taken,
        is_included: rival.reader.list.parts.iter().all(|part| read.contains(&part.start)),
    };
    let named = rivals.iter().enumerate().map(name).collect();
    Ok(Choice { rivals: named, ..only(rivals.swap_remove(taken).reader, field)? })
}

/// The list that a name such as `answers` or `data.results.word` leads to, if just one has it.
fn by_name<'a>(
    readers: &mut Vec<ListReader<'a>>,
    name: &str,
) -> Result<Option<Choice<'a>>, ReadError> {
    let with_field = name.rmatch_indices('.').map(|(at, _)| (&name[..at], Some(&name[at + 1..])));
    for (list, field) in [(name, None)].into_iter().chain(with_field) {
        let named = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..readers.len()).filter(|&at| test(&readers[at].list.name)).collect()
        };
        // Code often has both `words` and `WORDS`.
        let (exact, alike) = (named(&|own| own == list), named(&|own| is_named(own, list)));
        if let ([place], _) | (_, [place]) = (&exact[..], &alike[..]) {
            let field = field.map(|field| Column::Named(field.to_owned()));
            return only(readers.swap_remove(*place), field.as_ref()).map(Some);
        }
    }
    Ok(None)
}

/// The lists that may be the game's, and the word length by which they are compared.
fn rivals<'a>(
    readers: Vec<ListReader<'a>>,
    is_json: bool,
    options: &Options,
    filter: &Filter,
) -> (Vec<Candidate<'a>>, usize) {
    let mut all: Vec<Candidate> = readers.into_iter().map(|it| Candidate::of(it, filter)).collect();
    all.retain(|list| is_json || list.is_mostly_words());
    if all.iter().any(|list| !list.reader.list.is_minor) {
        all.retain(|list| !list.reader.list.is_minor);
    }
    let most = |length: usize| all.iter().map(|list| list.lengths[length]).max().unwrap_or(0);
    let commonest = (MIN_LENGTH..=MAX_LENGTH).max_by_key(|&length| most(length)).unwrap_or(0);
    // A few colour names of five letters must not outvote a list of six.
    let least = if options.length.is_some() { 1 } else { most(commonest).div_ceil(20) };
    let length = if most(filter.length) >= least { filter.length } else { commonest };
    let most = most(length);
    all.retain(|list| {
        let words = list.lengths[length];
        let is_even = words * 5 >= list.entries * 4;
        let is_notable = is_even && (words >= NOTABLE_WORDS || words * 100 >= most);
        words > 0 && (is_json || is_notable || words * 10 >= most)
    });
    (all, length)
}

impl<'a> Candidate<'a> {
    fn of(mut reader: ListReader<'a>, filter: &Filter) -> Self {
        // A list whose field is in doubt is measured by all its strings, and refused if it is taken.
        reader.choose(None).ok();
        let mut collector = Collector::new(filter);
        reader.read(false, None, filter, &mut collector);
        let (entries, lengths) = (collector.tally.entries(), collector.tally.lengths.to_vec());
        Candidate { reader, entries, lengths }
    }

    fn is_mostly_words(&self) -> bool {
        let words: usize = self.lengths[MIN_LENGTH..].iter().sum();
        words > 0 && words * 4 >= self.entries
    }
}
