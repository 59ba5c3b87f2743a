//! Standard error: notices, the progress line and the last word of a failed command.
//!
//! Failures to write here are ignored, since there is nowhere left to report them.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::report::printable;

/// The width of the progress line that is on the screen.
static PROGRESS_WIDTH: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy)]
pub struct Console {
    pub quiet: bool,
}

impl Console {
    pub fn notice(&self, message: impl Display) {
        if !self.quiet {
            say("note", &message.to_string());
        }
    }

    /// Whether someone is watching who wants to see progress.
    pub fn shows_progress(&self) -> bool {
        !self.quiet && io::stderr().is_terminal()
    }
}

/// Reports how a command ended. A reader that has closed the pipe has merely seen enough.
pub fn exit_code(outcome: anyhow::Result<()>) -> ExitCode {
    clear_progress();
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    say("error", &format!("{error:#}"));
    ExitCode::FAILURE
}

/// Replaces the progress line. Spaces wipe the earlier one, which works on every terminal.
pub fn show_progress(line: &str) {
    let mut stderr = io::stderr().lock();
    let earlier = PROGRESS_WIDTH.swap(line.chars().count(), Ordering::Relaxed);
    _ = stderr.write_all(format!("\r{line:earlier$}\r").as_bytes());
}

pub fn clear_progress() {
    if PROGRESS_WIDTH.load(Ordering::Relaxed) > 0 {
        show_progress("");
    }
}

fn say(kind: &str, message: &str) {
    let lines: Vec<_> = message.lines().map(printable).collect();
    let mut stderr = io::stderr().lock();
    clear_progress();
    _ = stderr.write_all(format!("{kind}: {}\n", lines.join("\n")).as_bytes());
}
