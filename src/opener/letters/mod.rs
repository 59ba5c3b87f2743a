//! Searches under the three letter metrics.

mod classes;
mod count;
#[cfg(test)]
pub(super) mod definition;
mod exact;
mod extend;
mod greedy;
mod groundwork;
mod leaderboard;
mod lineup;
mod pairs;
mod singles;
#[cfg(test)]
mod stop_tests;
mod task;
#[cfg(test)]
mod tests;

pub(super) use count::{Comparison, compare_pairs, compare_singles};
pub(super) use groundwork::{Goal, Groundwork, Method, search};
pub(super) use task::Task;
