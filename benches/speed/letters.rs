//! Benchmarks of letters.

use crate::measure::Group;

pub const GROUPS: &[Group] = &[];
