//! The options that the commands of play share.

use std::num::{NonZeroU32, NonZeroUsize};

use clap::ValueEnum;
use haselo::commands::squares::Squares;
use haselo::feedback::Mode;
use haselo::play::{Effort, Options};

use crate::cli::parse_count;

#[derive(Clone, Copy, Default, ValueEnum)]
enum ModeName {
    #[default]
    Normal,
    Hard,
    Strict,
}

#[derive(clap::Args)]
pub struct RuleArgs {
    /// Which words may follow a clue: any (normal, the default), those that reuse its greens and
    /// yellows (hard), or those that fit it (strict)
    #[arg(long, value_name = "MODE", hide_possible_values = true, ignore_case = true)]
    mode: Option<ModeName>,
    /// A game that takes more guesses is lost [default: 6]
    #[arg(long, value_name = "N", value_parser = parse_count::<NonZeroU32>)]
    pub max_guesses: Option<NonZeroU32>,
}

impl RuleArgs {
    pub fn options(&self) -> Options {
        let options = Options::default().with_mode(match self.mode.unwrap_or_default() {
            ModeName::Normal => Mode::Normal,
            ModeName::Hard => Mode::Hard,
            ModeName::Strict => Mode::Strict,
        });
        options.with_max_guesses(self.max_guesses.unwrap_or(options.max_guesses))
    }

    pub fn first_given(&self) -> Option<&'static str> {
        self.mode.map(|_| "--mode").or(self.max_guesses.map(|_| "--max-guesses"))
    }
}

// How hard a search tries, and under which rules.
#[derive(clap::Args)]
pub struct PlayArgs {
    /// Try the W most promising guesses at each position [default: from 100 for short lists
    /// of answers down to 4 for long ones]
    #[arg(long, value_name = "W", value_parser = parse_count::<NonZeroUsize>)]
    pub width: Option<NonZeroUsize>,
    /// Try every guess at each position, which proves the total
    #[arg(long, conflicts_with = "width")]
    exact: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl PlayArgs {
    pub fn options(&self) -> Options {
        let by_width = self.width.map(Effort::Width).unwrap_or_default();
        self.rules.options().with_effort(if self.exact { Effort::Exact } else { by_width })
    }

    pub fn effort_given(&self) -> Option<&'static str> {
        self.width.map(|_| "--width").or(self.exact.then_some("--exact"))
    }
}

#[derive(clap::Args)]
pub struct SquaresArgs {
    /// Whose blue and orange squares are pasted [default: as a winning row or a heading shows]
    #[arg(long, value_name = "GAME", ignore_case = true)]
    pub squares: Option<Squares>,
}
