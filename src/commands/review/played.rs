//! From the words and clues that a user gives to one consistent game.

use super::ReviewRequest;
use super::wording::{self as say, cannot_use};
use crate::analysis::Played;
use crate::commands::words::{given_clue, given_words, is_clue};
use crate::commands::{Context, Notices, Result, ensure};
use crate::feedback::{Candidates, Clue, Pattern};
use crate::words::{Puzzle, Word};

impl ReviewRequest {
    pub(super) fn game(&self, puzzle: &mut Puzzle, notices: &dyn Notices) -> Result<Played> {
        let (texts, secret, mode) = (&self.played, self.secret.as_deref(), self.options.mode);
        let texts = texts.iter().filter(|text| !text.trim().is_empty());
        let rows = texts.map(|text| parse_row(text, puzzle, notices).during(|| cannot_use(text)));
        let rows = rows.collect::<Result<Vec<(Word, Option<Pattern>)>>>()?;
        let &(last, last_colours) = rows.last().ok_or_else(say::no_words)?;
        let secret = secret.map(|text| puzzle.parse_word(text)).transpose()?;
        let secret = secret.or(last_colours.is_none_or(Pattern::is_win).then_some(last));

        let mut clues: Vec<Clue> = Vec::new();
        for (guess, given) in rows {
            let word = puzzle.spell(guess);
            let real = secret.map(|secret| Pattern::of(guess, secret));
            let colours = real.or(given).ok_or_else(|| say::no_colours(&word))?;
            if let Some((given, secret)) = given.filter(|&it| it != colours).zip(secret) {
                return Err(say::other_colours(&word, given, &puzzle.spell(secret), colours).into());
            }
            if let Some(won) = clues.last().filter(|clue| clue.pattern().is_win()) {
                return Err(say::plays_on(&puzzle.spell(won.guess())).into());
            }
            let is_legal = clues.iter().all(|&clue| mode.allows(clue, guess));
            ensure(is_legal, say::illegal(&word, mode))?;
            clues.push(Clue::new(guess, colours)?);
        }
        let refused = self.refused.iter().map(|text| puzzle.parse_word(text));
        let mut refused = refused.collect::<Result<Vec<Word>, _>>()?;
        // What was played or was the answer has been accepted after all.
        refused.retain(|&word| secret != Some(word) && clues.iter().all(|it| it.guess() != word));
        if secret.is_none() {
            Candidates::among(&|word| !refused.contains(&word), &clues, puzzle)?;
        }
        Ok(Played { clues, secret, refused })
    }
}

fn parse_row(
    text: &str,
    puzzle: &mut Puzzle,
    notices: &dyn Notices,
) -> Result<(Word, Option<Pattern>)> {
    if is_clue(text, puzzle) {
        return given_clue(text, puzzle, notices).map(|clue| (clue.guess(), Some(clue.pattern())));
    }
    Ok((given_words(&[text.to_owned()], puzzle, notices)?[0], None))
}
