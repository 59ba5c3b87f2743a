//! A game of a person against the program.

use super::{SolvedPad, wording as say};
use crate::games::keypad::{Keypad, LOWEST_START};
use crate::report::Document;
use crate::text::Text;

/// It always stands where the person is to move, or at the end.
pub struct Duel {
    pad: Keypad,
    /// The display and the last key. None until the key and the start value are named.
    position: Option<(u64, Option<u8>)>,
    events: Vec<Text>,
}

impl Duel {
    /// It starts from the display if there is one, with the person to move.
    pub fn new(SolvedPad { pad, display, last_key, .. }: SolvedPad) -> Self {
        let position = display.map(|display| (display, last_key));
        let mut duel = Duel { pad, position, events: Vec::new() };
        duel.events.extend(duel.is_over().then(say::program_wins));
        duel
    }

    pub fn introduction() -> Document {
        let mut document = Document::new(say::title(&[]));
        document.paragraph(say::rules()).paragraph(say::how_to_stop());
        document
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.events)
    }

    /// What the person is asked, unless the game is over.
    pub fn prompt(&self) -> Option<Text> {
        (!self.is_over()).then(|| match self.position {
            Some((display, last)) => say::move_prompt(display, &self.pad.moves(display, last)),
            None => say::opening_prompt(),
        })
    }

    /// Plays the person's answer and the reply. False if that is not one of the choices.
    pub fn answer(&mut self, typed: u64) -> bool {
        match (self.position, self.pad.typed_key(typed)) {
            (None, Some(key)) => {
                let start = self.pad.refutation(key).unwrap_or(LOWEST_START);
                self.events.push(say::names_start(start));
                self.press(true, start, key);
            }
            (None, None) if typed >= LOWEST_START => {
                // The rules have the key named first, so this choice must not look at the start.
                let lasting = |&key: &u8| self.pad.refutation(key).unwrap_or(u64::MAX);
                let key = self.pad.keys().max_by_key(lasting).expect("a pad has keys");
                self.press(false, typed, key);
            }
            (Some((display, last)), Some(key)) if self.pad.moves(display, last).contains(&key) => {
                self.press(true, display, key);
            }
            _ => return false,
        }
        true
    }

    fn press(&mut self, by_person: bool, display: u64, key: u8) {
        let left = display - u64::from(key);
        self.events.push(say::press(by_person, key, display, left));
        self.position = Some((left, Some(key)));
        match self.pad.best_move(left, Some(key)) {
            Some(reply) if by_person => self.press(false, left, reply),
            Some(_) => {}
            None if by_person => self.events.push(say::person_wins()),
            None => self.events.push(say::program_wins()),
        }
    }

    fn is_over(&self) -> bool {
        self.position.is_some_and(|(display, last)| self.pad.moves(display, last).is_empty())
    }
}
