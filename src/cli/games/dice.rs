//! `haselo dice`

use haselo::commands::dice::{fair, odds, roll};
use haselo::commands::{Notices, Result};
use haselo::report::Format;

use super::values::{DepthArgs, count, random};
use crate::cli::console::Console;
use crate::cli::output::{NO_INPUTS, OutputArgs};
use crate::cli::progress::control;

pub const EXAMPLES: &str = "Examples:
  haselo dice roll 4d6kh3
  haselo dice odds 2d6+1d8-1";

const EXPRESSIONS: &str = "Dice (a shell needs the quotes):
  3d6 or 3k6         the sum of three six-sided dice
  2d6+1d8-1          sums and differences of dice and numbers
  '(2d6+1)*10' 8d6/2 brackets, products, and division that rounds down
  4d6kh3 2d20kl1     keep the highest three (also 4d6k3), the lowest one
  4d6dl1 4d6dh1      drop the lowest one, the highest one
  'max(1d8,1d6)'     the best of different dice; also min, '{1d8,1d6}kh1'
  '3d6!' '3d6!>=5'   explode: the highest face, or these, earn an extra die
  '3d6!!kh2'         add the extra throw to its die, then keep or count
  2d6r1 '2d6ro<=2'   reroll such faces always, or once
  '12d6>=5'          how many dice show 5 or more
  '5d6>=4f1'         successes, less one for each 1
  '1d20+5>=15'       1 if the total reaches 15, or else 0; also '(2d10)>=10'
  d%                 two d10 read as tens and units, 1 to 100
  4dF 'd{1,1,2,3}'   Fudge dice (-1, 0, 1); a die with these faces";

const ROLL_EXAMPLES: &str = "Examples:
  haselo dice roll 2d6+1
  haselo dice roll 3k6 --times 1000 --seed 7";

const ODDS_EXAMPLES: &str = "Examples:
  haselo dice odds 3d6
  haselo dice odds 2d6 --beside 1d12
  haselo dice odds 100d100 -o odds.csv";

const FAIR_EXAMPLES: &str = "Examples:
  haselo dice fair 53222 52118 52465 52338 52244 53285
  haselo dice fair --against 2d6 3 5 9 12 13 18 15 10 8 5 2";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Roll dice, once or in a series
    #[command(after_help = format!("{EXPRESSIONS}\n\n{ROLL_EXAMPLES}"))]
    Roll {
        /// The dice
        #[arg(value_name = "EXPR", default_value = "1d6", allow_negative_numbers = true)]
        dice: Vec<String>,
        /// Roll a series of up to 10^8, and sum it up
        #[arg(long, value_name = "N", default_value = "1", value_parser = count)]
        times: u64,
        /// Repeat the same rolls, on every platform [default: seeded by the system]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        explosions: DepthArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// The exact chance of every total
    #[command(after_help = format!("{EXPRESSIONS}\n\n{ODDS_EXAMPLES}"))]
    Odds {
        /// The dice
        #[arg(value_name = "EXPR", required = true, allow_negative_numbers = true)]
        dice: Vec<String>,
        /// Show these dice beside them, in one chart; may be repeated
        #[arg(long, value_name = "EXPR")]
        beside: Vec<String>,
        #[command(flatten)]
        explosions: DepthArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Test observed rolls against fair dice (chi-square)
    #[command(after_help = FAIR_EXAMPLES)]
    Fair {
        /// How often each face came up, from 1; with --against, each total, from the lowest
        #[arg(value_name = "COUNT", required = true)]
        counts: Vec<String>,
        /// The counts are of the totals of these dice, such as 2d6 or '12d6>=5'
        #[arg(long, value_name = "EXPR")]
        against: Option<String>,
        #[command(flatten)]
        explosions: DepthArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
}

impl Command {
    /// A shell splits an expression at its spaces, so the parts are joined again.
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Roll { dice, times, seed, explosions, output } => {
                let output = output.open(NO_INPUTS)?;
                let request =
                    roll::Request { dice: dice.join(" "), depth: explosions.depth, times };
                let rolled = request.run(&mut random(seed)?, &control(console), console)?;
                output.write(&rolled.document())
            }
            Command::Odds { dice, beside, explosions, output } => {
                let output = output.open(NO_INPUTS)?;
                let request =
                    odds::Request { dice: dice.join(" "), beside, depth: explosions.depth };
                let document = request.run(&control(console), console)?.document(output.format());
                output.write(&document)
            }
            Command::Fair { counts, against, explosions, output } => {
                let output = output.open(NO_INPUTS)?;
                let request = fair::Request { counts, against, depth: explosions.depth };
                let fairness = request.run(&control(console), console)?;
                if let (Some(pooling), Format::Csv | Format::Json) =
                    (fairness.pooling(), output.format())
                {
                    console.tell(&pooling);
                }
                output.write(&fairness.document())
            }
        }
    }
}
