//! Where a command's notices go.

use std::sync::Mutex;

use crate::parallel::lock;
use crate::text::{Explain, FrontEnd, Text};

/// Takes what a command remarks on the way, at once, and words it for its own reader.
pub trait Notices: Sync {
    fn tell(&self, notice: &dyn Explain);

    /// For a doubt about the result, which has to be seen even by those who want no notices.
    fn warn(&self, doubt: &dyn Explain) {
        self.tell(doubt);
    }
}

/// Keeps the notices, for a front end that has no flags and shows them with the result.
#[derive(Debug, Default)]
pub struct Collected(Mutex<Vec<Text>>);

impl Collected {
    pub fn take(&self) -> Vec<Text> {
        std::mem::take(&mut lock(&self.0))
    }
}

impl Notices for Collected {
    fn tell(&self, notice: &dyn Explain) {
        lock(&self.0).push(notice.explain(FrontEnd::App));
    }
}
