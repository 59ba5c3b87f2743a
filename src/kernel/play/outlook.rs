//! What a guess would leave on one board of several.
//!
//! After a guess, an answer has some chance `q` within its group of colours. The board is then
//! *pinned* if `q` is near 1, and otherwise will cost guesses that hit nothing. Both are averaged
//! over the answers, for many guesses side by side.
//!
//! The sums use only operations that IEEE 754 defines exactly, in a fixed order, so every SIMD
//! level and platform gets the same bits.

use super::table::{Code, LANES, Row, TermRows, colour};
use super::{FeatureLists, Simd, TermTable, compiled_for};

/// The guesses that [`TermTable::examine`] takes.
pub const FINALISTS: usize = 64;
/// The words that stand for the answer of another board.
pub const PROBES: usize = 32;
/// The answers that are compared with one another at once.
const ANSWER_LANES: usize = 64;
/// The masses of a board's answers add up to about this in 16-bit lanes.
const WHOLE_MASS: f32 = 60_000.0;

/// At most 5,000 answers of a board.
#[derive(Clone, Copy)]
pub struct BoardAnswers<'a> {
    pub features: FeatureLists<'a>,
    /// The chance of each.
    pub chances: &'a [f32],
    /// The same, plus the chances of the answers that it stands for in a sample.
    pub masses: &'a [f32],
}

/// One value for each guess.
pub struct Outlook {
    /// The chance that the board's answer is known afterwards.
    pub pinned: Vec<f32>,
    /// The misses that the board would still cost if it were played alone.
    pub alone: Vec<f32>,
    /// The same once the other boards' answers have been played. A survey leaves it empty.
    pub helped: Vec<f32>,
}

/// About how many guesses miss on a board that has so many equally likely answers.
#[inline(always)]
pub fn misses(size: f32) -> f32 {
    1.0 - 1.0 / size + 0.12 * (size.sqrt() - 1.0)
}

/// 1 for a lone answer and 0 from two on, with a slope between for uneven weights.
#[inline(always)]
pub fn pinned(size: f32) -> f32 {
    let slope = 2.0 / size - 1.0;
    if slope > 0.0 { slope } else { 0.0 }
}

impl TermTable {
    /// The outlook of every guess of the table.
    pub fn survey(&self, board: BoardAnswers, simd: Simd) -> Outlook {
        let units = Vec::from_iter(board.masses.iter().map(|it| (it * WHOLE_MASS) as u16 + 1));
        let lanes = self.columns.next_multiple_of(LANES);
        let (mut pins, mut alone) = (vec![0.0; lanes], vec![0.0; lanes]);
        let mut rows = vec![Row::zero(); units.len()];
        let blocks = pins.as_chunks_mut::<LANES>().0.iter_mut().zip(alone.as_chunks_mut().0);
        for (block, (pins, alone)) in blocks.enumerate() {
            self.colour_bytes(block, board.features, &mut rows, simd);
            compiled_for(
                simd,
                #[inline(always)]
                || survey_block(&rows, &units, board, pins, alone),
            );
        }
        Outlook { pinned: pins, alone, helped: Vec::new() }
    }

    /// The outlook of the first [`FINALISTS`] guesses. They are followed in the table by
    /// [`PROBES`] words for each of some boards, and `own` is the place of this board among those.
    pub fn examine(&self, board: BoardAnswers, own: usize, simd: Simd) -> Outlook {
        let (count, width) = (board.masses.len(), self.columns);
        let (mut rows, mut bytes) = (vec![Row::zero(); count], vec![0; count * width]);
        for (block, start) in (0..width).step_by(LANES).enumerate() {
            self.colour_bytes(block, board.features, &mut rows, simd);
            let lanes = LANES.min(width - start);
            for (row, bytes) in rows.iter().zip(bytes.chunks_exact_mut(width)) {
                bytes[start..][..lanes].copy_from_slice(&row.0[..lanes]);
            }
        }
        compiled_for(
            simd,
            #[inline(always)]
            || examine_rows(&bytes, width, board, own),
        )
    }

    /// Beyond five letters, one pair of colourings in 251 shares a byte, which an estimate can bear.
    fn colour_bytes(&self, block: usize, answers: FeatureLists, out: &mut [Row<u8>], simd: Simd) {
        let terms = block * self.features..(block + 1) * self.features;
        match &self.rows {
            TermRows::Narrow(rows) => compiled_for(
                simd,
                #[inline(always)]
                || colour(&rows[terms], answers, out),
            ),
            TermRows::Medium(rows) => colour_and_hash(&rows[terms], answers, out),
            TermRows::Wide(rows) => colour_and_hash(&rows[terms], answers, out),
        }
    }
}

fn colour_and_hash<C: Code>(block: &[Row<C>], answers: FeatureLists, out: &mut [Row<u8>]) {
    let mut codes = vec![Row::zero(); out.len()];
    colour(block, answers, &mut codes);
    for (out, codes) in out.iter_mut().zip(codes) {
        out.0 = codes.0.map(|code| (code.into() % 251) as u8);
    }
}

#[inline(always)]
fn survey_block(
    rows: &[Row<u8>],
    units: &[u16],
    board: BoardAnswers,
    pins: &mut [f32; LANES],
    alone: &mut [f32; LANES],
) {
    for (answer, row) in rows.iter().enumerate() {
        let mut group = [0u16; LANES];
        for (other, &unit) in rows.iter().zip(units) {
            // Arrays that are zipped by value vectorise badly in some builds.
            for ((sum, own), other) in group.iter_mut().zip(&row.0).zip(&other.0) {
                *sum = sum.wrapping_add(if own == other { unit } else { 0 });
            }
        }
        let mass = board.masses[answer];
        let per_unit = mass / (board.chances[answer] * f32::from(units[answer]));
        for lane in 0..LANES {
            let size = f32::from(group[lane]) * per_unit;
            pins[lane] += mass * pinned(size);
            alone[lane] += mass * misses(size);
        }
    }
}

#[inline(always)]
fn examine_rows(bytes: &[u8], width: usize, board: BoardAnswers, own: usize) -> Outlook {
    let rows = Vec::from_iter(bytes.chunks_exact(width).filter_map(<[u8]>::split_first_chunk));
    // The probes' colours again, but with a lane for each answer.
    let probes = width - FINALISTS;
    let mut by_probe = vec![[0; ANSWER_LANES]; rows.len().div_ceil(ANSWER_LANES) * probes];
    for (answer, (_, colours)) in rows.iter().enumerate() {
        let block = &mut by_probe[answer / ANSWER_LANES * probes..];
        block.iter_mut().zip(*colours).for_each(|(row, &it)| row[answer % ANSWER_LANES] = it);
    }
    let [mut pins, mut alone, mut helped] = [[0.0; FINALISTS]; 3];
    for (answer, &(colours, probed)) in rows.iter().enumerate() {
        let colours: &[u8; FINALISTS] = colours;
        // The mass of the answer's group: all of it, and what the other boards' answers leave.
        let [mut whole, mut left] = [[0.0; FINALISTS]; 2];
        for (block, others) in rows.chunks(ANSWER_LANES).enumerate() {
            let confusions = confusions(probed, &by_probe[block * probes..][..probes], own);
            let masses = &board.masses[block * ANSWER_LANES..];
            for ((&(other, _), &mass), confusion) in others.iter().zip(masses).zip(confusions) {
                let confused = mass * confusion;
                for lane in 0..FINALISTS {
                    let is_alike = colours[lane] == other[lane];
                    whole[lane] += if is_alike { mass } else { 0.0 };
                    left[lane] += if is_alike { confused } else { 0.0 };
                }
            }
        }
        let (mass, per_chance) = (board.masses[answer], 1.0 / board.chances[answer]);
        for lane in 0..FINALISTS {
            pins[lane] += mass * pinned(whole[lane] * per_chance);
            alone[lane] += mass * misses(whole[lane] * per_chance);
            helped[lane] += mass * misses(left[lane] * per_chance);
        }
    }
    Outlook { pinned: pins.to_vec(), alone: alone.to_vec(), helped: helped.to_vec() }
}

/// For each of some answers, the chance that no other board's answer tells it from the probed one.
#[inline(always)]
fn confusions(probed: &[u8], by_probe: &[[u8; ANSWER_LANES]], own: usize) -> [f32; ANSWER_LANES] {
    let mut chances = [1.0; ANSWER_LANES];
    let boards = probed.chunks(PROBES).zip(by_probe.chunks(PROBES)).enumerate();
    for (_, (probed, by_probe)) in boards.filter(|&(board, _)| board != own) {
        let mut alike = [0u8; ANSWER_LANES];
        for (&colours, others) in probed.iter().zip(by_probe) {
            for lane in 0..ANSWER_LANES {
                alike[lane] = alike[lane].wrapping_add(u8::from(others[lane] == colours));
            }
        }
        for lane in 0..ANSWER_LANES {
            chances[lane] *= f32::from(alike[lane]) * (1.0 / PROBES as f32);
        }
    }
    chances
}
