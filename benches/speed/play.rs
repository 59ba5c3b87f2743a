//! Benchmarks of play.

use crate::measure::Group;

pub const GROUPS: &[Group] = &[];
