//! What a result stands on, where weights or a list of choices change the game.

use crate::commands::lists::Lists;
use crate::report::Document;
use crate::text::openers::scope as wording;

/// Says that the answers count by their weights, if they do. `total` is the weight of those scored.
pub(super) fn add_weights(document: &mut Document, lists: &Lists, total: u32) {
    if let (Some(list), Some(_)) = (&lists.weights, lists.puzzle.weights()) {
        document.paragraph(wording::weights(&list.name, total)).data("total_weight", total);
    }
}

/// Says which words were compared, if not all. A proof holds only among those.
pub(super) fn add_choices(document: &mut Document, lists: &Lists, with_answers: bool) {
    if let Some(list) = &lists.only {
        let count = lists.puzzle.choices().len();
        document.paragraph(wording::choices(&list.name, count, with_answers));
        document.data("choices", count);
    }
}
