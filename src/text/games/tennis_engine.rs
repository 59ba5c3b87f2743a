//! Why a match has no odds.

use super::as_given;
use crate::games::tennis::{MAX_GAMES, MAX_SIMULATED_POINTS, ScoreFault, ScorePart, TennisError};
use crate::text::{Explain, FrontEnd, Lang, Text, quoted};

display_by_explaining!(TennisError);

impl std::error::Error for TennisError {}

impl Explain for TennisError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        match self {
            TennisError::NotAProbability(number) => text!(
                "{number} is not a probability; give one from 0 to 1, as 0.65 or 65%",
                "{number} nie jest prawdopodobieństwem; podaj liczbę od 0 do 1, np. 0,65 albo 65%";
                number = as_given(*number)
            ),
            TennisError::BestOf(sets) => text!(
                "a match cannot be best of {sets} sets; choose 1, 3 or 5",
                "największa liczba setów nie może wynosić {sets}; wybierz 1, 3 albo 5"
            ),
            // Commands word a `ScoreFault` itself, so these two reach only the library's callers.
            TennisError::Unreadable { part, text, example } => {
                unreadable(&Text::verbatim(part), text, &Text::verbatim(example))
            }
            TennisError::Impossible(reason) => impossible(&Text::verbatim(reason)),
            TennisError::NeverEnds => text!(
                "this match never ends: the server wins every point, or none, so nobody gets two clear; give a chance between 0 and 1",
                "ten mecz nigdy się nie skończy: serwujący wygrywa każdy punkt albo żadnego, więc nikt nie odskoczy na dwa; podaj szansę między 0 a 1"
            ),
            TennisError::SimulationSize(most) => text!(
                "the limit of a simulation is {MAX_SIMULATED_POINTS} points, which is {most} of these matches; simulate at least one and at most that many",
                "symulacja rozgrywa najwyżej {MAX_SIMULATED_POINTS} punktów, a takich meczów mieści się w tym {most}; podaj liczbę meczów od 1 do tej granicy"
            ),
            TennisError::SetGames(games) => front_end.advise(
                text!(
                    "a set is won with from 1 to a limit of {MAX_GAMES} games, not {games}",
                    "do wygrania seta może być potrzeba od 1 do {MAX_GAMES} gemów, a nie {games}"
                ),
                text!("change --set-games", "zmień --set-games"),
            ),
            TennisError::TiebreakAt { games, set_games } => {
                let earliest = set_games.saturating_sub(1);
                text!(
                    "a set to {set_games} cannot have its tiebreak at {games}-{games}; choose from {earliest} to a limit of {MAX_GAMES}",
                    "w secie do {set_games} tie-break nie może wypadać przy {games}-{games}; wybierz liczbę od {earliest} do {MAX_GAMES}"
                )
            }
            TennisError::NoFinalTiebreak => front_end.advise(
                text!(
                    "this kind of deciding set has no score at which a tiebreak starts",
                    "w takim decydującym secie nie ma stanu, przy którym zaczyna się tie-break"
                ),
                text!(
                    "leave out --final-tiebreak-at, or change --final-set",
                    "pomiń --final-tiebreak-at albo zmień --final-set"
                ),
            ),
        }
    }
}

fn unreadable(part: &Text, text: &str, example: &Text) -> Text {
    text!(
        "cannot read the {part} {text}; write A's first, as in {example}",
        "nie można odczytać stanu {part} {text}; zacznij od wyniku A, np. {example}";
        part, example, text = quoted(text)
    )
}

fn impossible(reason: &Text) -> Text {
    text!("impossible score: {reason}", "niemożliwy wynik: {reason}"; reason)
}

/// The English name of a part of the score, and how it may be written.
fn name_and_example(part: ScorePart) -> (&'static str, &'static str) {
    match part {
        ScorePart::Sets => ("sets", "1-0"),
        ScorePart::Games => ("games", "4-5"),
        ScorePart::Points => ("points", "15-0, 30-40 or AD-40"),
        ScorePart::TiebreakPoints => ("tiebreak points", "5-6"),
    }
}

impl Explain for ScoreFault {
    fn explain(&self, front_end: FrontEnd) -> Text {
        let ScoreFault::Unreadable(part, text) = self else {
            return impossible(&reason(self, front_end));
        };
        let (name, example) = name_and_example(*part);
        let polish = match part {
            ScorePart::Sets => "setów",
            ScorePart::Games => "gemów",
            ScorePart::Points => "punktów",
            ScorePart::TiebreakPoints => "tie-breaka",
        };
        let example = Text::new(example, example.replace(" or ", " albo "));
        unreadable(&Text::new(name, polish), text, &example)
    }
}

fn reason(fault: &ScoreFault, front_end: FrontEnd) -> Text {
    let in_sets = || text!("count it in --sets", "wlicz go do --sets");
    let in_games = || text!("count it in --games", "wlicz go do --games");
    let (cause, flags) = match fault {
        ScoreFault::Unreadable(..) => return fault.explain(front_end),
        ScoreFault::AdvantageNotAgainst40 => {
            return text!(
                "an advantage stands only against 40; write AD-40 or 40-AD",
                "przewaga jest możliwa tylko przy 40; napisz AD-40 albo 40-AD"
            );
        }
        ScoreFault::MatchOver { best_of, sets: [a, b] } => (
            text!(
                "a match of best of {best_of} is over by {a}-{b} in sets",
                "przy stanie {a}-{b} w setach mecz jest już skończony (najwięcej setów: {best_of})"
            ),
            text!("check --best-of", "sprawdź --best-of"),
        ),
        ScoreFault::GamesInMatchTiebreak => (
            text!("a match tiebreak has no games", "w super tie-breaku nie ma gemów"),
            text!("give its score with --points", "podaj jego stan w --points"),
        ),
        ScoreFault::SetOver([a, b]) => (
            text!(
                "this set is over by {a}-{b} in games",
                "przy stanie {a}-{b} w gemach set jest już skończony"
            ),
            in_sets(),
        ),
        ScoreFault::TiebreakOver([a, b]) => (
            text!(
                "this tiebreak is over by {a}-{b}",
                "przy stanie {a}-{b} tie-break jest już skończony"
            ),
            in_sets(),
        ),
        ScoreFault::AdvantageWithNoAd => {
            let rule = front_end.pick("--no-ad", "no-ad");
            let cause = text!(
                "with {rule} the point at 40-40 ends the game",
                "w grze bez przewag punkt przy 40-40 kończy gema"
            );
            (cause, in_games())
        }
        ScoreFault::GameOver([a, b]) => (
            text!(
                "a game is over by {a}-{b} in points",
                "przy stanie {a}-{b} w punktach gem jest już skończony"
            ),
            in_games(),
        ),
    };
    front_end.advise(cause, flags)
}

/// The public error holds its reason as English text, so the conversion is here.
impl From<ScoreFault> for TennisError {
    fn from(fault: ScoreFault) -> Self {
        match fault {
            ScoreFault::Unreadable(part, text) => {
                let (part, example) = name_and_example(part);
                TennisError::Unreadable { part, text, example }
            }
            _ => TennisError::Impossible(reason(&fault, FrontEnd::App).get(Lang::En).to_owned()),
        }
    }
}
