//! The state of a live game, and the replies to the player.

use anyhow::{Result, bail, ensure};
use haselo::Control;
use haselo::feedback::{Candidates, Clue, Pattern};
use haselo::play::{Adviser, Options};
use haselo::words::{Puzzle, Word};

use super::USAGE;
use super::entry::Entry;
use crate::cli::play::args::mode_name;
use crate::cli::wording::counted;
use crate::cli::words::spell_all;
use crate::report::{Document, Tiles};

/// So many words that are left are listed unasked.
const FEW: usize = 24;

/// What is known before a guess.
struct Turn {
    words: Vec<Word>,
    /// No answer fits, so the words come from the dictionary.
    is_beyond_answers: bool,
    suggestion: Word,
}

pub struct Game<'a> {
    /// A copy, which takes in any new letters that the player types.
    puzzle: Puzzle,
    adviser: Adviser<'a>,
    options: Options,
    control: &'a Control,
    clues: Vec<Clue>,
    /// One more than the clues.
    turns: Vec<Turn>,
    /// A word that waits for its colours.
    played: Option<Word>,
    is_over: bool,
}

impl<'a> Game<'a> {
    pub fn new(puzzle: &'a Puzzle, options: Options, control: &'a Control) -> Self {
        let mut game = Game {
            puzzle: puzzle.clone(),
            adviser: Adviser::new(puzzle, &options),
            options,
            control,
            clues: Vec::new(),
            turns: Vec::new(),
            played: None,
            is_over: false,
        };
        game.start_turn(puzzle.answers().to_vec(), false);
        game
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn prompt(&self) -> String {
        format!("{}> ", self.played.map(|word| self.puzzle.spell(word)).unwrap_or_default())
    }

    /// Acts on a line. A line that makes no sense changes nothing.
    pub fn reply_to(&mut self, line: &str) -> Option<Document> {
        let reply = Entry::parse(line, &mut self.puzzle).and_then(|entry| self.act(entry));
        reply.unwrap_or_else(|error| Some(say(format!("Not taken: {error:#}."))))
    }

    fn act(&mut self, entry: Entry) -> Result<Option<Document>> {
        Ok(Some(match entry {
            Entry::Nothing => return Ok(None),
            Entry::Quit => {
                self.is_over = true;
                return Ok(None);
            }
            Entry::Help => say(USAGE),
            Entry::List => say(self.list()),
            Entry::Undo => self.undo()?,
            Entry::Word(word) => {
                self.played = Some(word);
                say(format!("Colours of {}?", self.puzzle.spell(word)))
            }
            Entry::Colours(colours) => {
                self.play(self.played.unwrap_or(self.turn().suggestion), colours)?
            }
            Entry::Turn(word, colours) => self.play(word, colours)?,
        }))
    }

    fn undo(&mut self) -> Result<Document> {
        if self.played.take().is_none() {
            ensure!(self.clues.pop().is_some(), "there is nothing to undo");
            self.turns.pop();
        }
        Ok(self.board())
    }

    fn play(&mut self, word: Word, colours: Pattern) -> Result<Document> {
        let clue = Clue::new(word, colours)?;
        let spelled = self.puzzle.spell(word);
        if colours.is_win() {
            ensure!(
                self.clues.iter().all(|clue| clue.fits(word)),
                "{spelled} does not fit the earlier colours; check this turn, or undo"
            );
            self.clues.push(clue);
            self.is_over = true;
            let mut document = self.rows();
            document.paragraph(format!("Solved in {}: {spelled}.", self.clues.len()));
            return Ok(document);
        }
        let Ok(candidates) = Candidates::after(&[&self.clues[..], &[clue]].concat(), &self.puzzle)
        else {
            bail!("no word is left after {spelled}:{colours}; check this turn, or undo")
        };
        let doubt = self.doubt_about(word);
        self.played = None;
        self.clues.push(clue);
        self.start_turn(candidates.words, candidates.answers_emptied_by.is_some());
        let mut document = self.board();
        if let Some(doubt) = doubt {
            document.paragraph(format!("Note: {spelled} is {doubt}; undo if that was a typo."));
        }
        Ok(document)
    }

    /// Why the word may have been mistyped.
    fn doubt_about(&self, word: Word) -> Option<String> {
        let mode = self.options.mode;
        if !self.puzzle.is_guess(word) {
            return Some("not in the dictionary".to_owned());
        }
        let is_allowed = self.clues.iter().all(|&clue| mode.allows(clue, word));
        (!is_allowed).then(|| format!("not allowed in {} mode", mode_name(mode)))
    }

    fn start_turn(&mut self, words: Vec<Word>, is_beyond_answers: bool) {
        let suggestion =
            self.adviser.suggest(&self.clues, &words, self.control).unwrap_or(words[0]);
        self.turns.push(Turn { words, is_beyond_answers, suggestion });
    }

    fn turn(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    fn rows(&self) -> Document {
        let mut document = Document::default();
        for clue in &self.clues {
            document.tiles(Tiles::new(self.puzzle.spell(clue.guess()), clue.pattern()));
        }
        document
    }

    /// The rows so far, what is left, and the suggestion.
    pub fn board(&self) -> Document {
        let Turn { words, is_beyond_answers, suggestion } = self.turn();
        let mut text = String::new();
        if *is_beyond_answers {
            text += "No answer fits, so this goes on with the words of the dictionary.\n";
        }
        text += &if words.len() <= FEW { self.list() } else { self.count() + "." };
        let (guess, limit) = (self.clues.len() + 1, self.options.max_guesses.get() as usize);
        let of_limit =
            if guess <= limit { format!(" of {limit}") } else { ", past the limit".into() };
        text += &format!("\nGuess {guess}{of_limit}: try {}", self.puzzle.spell(*suggestion));
        let mut document = self.rows();
        document.paragraph(text);
        document
    }

    fn count(&self) -> String {
        format!("{} left", counted(self.turn().words.len(), "word"))
    }

    fn list(&self) -> String {
        format!("{}: {}", self.count(), spell_all(&self.puzzle, &self.turn().words))
    }
}

fn say(text: impl Into<String>) -> Document {
    let mut document = Document::default();
    document.paragraph(text.into());
    document
}
