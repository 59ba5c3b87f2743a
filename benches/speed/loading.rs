//! Benchmarks of loading.

use crate::measure::Group;

pub const GROUPS: &[Group] = &[];
