//! How a search runs: threads, SIMD level, progress, time limit and Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use haselo::Control;
use haselo::commands::{Context, Notices, Result};
use haselo::text::{Text, running};

use super::console::Console;
use super::progress;

const MAX_THREADS: i64 = 1024;
/// `timeout` and `cargo run` may deliver one Ctrl-C twice within this time.
const SAME_INTERRUPT: Duration = Duration::from_millis(100);
/// What a shell reports for a process that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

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

impl RunArgs {
    /// Starts the threads, so it comes before any parallel work, loading included.
    pub fn start(&self, console: &Console) -> Result<Control> {
        let control = Control::default().with_simd(self.simd.parse()?);
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            pool.build_global().map_err(Text::verbatim)?;
        }
        Ok(if console.quiet { control } else { control.with_progress(progress::callback()) })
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
    pub fn stoppable(&self, control: Control, console: &Console) -> Result<Control> {
        Ok(self.limited(control.with_cancel_flag(catch_interrupt(*console)?)))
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

/// A flag that the first Ctrl-C sets. The second ends the program.
fn catch_interrupt(console: Console) -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    let (cancelled, mut first) = (Arc::clone(&flag), None::<Instant>);
    let handler = move || match first {
        None => {
            first = Some(Instant::now());
            cancelled.store(true, Ordering::Relaxed);
            console.tell(&running::stopping());
        }
        Some(first) if first.elapsed() < SAME_INTERRUPT => {}
        Some(_) => std::process::exit(INTERRUPTED),
    };
    ctrlc::set_handler(handler).map_err(Text::verbatim).during(running::cannot_listen)?;
    Ok(flag)
}
