//! The boards of a live game: one, or several that each guess goes to.

use std::sync::Arc;

use super::wording as say;
use crate::Control;
use crate::commands::{Result, ensure};
use crate::feedback::{Clue, Pattern};
use crate::play::multiboard::Player;
use crate::play::{Game, GameError, Options};
use crate::words::{Puzzle, Word};

/// A game for each board. What is refused for one board changes none.
#[derive(Clone)]
pub struct Boards(Vec<Game>);

impl Boards {
    pub fn new(puzzle: &Puzzle, count: usize, options: Options) -> Self {
        Boards(vec![Game::new(Arc::new(puzzle.clone()), options); count.max(1)])
    }

    pub fn games(&self) -> &[Game] {
        &self.0
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.0[0].puzzle()
    }

    /// A game that has taken every turn.
    pub fn longest(&self) -> &Game {
        self.0.iter().max_by_key(|game| game.clues().len()).expect("there is a board")
    }

    pub fn turns(&self) -> usize {
        self.longest().clues().len()
    }

    pub fn are_won(&self) -> bool {
        self.0.iter().all(Game::is_won)
    }

    /// A strange word may bring new letters, which every board must learn.
    pub fn parse_word(&mut self, text: &str) -> Result<Word> {
        let words = self.0.iter_mut().map(|game| game.parse_word(text));
        Ok(words.collect::<Result<Vec<_>, _>>()?[0])
    }

    /// Takes a colouring for each open board, in their order.
    pub fn play(&mut self, word: Word, colours: &[Pattern]) -> Result<()> {
        let (open, given, is_alone) = (self.open().count(), colours.len(), self.0.len() == 1);
        ensure(open == given, say::wrong_colourings(open, given))?;
        let mut games = self.0.clone();
        let open = games.iter_mut().zip(1..).filter(|(game, _)| !game.is_won());
        for ((game, board), &pattern) in open.zip(colours) {
            match game.play(Clue::new(word, pattern)?) {
                Err(error) if !is_alone => return Err(say::refused_on_board(board, &error).into()),
                played => played?,
            }
        }
        self.0 = games;
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        let turns = self.turns();
        ensure(turns > 0, say::nothing_to_undo())?;
        self.0.iter_mut().filter(|it| it.clues().len() == turns).for_each(|it| _ = it.undo());
        Ok(())
    }

    pub fn strike_out(&mut self, word: Word) -> Result<(), GameError> {
        let mut games = self.0.clone();
        games.iter_mut().try_for_each(|game| game.strike_out(word))?;
        self.0 = games;
        Ok(())
    }

    /// The word to play next, while a board is open.
    pub fn suggestion(&self, control: &Control) -> Word {
        let open = Vec::from_iter(self.open());
        // Before the first guess all boards are alike, and the last one is a game of its own.
        let best = if open.len() == 1 || self.turns() == 0 {
            let mut alone = open[0].clone();
            if open.len() > 1 {
                // The proved first word is built in for the usual limit only.
                alone.set_options(Options::default());
            }
            alone.suggestions(1, control).first().map(|best| best.word)
        } else {
            let mut guesses = self.puzzle().may_suggest(&[]);
            guesses.retain(|word| !open[0].struck_out().contains(word));
            let limit = open[0].options().max_guesses.get();
            let boards = Vec::from_iter(open.iter().map(|game| game.words_left()));
            let player = Player::with_guesses(self.puzzle(), &guesses, limit);
            player.suggest(&boards, self.turns() as u32, control)
        };
        best.unwrap_or(open[0].words_left()[0].0)
    }

    fn open(&self) -> impl Iterator<Item = &Game> {
        self.0.iter().filter(|game| !game.is_won())
    }
}
