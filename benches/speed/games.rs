//! Benchmarks of games.

use crate::measure::Group;

pub const GROUPS: &[Group] = &[];
