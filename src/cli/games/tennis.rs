//! `haselo tennis`

use anyhow::Result;
use haselo::games::tennis::{
    FinalScore, FinalSet, Hold, Match, Outlook, Player, Rules, Score, Simulation,
};
use rayon::prelude::*;

use super::values::{count, one_of, random, share};
use crate::cli::output::{NO_INPUTS, OutputArgs};
use crate::report::{Bars, Column, Curves, Document, Fact, Shown, Table};

const EXAMPLES: &str = "Examples:
  haselo tennis 0.65 0.60
  haselo tennis 65% 60% --sets 1-0 --games 4-5 --points 30-40 --server a
  haselo tennis --curve --best-of 5 -o curve.html";

const FINAL_SETS: &[(&str, FinalSet)] = &[
    ("tiebreak", FinalSet::Tiebreak),
    ("tiebreak10", FinalSet::Tiebreak10),
    ("advantage", FinalSet::Advantage),
    ("match-tiebreak", FinalSet::MatchTiebreak),
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A's chance of winning a point on A's serve: 0.65, 0,65, 65% or 2/3
    #[arg(value_parser = share, allow_negative_numbers = true)]
    #[arg(required_unless_present = "curve", requires = "b")]
    a: Option<f64>,
    /// B's chance of winning a point on B's serve
    #[arg(value_parser = share, allow_negative_numbers = true, required_unless_present = "curve")]
    b: Option<f64>,
    /// The most sets
    #[arg(long, value_name = "SETS", default_value = "3")]
    #[arg(value_parser = one_of(&[("1", 1u32), ("3", 3), ("5", 5)]))]
    best_of: u32,
    /// How the deciding set is played
    #[arg(long, value_name = "RULE", default_value = "tiebreak")]
    #[arg(value_parser = one_of(FINAL_SETS), ignore_case = true)]
    final_set: FinalSet,
    /// One point decides a game at 40-40
    #[arg(long)]
    no_ad: bool,
    /// Show how the chances grow with A's; without A and B, A wins any point with chance p
    #[arg(long)]
    curve: bool,
    /// Also play so many matches at random, as a cross-check
    #[arg(long, value_name = "N", value_parser = count, requires = "a")]
    simulate: Option<u64>,
    /// Repeat the same simulation [default: seeded by the system]
    #[arg(long, value_name = "S", requires = "simulate")]
    seed: Option<u64>,
    /// The sets won, A's first
    #[arg(long, value_name = "A-B", default_value = "0-0", help_heading = "Score")]
    sets: String,
    /// The games of this set
    #[arg(long, value_name = "A-B", default_value = "0-0", help_heading = "Score")]
    games: String,
    /// The points: 30-40 or AD-40, and in a tiebreak 5-6
    #[arg(long, value_name = "A-B", default_value = "0-0", help_heading = "Score")]
    points: String,
    /// Who serves the next point
    #[arg(long, default_value = "a", ignore_case = true, help_heading = "Score")]
    #[arg(value_parser = one_of(&[("a", Player::A), ("b", Player::B)]))]
    server: Player,
    #[command(flatten)]
    output: OutputArgs,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let mut rules = Rules::default();
        (rules.best_of, rules.final_set, rules.no_ad) = (self.best_of, self.final_set, self.no_ad);
        let from = rules.score(&self.sets, &self.games, &self.points, self.server)?;
        let output = self.output.open(NO_INPUTS)?;
        let mut document = Document::new("Tennis");
        document.paragraph(self.setting(from));
        if let Some((a, b)) = self.a.zip(self.b) {
            let tennis = Match::new([a, b], rules)?;
            let outlook = tennis.outlook(from)?;
            add_facts(&mut document, &tennis, &outlook, from != Score::default());
            if let Some(matches) = self.simulate {
                let played = tennis.simulate(from, matches, &mut random(self.seed)?)?;
                add_simulation(&mut document, matches, &played, &outlook);
            }
            add_holds(&mut document, [Player::A, Player::B].map(|player| tennis.hold(player)));
            add_scores(&mut document, &outlook);
        }
        if self.curve {
            add_curve(&mut document, self.b, rules, from);
        }
        Ok(output.write(&document)?)
    }

    fn setting(&self, from: Score) -> String {
        let final_set = match self.final_set {
            FinalSet::Tiebreak10 => "; the deciding set has a tiebreak to 10",
            FinalSet::Advantage => "; the deciding set has no tiebreak",
            FinalSet::MatchTiebreak => "; a tiebreak to 10 replaces the deciding set",
            _ => "",
        };
        let no_ad = if self.no_ad { ", no-ad" } else { "" };
        let mut text = format!("Best of {}{no_ad}{final_set}.", self.best_of);
        if let Some((a, b)) = self.a.zip(self.b) {
            text += &format!("\nOn serve, A wins a point with chance {a} and B with {b}.");
        }
        if from != Score::default() {
            let Arguments { sets, games, points, server, .. } = self;
            text += &format!("\nSets {sets}, games {games}, points {points}; {server:?} serves.");
        }
        text
    }
}

fn add_facts(document: &mut Document, tennis: &Match, outlook: &Outlook, is_under_way: bool) {
    let chance = |key, label: &str, chance| Fact::percent(key, chance, 4).label(label);
    let [this, left] = if is_under_way { ["this", " left"] } else { ["a", ""] };
    let mean =
        |key, unit: &str, mean| Fact::real(key, mean, 3).label(format!("Expected {unit}{left}"));
    document
        .fact(chance("hold_a", "A holds serve", tennis.hold(Player::A).total()))
        .fact(chance("hold_b", "B holds serve", tennis.hold(Player::B).total()))
        .fact(chance("tiebreak", "A wins a tiebreak", tennis.tiebreak().unwrap_or(f64::NAN)))
        .fact(chance("game", "A wins this game", outlook.game))
        .only(if is_under_way { Shown::Everywhere } else { Shown::Data })
        .fact(chance("set", &format!("A wins {this} set"), outlook.set))
        .fact(chance("win", "A wins the match", outlook.win))
        .fact(mean("expected_points", "points", outlook.expected_points))
        .fact(mean("expected_games", "games", outlook.expected_games))
        .fact(mean("expected_sets", "sets", outlook.expected_sets));
}

fn add_simulation(document: &mut Document, matches: u64, played: &Simulation, exact: &Outlook) {
    let error = (exact.win * (1.0 - exact.win) / matches as f64).sqrt();
    let beside = format!("(exact {:.4}%, standard error {:.4}%)", 100.0 * exact.win, 100.0 * error);
    let mean = |key, label: &str, mean, exact: f64| {
        Fact::real(key, mean, 3).label(label).unit(format!("(exact {exact:.3})"))
    };
    document
        .heading("Simulation")
        .fact(Fact::integer("simulated_matches", matches).label("Matches"))
        .fact(Fact::percent("simulated_win", played.win, 4).label("A won").unit(beside))
        .fact(mean("simulated_points", "Mean points", played.mean_points, exact.expected_points))
        .fact(mean("simulated_games", "Mean games", played.mean_games, exact.expected_games));
}

fn add_holds(document: &mut Document, holds: [Hold; 2]) {
    let part = |key, of: fn(&Hold) -> f64| Column::percent(key, 4, holds.iter().map(of));
    document.heading("Holding serve").table(
        Table::new("holds")
            .with(Column::text("server", ["A", "B"]))
            .with(part("to_love", |hold| hold.to_love))
            .with(part("to_15", |hold| hold.to_15))
            .with(part("to_30", |hold| hold.to_30))
            .with(part("through_deuce", |hold| hold.through_deuce))
            .with(part("total", Hold::total)),
    );
}

fn add_scores(document: &mut Document, outlook: &Outlook) {
    let name = |&FinalScore { score: [a, b], or_longer, .. }: &FinalScore| {
        format!("{a}-{b}{}", if or_longer { "+" } else { "" })
    };
    for (key, title, unit, scores) in [
        ("set_scores", "How this set ends", "games, A's first", &outlook.set_scores),
        ("match_scores", "How the match ends", "sets, A's first", &outlook.match_scores),
    ] {
        let chances = || scores.iter().map(|end| end.probability);
        let table = Table::new(key).with(Column::text("score", scores.iter().map(name)));
        document.table(table.with(Column::percent("probability", 2, chances()))).only(Shown::Json);
        let bars = Bars::named(title, scores.iter().map(name).zip(chances()));
        document.chart(bars.axes(unit, "chance").percent());
    }
}

/// The chances at each whole percent of A's. Where a match never ends, they are left empty.
fn add_curve(document: &mut Document, b: Option<f64>, rules: Rules, from: Score) {
    let point = |percent: u32| {
        let p = f64::from(percent) / 100.0;
        let tennis = Match::new([p, b.unwrap_or(1.0 - p)], rules).expect("both are probabilities");
        let (set, win) = tennis.outlook(from).map_or((f64::NAN, f64::NAN), |o| (o.set, o.win));
        [p, tennis.hold(Player::A).total(), set, win]
    };
    let points: Vec<[f64; 4]> = (0..=100).into_par_iter().map(point).collect();
    let names = [(1, "game"), (2, "set"), (3, "match")];
    let table = |step: usize| {
        let column = |i: usize| points.iter().step_by(step).map(move |point| point[i]);
        let chances = names.iter().map(|&(i, name)| Column::percent(name, 2, column(i)));
        chances.fold(Table::new("curve").with(Column::real("p", 2, column(0))), Table::with)
    };
    let axis = if b.is_some() {
        "p: A's chance of a point on serve"
    } else {
        "p: A's chance of any point"
    };
    let curves = Curves::new("How A's chances grow with p").axes(axis, "chance").percent();
    let curves = names.iter().fold(curves, |curves, &(i, name)| {
        curves.series(name, points.iter().map(|point| (point[0], point[i])))
    });
    document.chart(curves).table(table(5)).only(Shown::Readers);
    document.main_table(table(1)).only(Shown::Data);
}
