//! `--boards`: what `evaluate`, `compare` and `rank` do when each guess goes to several boards.

mod standings;
pub mod wording;

pub use standings::{Standing, Standings};

use std::num::NonZeroUsize;

use crate::Control;
use crate::commands::compare::{CompareRequest, wording::unplayed};
use crate::commands::lists::Lists;
use crate::commands::rank::guesses;
use crate::commands::words::given_words;
use crate::commands::{Notices, Result, ensure};
use crate::play::multiboard::{Deal, Entrant, Player, race};
use crate::play::{self, Effort, Options, PlayError};
use crate::search::OrderBy;
use crate::words::{Puzzle, Word, first_repeat};

pub const USUAL_GAMES: usize = 5000;
/// A game of several boards allows so many guesses beyond one for each.
pub const SPARE_GUESSES: u32 = 5;

/// The games that every opening plays.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub boards: usize,
    pub games: usize,
    pub seed: u64,
    pub max_guesses: u32,
}

impl Trial {
    pub fn evaluate<'a>(
        &self,
        words: &[String],
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Standings<'a>> {
        let opening = given_words(words, &mut lists.puzzle, notices)?;
        ensure(!opening.is_empty(), PlayError::NoOpening)?;
        if let Some(word) = first_repeat(&opening) {
            return Err(PlayError::RepeatedWord(lists.puzzle.spell(word)).into());
        }
        self.play_each(vec![opening], lists, control, notices)
    }

    pub fn compare<'a>(
        &self,
        request: &CompareRequest,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Standings<'a>> {
        let openings = request.parse(&mut lists.puzzle, notices)?;
        self.play_each(openings, lists, control, notices)
    }

    /// The openings that do best on one board make the shortlist.
    pub fn rank<'a>(
        &self,
        request: &guesses::Request,
        lists: &'a mut Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Standings<'a>> {
        let allowed = request.allowed(&mut lists.puzzle, notices)?;
        let (player, deal) = self.start(&lists.puzzle)?;
        let shortlist = request.shortlist_or(guesses::USUAL_SHORTLIST);
        let quick = Options::default().with_effort(Effort::Width(NonZeroUsize::MIN));
        let [choosing, playing] = control.for_search().split([1.0, 9.0]);
        let found =
            play::rank_openings(&lists.puzzle, &allowed.query(shortlist), &quick, &choosing)?;
        drop(choosing);
        let openings = Vec::from_iter(found.openings.into_iter().map(|it| it.words));
        let (played, top) = (openings.len(), request.top.unwrap_or(shortlist).get());
        let entrants = race(&player, openings, &deal, (self.games, top), &playing);
        Ok(Standings::new(self, lists, entrants, Some(played), control.is_stopped()))
    }

    fn start<'a>(&self, puzzle: &'a Puzzle) -> Result<(Player<'a>, Deal<'a>)> {
        let deal = Deal::new(puzzle, self.boards, self.seed)?;
        Ok((Player::new(puzzle, self.max_guesses), deal))
    }

    fn play_each<'a>(
        &self,
        openings: Vec<Vec<Word>>,
        lists: &'a Lists,
        control: &Control,
        notices: &dyn Notices,
    ) -> Result<Standings<'a>> {
        let ((player, deal), count) = (self.start(&lists.puzzle)?, openings.len());
        let parts = control.for_search().split_into(&vec![1.0; count]);
        let mut entrants = Vec::<Entrant>::new();
        for (words, part) in openings.into_iter().zip(parts) {
            let sample = player.play(&words, &deal, 0..self.games, &part);
            // An opening that a stop cut short would be compared on other games.
            if sample.guesses.len() == self.games || entrants.is_empty() {
                entrants.push(Entrant { words, sample });
            }
        }
        if entrants.len() < count {
            notices.tell(&unplayed(count - entrants.len()));
        }
        let stopped = entrants.len() < count || entrants[0].sample.guesses.len() < self.games;
        entrants.order_by(Entrant::order);
        Ok(Standings::new(self, lists, entrants, None, stopped))
    }
}
