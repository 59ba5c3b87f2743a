//! All four measures of the openings that a search lists.

use super::lists::Lists;
use crate::Control;
use crate::feedback::Measures;
use crate::search::{Found, Stage, in_order};

/// A stride of openings is cut into so many jobs, since even a short list should use every thread.
const JOBS_PER_STRIDE: usize = 64;

/// Measures the entries. A stop cuts a long list short, and it then no longer counts as proved.
pub fn measure(lists: &Lists, found: &mut Found, control: &Control) -> Vec<Measures> {
    let size = lists.stride().div_ceil(JOBS_PER_STRIDE);
    let jobs = Vec::from_iter(found.entries.chunks(size));
    let work = |(): &mut (), job: usize| {
        if job * size >= lists.rows_after_stop() && control.is_stopped() {
            return None;
        }
        control.report(Stage::Measuring, job * size, found.entries.len());
        let summaries = jobs[job].iter().map(|entry| lists.summary(entry.members));
        let measures = summaries.map(|summary| Measures::new(summary, &lists.partitioner));
        Some(Vec::from_iter(measures))
    };
    let measures = in_order(jobs.len()).map(|| (), work).concat();
    if measures.len() < found.entries.len() {
        found.entries.truncate(measures.len());
        if std::mem::take(&mut found.proved) {
            found.bound = Some(found.entries[0].merit);
        }
    }
    measures
}
