//! The `dice` commands, and what they share.

mod errors;
pub mod fair;
mod meaning;
pub mod odds;
pub mod roll;
mod wording;

use crate::commands::{Notices, Result};
use crate::games::dice::Expression;
use crate::report::{Bars, Document, Fact, Shown};
use crate::text::{Name, Text};
use wording as say;

/// Up to this many totals that lie far apart get a bar each.
const MAX_NAMED_BARS: usize = 100;

/// Reads expressions, and remarks on what their writer may have meant otherwise.
fn read_all(
    texts: &[String],
    depth: Option<u32>,
    notices: &dyn Notices,
) -> Result<Vec<Expression>> {
    let (mut all, mut told) = (Vec::new(), Vec::new());
    for text in texts {
        let (mut dice, ambiguities) = Expression::read(text)?;
        if let Some(depth) = depth {
            dice = dice.with_depth(depth)?;
        }
        for ambiguity in ambiguities {
            if !told.contains(&ambiguity) {
                notices.tell(&ambiguity);
                told.push(ambiguity);
            }
        }
        // Whoever types 3d6>=10 means the total, and gets a count that is always the same.
        let is_fixed = || dice.distribution().is_ok_and(|odds| odds.min() == odds.max());
        if dice.counted_dice().is_some() && dice.depth().is_none() && is_fixed() {
            notices.tell(&say::never_varies(&dice));
        }
        all.push(dice);
    }
    if depth.is_some() && all.iter().all(|dice| dice.depth().is_none()) {
        notices.tell(&say::nothing_explodes());
    }
    Ok(all)
}

/// [`read_all`] for one expression.
pub(super) fn read(text: &str, depth: Option<u32>, notices: &dyn Notices) -> Result<Expression> {
    Ok(read_all(&[text.to_owned()], depth, notices)?.remove(0))
}

/// Whoever opens a page may not have typed the expression.
pub(super) fn add_meaning(document: &mut Document, dice: &Expression) {
    document.paragraph(meaning::meaning(dice)).only(Shown::Page);
}

/// How deep dice explode, and what that leaves out.
pub(super) fn add_depth(document: &mut Document, dice: &Expression) {
    let Some(depth) = dice.depth() else { return };
    let (name, rest) = (say::past_depth_probability, dice.chance_past_depth());
    document.fact(Fact::integer(say::depth(), depth));
    document.fact(Fact::phrase(name(), say::small_chance(rest))).only(Shown::Readers);
    document.fact(Fact::percent(Name::data(name().key()), rest, 0));
}

/// Bars of rising totals, each with its height and what was expected. Dice may skip totals.
fn bars_of_totals(title: Text, rows: &[(i64, f64, Option<f64>)]) -> Bars {
    let (first, last) = (rows[0].0, rows[rows.len() - 1].0);
    let span = (last - first) as usize + 1;
    if rows.len() <= MAX_NAMED_BARS && span > 2 * rows.len() {
        let bars = Bars::named(title, rows.iter().map(|row| (Text::verbatim(row.0), row.1)));
        return bars.expected(rows.iter().filter_map(|row| row.2));
    }
    let mut dense = vec![(0.0, rows[0].2.map(|_| 0.0)); span];
    rows.iter().for_each(|row| dense[(row.0 - first) as usize] = (row.1, row.2));
    let bars = Bars::histogram(title, first as f64, 1.0, dense.iter().map(|bar| bar.0));
    bars.expected(dense.iter().filter_map(|bar| bar.1))
}
