//! A board and the edits to it.

use std::collections::BTreeMap;
use std::fmt;

/// Fields from 0 to the last, of which some send a pawn that lands on them to another.
///
/// It displays in the form that [`Board::read`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) last: usize,
    pub(super) jumps: BTreeMap<usize, usize>,
}

/// One change to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are numbers of board fields, named for their part")]
pub enum Edit {
    /// A new jump.
    #[non_exhaustive]
    Add { from: usize, to: usize },
    /// A jump that leads somewhere else.
    #[non_exhaustive]
    Change { from: usize, was: usize, to: usize },
    /// A jump taken away.
    #[non_exhaustive]
    Remove { from: usize, was: usize },
    /// A longer or shorter board.
    #[non_exhaustive]
    MoveLast { was: usize, to: usize },
}

impl Board {
    /// The number of the field that ends the game.
    pub fn last_field(&self) -> usize {
        self.last
    }

    /// Where each jump starts and ends, by rising start.
    pub fn jumps(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        self.jumps.iter().map(|(&from, &to)| (from, to))
    }

    /// The edit after which this field leads there, if that is a change within the board.
    pub(super) fn redirection(&self, from: usize, to: usize) -> Option<Edit> {
        match self.jumps.get(&from) {
            _ if from == 0 || from >= self.last || to > self.last => None,
            None => (to != from).then_some(Edit::Add { from, to }),
            Some(&was) if to == from => Some(Edit::Remove { from, was }),
            Some(&was) => (to != was).then_some(Edit::Change { from, was, to }),
        }
    }

    /// The lowest last field that leaves every jump on the board.
    pub(super) fn least_last_field(&self) -> usize {
        self.jumps().map(|(from, to)| to.max(from + 1)).max().unwrap_or(1)
    }

    pub(super) fn edited(&self, edit: Edit) -> Board {
        let mut board = self.clone();
        match edit {
            Edit::Add { from, to } | Edit::Change { from, to, .. } => {
                board.jumps.insert(from, to);
            }
            Edit::Remove { from, .. } => {
                board.jumps.remove(&from);
            }
            Edit::MoveLast { to, .. } => board.last = to,
        }
        board
    }
}

impl Edit {
    /// The field whose jump it concerns.
    pub(super) fn field(self) -> Option<usize> {
        match self {
            Edit::Add { from, .. } | Edit::Change { from, .. } | Edit::Remove { from, .. } => {
                Some(from)
            }
            Edit::MoveLast { .. } => None,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (from, to) in self.jumps() {
            writeln!(f, "{from} {}", to as i64 - from as i64)?;
        }
        writeln!(f, "{} 0", self.last)
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Edit::Add { from, to } => write!(f, "add the jump {from} -> {to}"),
            Edit::Change { from, was, to } => write!(f, "change {from} -> {was} to {from} -> {to}"),
            Edit::Remove { from, was } => write!(f, "remove the jump {from} -> {was}"),
            Edit::MoveLast { was, to } => write!(f, "move the last field from {was} to {to}"),
        }
    }
}
