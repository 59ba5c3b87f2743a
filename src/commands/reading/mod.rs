//! Reading one list, and the `dictionary` command.

mod dictionary;
mod load;
mod remarks;
mod source;

pub use dictionary::{Export, Summary, export};
pub use load::{Loaded, read, read_weights};
pub use source::{File, Origin, Source};
