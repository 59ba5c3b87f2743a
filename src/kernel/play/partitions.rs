//! How every guess of a table groups one set of answers, written out.

use std::cmp::Reverse;

use super::table::{Code, LANES, Lists, Row, Rows, Table, colour};
use super::{Member, Simd, compiled_for};

/// The guesses whose colour codes are renumbered side by side.
const SIDE_BY_SIDE: usize = 16;
/// Renumbering walks through all codes, so it is only for words of up to eight letters.
const MOST_CODES: usize = 3usize.pow(8);
/// Each thread may hold a few of these, so they stay well below its share of the memory.
const MOST_BYTES: usize = 200_000_000;

/// A guess, and its yield on all the answers: the groups that it makes, and one more if it may win.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub column: u32,
    pub groups: u8,
    /// Its place among the answers.
    pub answer: Option<u16>,
}

impl Guess {
    pub fn yields(self) -> u8 {
        self.groups + u8::from(self.answer.is_some())
    }
}

/// For each guess, the number of the group of each answer. The numbers have no gaps.
pub struct Partitions {
    labels: Vec<u8>,
    answers: usize,
    /// By column.
    groups: Vec<u8>,
    /// The greatest yield first.
    pub(super) guesses: Vec<Guess>,
}

impl Partitions {
    /// The members are given in the order of the answers. None if the result would be too large,
    /// if the yields do not fit in a byte, or after a stop.
    pub fn new(
        table: &Table,
        simd: Simd,
        answers: Lists,
        members: &[Member],
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let count = usize::from(u16::try_from(answers.len()).ok()?);
        if table.codes > MOST_CODES || table.columns.checked_mul(count)? > MOST_BYTES {
            return None;
        }
        let (labels, groups) = match &table.rows {
            Rows::Narrow(rows) => label(table, rows, simd, answers, is_stopped),
            Rows::Medium(rows) => label(table, rows, simd, answers, is_stopped),
            Rows::Wide(_) => None,
        }?;
        let guess = |(column, &groups)| Guess { column, groups, answer: None };
        let mut guesses: Vec<Guess> = (0..).zip(&groups[..table.columns]).map(guess).collect();
        for (place, member) in members.iter().enumerate() {
            guesses[member.column as usize].answer = Some(place as u16);
        }
        guesses.sort_by_key(|guess| Reverse(guess.yields()));
        Some(Partitions { labels, answers: count, groups, guesses })
    }

    /// The group of each answer.
    #[inline(always)]
    pub fn labels(&self, column: u32) -> &[u8] {
        &self.labels[column as usize * self.answers..][..self.answers]
    }

    /// The labels of this guess are below this.
    pub fn groups(&self, column: u32) -> usize {
        self.groups[column as usize].into()
    }

    /// No guess yields more, on the answers or on any part of them.
    pub fn best_yield(&self) -> u8 {
        self.guesses[0].yields()
    }
}

/// The labels and the number of groups, by column.
fn label<C: Code>(
    table: &Table,
    rows: &[Row<C>],
    simd: Simd,
    answers: Lists,
    is_stopped: &dyn Fn() -> bool,
) -> Option<(Vec<u8>, Vec<u8>)> {
    let (count, columns) = (answers.len(), table.columns.next_multiple_of(LANES));
    let (mut labels, mut groups) = (vec![0; columns * count], Vec::with_capacity(columns));
    let mut codes = vec![Row::zero(); count];
    let mut numbers = vec![[0u8; SIDE_BY_SIDE]; table.codes.max(0x100)];
    for (block, labels) in rows.chunks_exact(table.features).zip(labels.chunks_mut(LANES * count)) {
        compiled_for(
            simd,
            #[inline(always)]
            || {
                colour(block, answers, &mut codes);
                for (part, labels) in labels.chunks_exact_mut(SIDE_BY_SIDE * count).enumerate() {
                    groups.extend(renumber(&codes, part, &mut numbers, labels));
                }
            },
        );
        if groups[groups.len() - LANES..].contains(&u8::MAX) || is_stopped() {
            return None;
        }
    }
    Some((labels, groups))
}

/// Labels the answers for one part of a block, and returns the numbers of groups, at most 255.
///
/// It marks the codes that occur; a running count of the marks is then the number of each.
#[inline(always)]
fn renumber<C: Code>(
    codes: &[Row<C>],
    part: usize,
    numbers: &mut [[u8; SIDE_BY_SIDE]],
    labels: &mut [u8],
) -> [u8; SIDE_BY_SIDE] {
    // Seeing this, the compiler drops the bounds checks for codes of one byte.
    assert!(numbers.len() >= 0x100 && part < LANES / SIDE_BY_SIDE);
    let code = |row: &Row<C>, side| Into::<u32>::into(row.0[part * SIDE_BY_SIDE + side]) as usize;
    numbers.fill([0; SIDE_BY_SIDE]);
    for row in codes {
        for side in 0..SIDE_BY_SIDE {
            numbers[code(row, side)][side] = 1;
        }
    }
    let mut groups = [0u8; SIDE_BY_SIDE];
    for marks in numbers.iter_mut() {
        let earlier = groups;
        for side in 0..SIDE_BY_SIDE {
            groups[side] = groups[side].saturating_add(marks[side]);
        }
        *marks = earlier;
    }
    for (side, labels) in (0..SIDE_BY_SIDE).zip(labels.chunks_exact_mut(codes.len())) {
        for (label, row) in labels.iter_mut().zip(codes) {
            *label = numbers[code(row, side)][side];
        }
    }
    groups
}
