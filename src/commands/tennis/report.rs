//! What `tennis` found for one match, and its document.

use super::wording as say;
use super::{FormatAndScore, MatchOdds};
use crate::games::tennis::{FinalScore, Hold, Outlook, Simulation};
use crate::report::{Bars, Column, Curves, Document, Fact, Shown, Table};
use crate::text::{Name, Text};

pub struct MatchReport {
    pub setting: FormatAndScore,
    pub is_under_way: bool,
    pub odds: Option<MatchOdds>,
    /// How many matches were played, and how they went.
    pub simulation: Option<(u64, Simulation)>,
    pub curve: Option<Vec<CurvePoint>>,
}

pub struct CurvePoint {
    pub p: f64,
    /// A's chances to hold, and of the set and the match. Where that never ends they are NaN.
    pub chances: [f64; 3],
}

impl MatchReport {
    pub fn document(&self) -> Document {
        let mut lines = vec![say::format(&self.setting.rules)];
        lines.extend(self.odds.as_ref().map(|odds| say::serve_chances(odds.serve)));
        lines.extend(self.is_under_way.then(|| say::score(&self.setting)));
        let mut document = Document::new(say::title());
        document.paragraph(Text::join(lines.clone(), "\n")).only(Shown::Terminal);
        lines.extend((!self.is_under_way).then(say::a_serves_first));
        document.paragraph(Text::join(lines, "\n")).only(Shown::Page);
        if let Some(odds) = &self.odds {
            self.add_facts(&mut document, odds);
            if let Some((matches, played)) = &self.simulation {
                add_simulation(&mut document, *matches, played, &odds.outlook);
            }
            // Last, so that the earlier columns of the CSV keep their places.
            document.fact(importance(odds)).only(Shown::Data);
            add_holds(&mut document, &odds.holds);
            add_scores(&mut document, &odds.outlook);
        }
        if let Some(points) = &self.curve {
            let axis = if self.odds.is_some() { say::p_on_serve() } else { say::p_of_any_point() };
            add_curve(&mut document, points, axis);
        }
        document
    }

    fn add_facts(&self, document: &mut Document, odds: &MatchOdds) {
        let MatchOdds { holds: [a, b], outlook, .. } = odds;
        document
            .fact(Fact::chance(say::hold_a(), a.total()))
            .fact(Fact::chance(say::hold_b(), b.total()))
            .fact(Fact::chance(say::tiebreak(), odds.tiebreak))
            .fact(Fact::chance(say::game(), outlook.game))
            .only(if self.is_under_way { Shown::Everywhere } else { Shown::Data })
            .fact(Fact::chance(say::set(self.is_under_way), outlook.set))
            .fact(Fact::chance(say::win(), outlook.win));
        if self.is_under_way {
            document.fact(importance(odds)).only(Shown::Readers);
        }
        let means = [outlook.expected_points, outlook.expected_games, outlook.expected_sets];
        for (name, mean) in say::expected(self.is_under_way).into_iter().zip(means) {
            document.fact(Fact::real(name.clone(), mean, 3));
            if mean.is_infinite() {
                let beyond = Fact::phrase(name, say::beyond_reals());
                document.only(Shown::Data).fact(beyond).only(Shown::Readers);
            }
        }
    }
}

fn importance(odds: &MatchOdds) -> Fact {
    Fact::chance(say::importance(), odds.importance).unit(say::about_importance())
}

fn add_simulation(document: &mut Document, matches: u64, played: &Simulation, exact: &Outlook) {
    let error = (exact.win * (1.0 - exact.win) / matches as f64).sqrt();
    let won = Fact::chance(say::simulated_win(), played.win);
    let mean = |name: Name, mean, exact| Fact::real(name, mean, 3).unit(say::exact_mean(exact));
    document
        .heading(say::simulation())
        .fact(Fact::integer(say::simulated_matches(), matches))
        .fact(won.unit(say::exact_chance(exact.win, error)))
        .fact(mean(say::simulated_points(), played.mean_points, exact.expected_points))
        .fact(mean(say::simulated_games(), played.mean_games, exact.expected_games));
}

fn add_holds(document: &mut Document, holds: &[Hold; 2]) {
    let part = |name: Name, of: fn(&Hold) -> f64| Column::chance(name, holds.iter().map(of));
    document.heading(say::holding_serve()).table(
        Table::new("holds")
            .with(Column::text(say::server(), ["A", "B"]))
            .with(part(say::to_love(), |hold| hold.to_love))
            .with(part(say::to_15(), |hold| hold.to_15))
            .with(part(say::to_30(), |hold| hold.to_30))
            .with(part(say::through_deuce(), |hold| hold.through_deuce))
            .with(part(say::total(), Hold::total)),
    );
}

fn add_scores(document: &mut Document, outlook: &Outlook) {
    let name = |&FinalScore { score: [a, b], or_longer, .. }: &FinalScore| {
        format!("{a}-{b}{}", if or_longer { "+" } else { "" })
    };
    for (key, title, axis, scores) in [
        ("set_scores", say::how_set_ends(), say::games_axis(), &outlook.set_scores),
        ("match_scores", say::how_match_ends(), say::sets_axis(), &outlook.match_scores),
    ] {
        let chances = || scores.iter().map(|end| end.probability);
        let table = Table::new(key)
            .with(Column::text(Name::data("score"), scores.iter().map(name)))
            .with(Column::chance(Name::data("probability"), chances()));
        let bars = Bars::named(title, scores.iter().map(name).map(Text::verbatim).zip(chances()));
        document
            .table(table)
            .only(Shown::Json)
            .chart(bars.axes(axis, say::chance_axis()).percent());
    }
}

fn add_curve(document: &mut Document, points: &[CurvePoint], axis: Text) {
    let units = || ["game", "set", "match"].into_iter().zip(say::units()).enumerate();
    let table = |step: usize| {
        let rows = || points.iter().step_by(step);
        let p = Column::real(Name::new("p", "p"), 2, rows().map(|point| point.p));
        let chances = units().map(|(unit, (key, label))| {
            Column::chance(Name::data(key).labelled(label), rows().map(|it| it.chances[unit]))
        });
        chances.fold(Table::new("curve").with(p), Table::with)
    };
    let curves = Curves::new(say::curve()).axes(axis, say::chance_axis()).percent();
    let curves = units().fold(curves, |curves, (unit, (_, label))| {
        curves.series(label, points.iter().map(|point| (point.p, point.chances[unit])))
    });
    document.chart(curves).table(table(5)).only(Shown::Readers);
    document.main_table(table(1)).only(Shown::Data);
}
