//! How a search runs: threads, SIMD level, progress, time limit and Ctrl-C.

use std::time::Duration;

use haselo::Control;
use haselo::commands::{Notices, Result};
use haselo::text::running;
use rayon::ThreadPoolBuilder;

use super::console::Console;
use super::{progress, signals};

const MAX_THREADS: i64 = 1024;

#[derive(clap::Args)]
pub struct RunArgs {
    /// Number of threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    #[arg(help_heading = "Running")]
    threads: Option<u16>,
    /// Vector instructions to use; results do not depend on them
    #[arg(long, value_name = "LEVEL", default_value = "auto")]
    #[arg(value_parser = ["auto", "scalar", "avx2", "avx512", "neon"])]
    #[arg(help_heading = "Running")]
    simd: String,
}

/// Starts the threads for whichever command was given, or goes on with this one alone.
pub fn start_threads(matches: &clap::ArgMatches, console: &Console) {
    let command = matches.subcommand().map_or(matches, |(_, command)| command);
    let asked = command.try_get_one::<u16>("threads").ok().flatten();
    let pool = ThreadPoolBuilder::new().num_threads(asked.map_or(0, |&count| count.into()));
    if let Err(cause) = pool.build_global() {
        console.tell(&running::on_one_thread(cause));
        // Parallel work runs in the pool of the thread that starts it.
        std::mem::forget(ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    }
}

impl RunArgs {
    pub fn start(&self, console: &Console) -> Result<Control> {
        Ok(progress::control(console).with_simd(self.simd.parse()?))
    }
}

#[derive(clap::Args)]
pub struct TimeLimitArgs {
    /// Stop after this long with the best found so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help_heading = "Running")]
    time_limit: Option<Duration>,
}

impl TimeLimitArgs {
    /// Starts the clock, and lets the first Ctrl-C stop the search instead of the program.
    pub fn stoppable(&self, control: Control, console: &Console) -> Control {
        self.limited(control.with_cancel_flag(signals::catch_interrupt(console)))
    }

    /// Only starts the clock.
    pub fn limited(&self, control: Control) -> Control {
        match self.time_limit {
            Some(limit) => control.with_time_limit(limit),
            None => control,
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 30 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
