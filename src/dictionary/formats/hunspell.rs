//! Hunspell's `.dic`: a count, then a stem on each line, with its flags after a slash. The `.aff`
//! file beside it says what the flags mean.

use super::{Format, Sample, plain};
use crate::dictionary::{Encoding, Layout, Reason};
use crate::input::lines;

/// What a Hunspell `.aff` file says of its `.dic`: the encoding, and which stems are no words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Affixes {
    pub(crate) encoding: Option<Encoding>,
    /// `long` for flags of two characters, `num` for numbers.
    notation: String,
    /// With these, a stem has the number of a set of flags, counted from 1, in place of the set.
    aliases: Vec<String>,
    needs_affix: Vec<String>,
    /// The flags of what is forbidden, or only a part of a word.
    never_alone: Vec<String>,
    zero_affixes: Vec<ZeroAffix>,
}

/// An affix that leaves the stem as it is, and so makes a word of one that needs an affix.
#[derive(Clone, Debug, PartialEq, Eq)]
struct ZeroAffix {
    is_suffix: bool,
    flag: String,
    /// The flags that it hands on to the word.
    further_flags: String,
    /// For each letter at the stem's end or start: whether it has to be among these, or must not.
    condition: Vec<(bool, String)>,
}

impl Affixes {
    /// Reads the bytes of an `.aff` file. What it does not know, it passes over.
    pub fn parse(bytes: &[u8]) -> Self {
        // Only keywords and flags are read. Real files have comments in other encodings.
        let text = |encoding: Option<Encoding>| encoding.unwrap_or(Encoding::UTF_8).read(bytes).0;
        let encoding = lines::numbered(&text(None)).find_map(|line| {
            let name = line.text.strip_prefix("SET")?.split_whitespace().next()?.to_lowercase();
            // Hunspell has two names of its own.
            name.trim_start_matches("microsoft-").trim_end_matches("-2533").parse().ok()
        });
        let mut all = Affixes { encoding, ..Affixes::default() };
        for line in lines::numbered(&text(encoding)) {
            match Vec::from_iter(line.text.split_whitespace())[..] {
                ["FLAG", notation, ..] => all.notation = notation.into(),
                // The first of these lines has their count, and so fills place 0.
                ["AF", ref flags @ ..] => {
                    all.aliases.push(flags.first().copied().unwrap_or("").into())
                }
                ["NEEDAFFIX" | "PSEUDOROOT", flag, ..] => all.needs_affix.push(flag.into()),
                ["ONLYINCOMPOUND" | "FORBIDDENWORD" | "CIRCUMFIX", flag, ..] => {
                    all.never_alone.push(flag.into());
                }
                [kind @ ("SFX" | "PFX"), flag, removed, added, ref rest @ ..] => {
                    let (added, further) = added.split_once('/').unwrap_or((added, ""));
                    all.zero_affixes.extend((added == removed).then(|| ZeroAffix {
                        is_suffix: kind == "SFX",
                        flag: flag.into(),
                        further_flags: further.into(),
                        condition: condition(rest.first().unwrap_or(&".")),
                    }));
                }
                _ => {}
            }
        }
        all
    }

    fn has(&self, flags: &str, flag: &str) -> bool {
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        match &self.notation[..] {
            "long" => flags.char_indices().step_by(2).any(|(at, _)| flags[at..].starts_with(flag)),
            "num" => flags.split(',').any(|own| own == flag),
            _ => flags.contains(flag),
        }
    }

    fn is_word(&self, stem: &str, flags: &str) -> bool {
        let has_any = |flags: &str, some: &[String]| some.iter().any(|flag| self.has(flags, flag));
        let letters = Vec::from_iter(stem.chars());
        let frees = |ZeroAffix { is_suffix, flag, further_flags, condition }: &ZeroAffix| {
            let Some(spare) = letters.len().checked_sub(condition.len()) else { return false };
            let mut places = letters[if *is_suffix { spare } else { 0 }..].iter().zip(condition);
            self.has(flags, flag)
                && places.all(|(&letter, (is_among, some))| some.contains(letter) == *is_among)
                && !has_any(further_flags, &self.needs_affix)
                && !has_any(further_flags, &self.never_alone)
        };
        !has_any(flags, &self.never_alone)
            && (!has_any(flags, &self.needs_affix) || self.zero_affixes.iter().any(frees))
    }
}

/// Reads a condition such as `[^cg].r`.
fn condition(written: &str) -> Vec<(bool, String)> {
    let mut signs = written.chars();
    let place = || {
        Some(match signs.next()? {
            '.' => (false, String::new()),
            '[' => {
                let class = String::from_iter(signs.by_ref().take_while(|&sign| sign != ']'));
                (!class.starts_with('^'), class)
            }
            letter => (true, letter.into()),
        })
    };
    std::iter::from_fn(place).collect()
}

/// Under a count, one flag anywhere or an `.aff` file settles it. Without one, flags abound.
pub(super) fn detect<'a>(
    Sample { text, lines, options, filter }: Sample<'a, '_>,
) -> Option<Format<'a>> {
    let has_flags = |line: &lines::Line| {
        line.text.split_once('/').is_some_and(|(stem, _)| filter.length_of(stem).is_some())
    };
    let affixes = options.affixes.as_ref();
    let has_any_flags = || affixes.is_some() || lines::numbered(text).any(|line| has_flags(&line));
    let start = match lines {
        _ if filter.rule.is_sign('/') => return None,
        [count, first, ..] if count.text.trim().parse::<u64>().is_ok() && has_any_flags() => {
            first.start
        }
        _ if lines.iter().filter(|line| has_flags(line)).count() * 4 > lines.len() => {
            lines[0].start
        }
        _ => return None,
    };
    Some(Format::new(Layout::Hunspell, move |collector, _| {
        plain::read_lines(&text[start..], collector, &|line, collector| {
            let (stem, flags) = stem_and_flags(lines::uncommented(line));
            if affixes.is_some_and(|it| collector.filter.fits(stem) && !it.is_word(stem, flags)) {
                collector.tally.skip(Reason::BoundStem, stem);
            } else {
                collector.add(stem);
            }
        });
    }))
}

/// Fields such as `po:noun` are left out, and so is all that follows a tab.
fn stem_and_flags(line: &str) -> (&str, &str) {
    let entry = line.split('\t').next().unwrap_or_default();
    // A slash after a backslash is a part of the stem.
    let (stem, rest) =
        entry.split_once('/').filter(|it| !it.0.ends_with('\\')).unwrap_or((entry, ""));
    let before_field = stem.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
    (before_field.map_or(stem, |(stem, _)| stem), rest.split(' ').next().unwrap_or_default())
}
