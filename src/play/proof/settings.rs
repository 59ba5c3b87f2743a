//! All that the total of an opening depends on, as the lines that head a journal.

use sha2::{Digest, Sha256};

use crate::play::Options;
use crate::words::{Puzzle, Word};

/// One of the things that totals depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The words that may be the secret.
    Answers,
    /// Their weights.
    Weights,
    /// The words that a search may play: the choices and the answers.
    Guesses,
    /// Those of them that may be played first.
    Choices,
    /// Which words may be played after a clue.
    Mode,
    /// The guesses after which a game is lost.
    MaxGuesses,
    /// How many words of an opening are chosen, and from which.
    Openings,
}

impl Setting {
    /// In the order of a journal's lines.
    pub(super) const ALL: [Setting; 7] = [
        Setting::Answers,
        Setting::Weights,
        Setting::Guesses,
        Setting::Choices,
        Setting::Mode,
        Setting::MaxGuesses,
        Setting::Openings,
    ];

    pub(super) fn key(self) -> &'static str {
        match self {
            Setting::Answers => "answers",
            Setting::Weights => "weights",
            Setting::Guesses => "guesses",
            Setting::Choices => "choices",
            Setting::Mode => "mode",
            Setting::MaxGuesses => "max-guesses",
            Setting::Openings => "openings",
        }
    }

    /// A rule as it is named, and a list as its size and its SHA-256.
    pub(super) fn value(self, puzzle: &Puzzle, options: &Options, openings: &str) -> String {
        let list = |words: &[Word]| {
            let tiles =
                |&word: &Word| puzzle.alphabet().letters_of(word).collect::<Vec<_>>().join(" ");
            format!("{} {}", words.len(), checksum(words.iter().map(tiles)))
        };
        let is_choice = |word: &Word| puzzle.choices().binary_search(word).is_ok();
        match self {
            Setting::Answers => list(puzzle.answers()),
            Setting::Weights => puzzle.weights().map_or("none".to_owned(), |weights| {
                let digits = checksum(weights.iter().map(u32::to_string));
                format!("{} {digits}", puzzle.total_weight())
            }),
            Setting::Guesses => {
                let mut words = puzzle.choices().to_vec();
                words.extend(puzzle.answers().iter().filter(|word| !is_choice(word)));
                words.sort();
                list(&words)
            }
            Setting::Choices if puzzle.answers().iter().all(is_choice) => "all".to_owned(),
            Setting::Choices => list(puzzle.choices()),
            Setting::Mode => options.mode.name().to_owned(),
            Setting::MaxGuesses => options.max_guesses.to_string(),
            Setting::Openings => openings.to_owned(),
        }
    }

    /// What is worth telling of two values that differ. A checksum tells a reader nothing.
    pub(crate) fn telling_values<'a>(self, then: &'a str, now: &'a str) -> Option<[&'a str; 2]> {
        let [then, now] = [then, now].map(|value| value.split(' ').next().unwrap_or_default());
        let is_plain = !matches!(self, Setting::Weights | Setting::Choices);
        (is_plain && then != now && then.chars().all(char::is_alphanumeric)).then_some([then, now])
    }
}

/// The SHA-256 of the lines, in hexadecimal.
pub(in crate::play) fn checksum(lines: impl Iterator<Item: AsRef<[u8]>>) -> String {
    let hasher =
        lines.fold(Sha256::new(), |hasher, line| hasher.chain_update(line).chain_update("\n"));
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
