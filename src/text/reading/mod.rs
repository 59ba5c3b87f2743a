//! What is said about reading a word list.

use super::{Explain, FrontEnd, Text};
use crate::words::WordError;

// TRANSITION
impl Explain for WordError {
    fn explain(&self, _: FrontEnd) -> Text {
        Text::verbatim(self)
    }
}
