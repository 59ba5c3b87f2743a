//! The hot loops, each beside its plain scalar twin. They work on slices and import nothing else
//! of this crate, so that the benchmarks can include them as they are.

pub mod colours;
pub mod dispatch;
pub mod letters;
pub mod play;
pub mod simd;
