//! Benchmarks of colours.

use crate::measure::Group;

pub const GROUPS: &[Group] = &[];
