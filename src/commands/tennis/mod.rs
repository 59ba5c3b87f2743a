//! `tennis`: the odds of one match, or of a list of them.

mod errors;
pub mod list;
mod list_file;
mod report;
mod setting;
mod wording;

pub use report::{CurvePoint, MatchReport};
pub use setting::{FINAL_SETS, FormatAndScore, MatchOdds, SERVERS};

use crate::commands::Result;
use crate::games::tennis::{Match, Player, Rules, Score};
use crate::parallel;
use crate::prob::Random;
use crate::{Control, Stage};

pub struct Request {
    /// The chances of A and B on their own serve. Without them there is only a curve.
    pub serve: Option<[f64; 2]>,
    pub setting: FormatAndScore,
    pub curve: bool,
    /// So many matches to play with this source, as a cross-check.
    pub simulate: Option<(u64, Random)>,
}

impl Request {
    pub fn run(self, control: &Control) -> Result<MatchReport> {
        let Request { serve, setting, curve, simulate } = self;
        let (rules, from) = (setting.rules, setting.score()?);
        let odds = serve.map(|serve| setting.odds(serve)).transpose()?;
        let mut simulation = None;
        if let Some((serve, (matches, mut random))) = serve.zip(simulate) {
            let tennis = Match::new(serve, rules)?;
            control.report(Stage::Simulating, 0, 1);
            let played = tennis.simulate(from, matches, &mut random, control)?;
            simulation = Some((matches, played));
        }
        let curve = curve.then(|| curve_of(serve.map(|[_, b]| b), rules, from));
        Ok(MatchReport { is_under_way: from != Score::default(), setting, odds, simulation, curve })
    }
}

/// The chances at each whole percent of A's. The rules and B's chance have been checked.
fn curve_of(b: Option<f64>, rules: Rules, from: Score) -> Vec<CurvePoint> {
    parallel::map(101, |percent| {
        let p = percent as f64 / 100.0;
        let tennis = Match::new([p, b.unwrap_or(1.0 - p)], rules).expect("this is a match");
        let (set, win) = tennis.outlook(from).map_or((f64::NAN, f64::NAN), |it| (it.set, it.win));
        CurvePoint { p, chances: [tennis.hold(Player::A).total(), set, win] }
    })
}
