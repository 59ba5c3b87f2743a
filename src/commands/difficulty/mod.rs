//! `difficulty`: how hard each answer is.

mod concern;
mod document;
mod traps;
mod wording;

pub use traps::Traps;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use crate::Control;
use crate::analysis::{Family, Hardness, Outsiders, families, hardness, plain_games};
use crate::commands::lists::Lists;
use crate::commands::spelled::Spelled;
use crate::commands::words::given_words;
use crate::commands::{Collected, Notices, Result};
use crate::dictionary::{Everyday, Familiarity};
use crate::feedback::Mode;
use crate::opener::{self, Metric, Query};
use crate::play::{Effort, Options};
use crate::search::OrderBy;
use crate::words::{Puzzle, Word};

/// Many good strategies say more about an answer than a few of the very best.
const USUAL_WIDTH: NonZeroUsize = NonZeroUsize::new(20).unwrap();
/// About what an answer takes to play out after a stop, and again to print as a row.
const FINISHING_TIME: Duration = Duration::from_micros(3);

#[derive(Clone, Debug)]
pub struct DifficultyRequest {
    /// None at all stands for every answer.
    pub words: Vec<String>,
    pub openers: NonZeroUsize,
    /// The most rows.
    pub top: Option<NonZeroUsize>,
    pub options: Options,
}

pub struct Difficulty<'a> {
    lists: &'a Lists,
    mode: Mode,
    max_guesses: u32,
    answers: usize,
    /// Those that were played.
    openers: Vec<Spelled<'a>>,
    stopped: bool,
    /// Of the average answer, by weight.
    mean_guesses: f64,
    /// Whether the rows are words that were asked about, and not all the answers.
    is_asked: bool,
    /// Hardest first.
    rows: Vec<Rated<'a>>,
    /// The mean and the weight of every answer.
    means: Vec<(f64, f64)>,
}

struct Rated<'a> {
    word: Spelled<'a>,
    best_play: Hardness,
    plain_play: Hardness,
    /// Its largest. Empty, with size 1, if no answer differs from it in one place only.
    family: String,
    family_size: usize,
    /// The share of the answers that are easier.
    harder_than: f64,
    /// None without built-in lists.
    familiarity: Option<Familiarity>,
    vulgar: bool,
}

impl DifficultyRequest {
    /// Each word is rated on its own. One that the answers lack stays outside them.
    pub fn run<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Difficulty<'a>> {
        let in_live = given_words(&self.words, lists.live_mut(), notices)?;
        let listed = given_words(&self.words, &mut lists.puzzle, &Collected::default())?;
        let (lists, puzzle) = (&*lists, &lists.puzzle);
        let mut asked = HashMap::<Word, Word>::from_iter(listed.into_iter().zip(in_live));
        let is_outsider = |(word, _): &(Word, Word)| puzzle.answers().binary_search(word).is_err();
        let outside = Vec::from_iter(asked.clone().into_iter().filter(is_outsider));
        let outsiders = Outsiders { live: lists.live(), words: &outside };

        // This comes first, so that less is left to do after a stop.
        let families = families(puzzle.answers());
        let answers = puzzle.answers().len();
        let rows = if asked.is_empty() { answers.min(self.most_rows()) } else { asked.len() };
        let control = &control.ending_sooner(FINISHING_TIME * (answers + rows) as u32);
        let [choosing, playing] = control.for_search().split([1.0, 50.0]);
        let query = Query { metric: Metric::Entropy, top: self.openers.get(), ..Query::default() };
        let ranking = opener::rank(puzzle, &query, &choosing)?;
        let openers = Vec::from_iter(ranking.openings.iter().map(|opening| opening.words[0]));
        let all = hardness(puzzle, &outsiders, &openers, &self.rules(puzzle), &playing)?;
        let played = all[0].games;
        if played < openers.len() {
            notices.tell(&wording::fewer_openers(played, openers.len()));
        }

        let mean = |(&word, it): (_, &Hardness)| (it.mean_guesses(), puzzle.weight(word).into());
        let means: Vec<(f64, f64)> = puzzle.answers().iter().zip(&all).map(mean).collect();
        let is_asked = !asked.is_empty();
        let words = puzzle.answers().iter().copied().chain(outside.iter().map(|it| it.0));
        let mut rated = Vec::from_iter(words.zip(all));
        rated.retain(|(word, _)| !is_asked || asked.remove(word).is_some());
        rated.order_by(|&(word, it)| {
            (Reverse((it.total_guesses, it.lost_games, it.most_guesses)), word)
        });
        rated.truncate(self.most_rows());
        let total: f64 = means.iter().map(|(mean, weight)| mean * weight).sum();
        Ok(Difficulty {
            lists,
            mode: self.options.mode,
            max_guesses: self.options.max_guesses.get(),
            answers,
            openers: Spelled::each(puzzle, &openers[..played]),
            mean_guesses: total / f64::from(puzzle.total_weight()),
            is_asked,
            rows: self.rows(lists, &rated, &means, &families, control),
            stopped: control.is_stopped(),
            means,
        })
    }

    fn rows<'a>(
        &self,
        lists: &'a Lists,
        rated: &[(Word, Hardness)],
        means: &[(f64, f64)],
        families: &[Family],
        control: &Control,
    ) -> Vec<Rated<'a>> {
        let (puzzle, everyday) = (&lists.puzzle, lists.dictionary.built_in.map(Everyday::of));
        // People know the common words of their language, whatever the list of answers is.
        let common = everyday.filter(|_| lists.only.is_none()).map(|it| it.common.text().lines());
        let common = common.into_iter().flatten().filter_map(|word| puzzle.find_word(word));
        let common = Vec::from_iter(common.filter(|&word| puzzle.is_guess(word)));
        let familiar = if common.is_empty() { puzzle.may_suggest(&[]) } else { common };
        let words = Vec::from_iter(rated.iter().map(|it| it.0));
        let plain = plain_games(&familiar, &words, &self.options, control);

        let familiarities = everyday.map(Everyday::familiarities);
        let vulgar = Vec::from_iter(everyday.into_iter().flat_map(Everyday::vulgar));
        // The largest come last, and so stay.
        let members =
            families.iter().rev().flat_map(|it| it.words.iter().map(move |word| (word, it)));
        let family_of: HashMap<&Word, &Family> = members.collect();
        let mut means = Vec::from_iter(means.iter().map(|it| it.0));
        means.sort_by(f64::total_cmp);
        let row = |(&(word, best_play), plain_play): (&(Word, Hardness), Hardness)| {
            let family = match puzzle.answers().binary_search(&word) {
                Ok(_) => family_of.get(&word).copied().cloned(),
                Err(_) => Family::around(word, puzzle.answers()),
            };
            let easier = means.partition_point(|&mean| mean < best_play.mean_guesses());
            let text = puzzle.spell(word);
            let familiarity = familiarities.as_ref().map(|all| all.get(&text[..]).copied());
            Rated {
                word: Spelled::new(puzzle, word),
                best_play,
                plain_play,
                family: family.as_ref().map(|family| family.name(puzzle)).unwrap_or_default(),
                family_size: family.map_or(1, |family| family.words.len()),
                harder_than: easier as f64 / means.len() as f64,
                familiarity: familiarity.map(|it| it.unwrap_or(Familiarity::Unlisted)),
                vulgar: vulgar.contains(&&text[..]),
            }
        };
        rated.iter().zip(plain).map(row).collect()
    }

    /// The families instead: those of the words, which join the answers for that, or all.
    pub fn traps<'a>(
        &self,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Traps<'a>> {
        let asked = given_words(&self.words, &mut lists.puzzle, notices)?;
        let mut answers = [lists.puzzle.answers(), &asked].concat();
        answers.sort();
        answers.dedup();
        let mut families = families(&answers);
        families.retain(|it| asked.is_empty() || it.words.iter().any(|word| asked.contains(word)));
        families.truncate(self.most_rows());
        Ok(Traps::of(lists, &families, control, notices))
    }

    fn rules(&self, puzzle: &Puzzle) -> Options {
        let narrowed =
            Effort::Quick.width(puzzle).map(|width| Effort::Width(width.min(USUAL_WIDTH)));
        let effort = narrowed.filter(|_| self.options.effort == Effort::Quick);
        self.options.with_effort(effort.unwrap_or(self.options.effort))
    }

    fn most_rows(&self) -> usize {
        self.top.map_or(usize::MAX, NonZeroUsize::get)
    }
}
