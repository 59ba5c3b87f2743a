//! Notices on standard error.

pub struct Console {
    pub quiet: bool,
}

impl Console {
    pub fn notice(&self, message: impl std::fmt::Display) {
        if !self.quiet {
            eprintln!("note: {message}");
        }
    }
}
