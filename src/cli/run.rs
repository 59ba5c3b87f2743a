//! How a search runs: threads, SIMD level, progress, time limit and Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use haselo::{Control, Progress};

use super::console::{self, Console};

const MAX_THREADS: i64 = 1024;
const FIRST_PROGRESS_MS: u64 = 1000;
const PROGRESS_EVERY_MS: u64 = 100;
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
            pool.build_global().context("cannot start the threads; try fewer --threads")?;
        }
        Ok(if console.shows_progress() { control.with_progress(progress_line()) } else { control })
    }
}

/// A callback that shows the progress of work that has lasted a second.
fn progress_line() -> impl Fn(Progress) + Send + Sync {
    let (start, due) = (Instant::now(), AtomicU64::new(FIRST_PROGRESS_MS));
    move |progress| {
        let now = start.elapsed().as_millis() as u64;
        let postpone = |due| (now >= due).then_some(now + PROGRESS_EVERY_MS);
        if due.fetch_update(Ordering::Relaxed, Ordering::Relaxed, postpone).is_ok() {
            let percent = (100.0 * progress.done as f64 / progress.total.max(1) as f64).min(100.0);
            let (stage, seconds) = (progress.stage, now / 1000);
            console::show_progress(&format!("{stage}: {percent:.1}% ({seconds} s)"));
        }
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
            console.notice("stopping with the best found so far; Ctrl-C again quits at once");
        }
        Some(first) if first.elapsed() < SAME_INTERRUPT => {}
        Some(_) => std::process::exit(INTERRUPTED),
    };
    ctrlc::set_handler(handler).context("cannot listen for Ctrl-C")?;
    Ok(flag)
}
