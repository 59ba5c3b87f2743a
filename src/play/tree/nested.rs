//! Trees in JSON or JavaScript: a guess, then a subtree for each of its colourings.
//!
//! Solvers spell a node in many ways, all of which are read:
//!
//! ```text
//! {"guess": "kotek", "map": {"02222": ...}}     any names for the two keys
//! {"guess": "kotek", "02222": ...}
//! {"kotek": {"02222": ...}}
//! ["kotek", {"02222": ...}]
//! "kotek"                                       the last guess of a game
//! ```

use super::TreeError;
use super::literal::{self, Literal, Value};
use super::referee::{Cell, Referee};
use crate::feedback::Pattern;
use crate::words::{Puzzle, Word};

/// Under these keys even a word that the lists cannot spell is taken for the guess.
const GUESS_KEYS: [&str; 2] = ["guess", "word"];

pub struct Node {
    line: usize,
    guess: Cell,
    /// Each with its colours, unless those are in a code of the solver's own.
    branches: Vec<(Option<Pattern>, Node)>,
}

/// None if the text is no nested tree. A table may well have brackets in its title or its lines.
pub fn root(tree: &str, puzzle: &Puzzle) -> Result<Option<Node>, TreeError> {
    let has_objects = tree.matches('{').count() > 1;
    let root = literal::outermost(tree).find_map(|literal| match literal {
        Ok(literal) => unwrapped(&literal, puzzle).map(Ok),
        Err(line) => has_objects.then_some(Err(TreeError::Broken { line })),
    });
    root.transpose()
}

/// The tree itself, or the one beside some notes, as in `{"total": 7920, "tree": ...}`.
fn unwrapped(literal: &Literal, puzzle: &Puzzle) -> Option<Node> {
    let is_tree = |node: &Node| !node.branches.is_empty();
    let Value::Object(fields) = &literal.value else {
        return Node::of(literal, puzzle).filter(is_tree);
    };
    let mut inner = fields.iter().filter_map(|(_, field)| Node::of(field, puzzle).filter(is_tree));
    match Node::of(literal, puzzle) {
        Some(node) if is_tree(&node) => Some(node),
        lone_guess => inner.next().or(lone_guess.filter(|_| puzzle.answers().len() == 1)),
    }
}

pub fn read(root: &Node, referee: &mut Referee) -> Result<(), TreeError> {
    root.play(&mut Vec::new(), &mut Vec::new(), referee).map(drop)
}

impl Node {
    fn of(literal: &Literal, puzzle: &Puzzle) -> Option<Node> {
        let (guess, branches) = match &literal.value {
            Value::Text(guess) => (&guess[..], &[][..]),
            Value::Array(items) => match &items[..] {
                [only] => return Node::of(only, puzzle),
                [guess, branches] => (text_of(guess)?, fields_of(branches)?),
                _ => return None,
            },
            Value::Object(fields) => guess_and_branches(fields, puzzle)?,
        };
        let guess = Cell::new(guess, puzzle);
        let branch = |(key, subtree): &(String, Literal)| {
            let colours = colours_of(key, puzzle);
            let subtree = Node::of(subtree, puzzle).filter(|_| is_branch(key, puzzle))?;
            // A win is marked by the guess again, or by something that is no word.
            let is_mark = subtree.branches.is_empty()
                && (subtree.guess == guess
                    || colours.map_or(matches!(subtree.guess, Cell::Other(_)), Pattern::is_win));
            (!is_mark).then_some((colours, subtree))
        };
        let branches = branches.iter().filter_map(branch).collect();
        Some(Node { line: literal.line, guess, branches })
    }

    /// Plays the games of this subtree, and returns the answer of one of them.
    fn play(
        &self,
        game: &mut Vec<Word>,
        colours: &mut Vec<Option<Pattern>>,
        referee: &mut Referee,
    ) -> Result<Word, TreeError> {
        let guess = referee.guess(self.line, &self.guess)?;
        game.push(guess);
        let mut answer = guess;
        for (pattern, subtree) in &self.branches {
            colours.push(*pattern);
            answer = subtree.play(game, colours, referee)?;
            colours.pop();
        }
        // Many trees leave wins unmarked. A guess wins if it is one of the answers that get here.
        let earlier = &game[..game.len() - 1];
        let gets_here = earlier.iter().all(|&it| Pattern::of(it, guess) == Pattern::of(it, answer));
        let is_answer = referee.puzzle.answers().binary_search(&guess).is_ok();
        if self.branches.is_empty() || is_answer && gets_here {
            let stated: Option<Vec<Pattern>> = colours.iter().copied().collect();
            referee.play(self.line, game, &stated.unwrap_or_default())?;
        }
        game.pop();
        Ok(answer)
    }
}

type Fields = [(String, Literal)];

fn guess_and_branches<'a>(fields: &'a Fields, puzzle: &Puzzle) -> Option<(&'a str, &'a Fields)> {
    let has_branches = |fields: &&Fields| fields.iter().any(|(key, _)| is_branch(key, puzzle));
    let texts = || {
        let notes = fields.iter().filter(|(key, _)| !is_branch(key, puzzle));
        notes.filter_map(|(key, field)| Some((key, text_of(field)?)))
    };
    let is_guess = |text: &str| Cell::new(text, puzzle).guess(puzzle).is_some();
    let named = texts().find(|(key, _)| GUESS_KEYS.iter().any(|it| key.eq_ignore_ascii_case(it)));
    if let Some((_, guess)) = named.or_else(|| texts().find(|(_, text)| is_guess(text))) {
        let mut objects = fields.iter().filter_map(|(_, field)| fields_of(field));
        let branches = Some(fields).filter(has_branches).or_else(|| objects.find(has_branches));
        return Some((guess, branches.unwrap_or_default()));
    }
    let [(guess, branches)] = fields else { return None };
    let is_word = matches!(Cell::new(guess, puzzle), Cell::Word(_));
    let branches = fields_of(branches).filter(has_branches);
    (is_word || branches.is_some()).then(|| (&guess[..], branches.unwrap_or_default()))
}

fn colours_of(key: &str, puzzle: &Puzzle) -> Option<Pattern> {
    key.parse().ok().filter(|row: &Pattern| row.colours().count() == puzzle.word_length())
}

/// Whether the key is colours, or a number that stands for them.
fn is_branch(key: &str, puzzle: &Puzzle) -> bool {
    colours_of(key, puzzle).is_some() || key.parse::<u32>().is_ok()
}

fn text_of(literal: &Literal) -> Option<&str> {
    if let Value::Text(text) = &literal.value { Some(text) } else { None }
}

fn fields_of(literal: &Literal) -> Option<&Fields> {
    if let Value::Object(fields) = &literal.value { Some(fields) } else { None }
}
