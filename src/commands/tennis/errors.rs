//! Why a match has no odds.

use crate::games::tennis::{
    MAX_GAMES, MAX_SIMULATED_POINTS, MAX_TIEBREAK_POINTS, ScoreFault, ScorePart, TennisError,
};
use crate::text::{Explain, FrontEnd, Lang, Text, as_given, quoted};

impl Explain for TennisError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        let polish = match self {
            TennisError::Impossible(fault) => {
                let reason = reason(fault, front_end);
                return text!("impossible score: {reason}", "niemożliwy wynik: {reason}"; reason);
            }
            TennisError::NotAProbability(number) => &format!(
                "{} nie jest prawdopodobieństwem; podaj liczbę od 0 do 1, np. 0,65 albo 65%",
                as_given(*number).get(Lang::Pl)
            ),
            TennisError::BestOf(sets) => {
                &format!("największa liczba setów nie może wynosić {sets}; wybierz 1, 3 albo 5")
            }
            TennisError::Unreadable { part, text } => {
                let example = part.example().replace(" or ", " albo ");
                let part = match part {
                    ScorePart::Sets => "setów",
                    ScorePart::Games => "gemów",
                    ScorePart::Points => "punktów",
                    ScorePart::TiebreakPoints => "tie-breaka",
                };
                &format!(
                    "nie można odczytać stanu {part} {}; zacznij od wyniku A, np. {example}",
                    quoted(text).get(Lang::Pl)
                )
            }
            TennisError::NeverEnds => {
                "ten mecz nigdy się nie skończy: serwujący wygrywa każdy punkt albo żadnego, więc nikt nie odskoczy na dwa; podaj szansę między 0 a 1"
            }
            TennisError::SimulationSize(most) => &format!(
                "symulacja rozgrywa najwyżej {MAX_SIMULATED_POINTS} punktów, a takich meczów mieści się w tym {most}; podaj liczbę meczów od 1 do tej granicy"
            ),
            TennisError::SetGames(games) => &format!(
                "do wygrania seta może być potrzeba od 1 do {MAX_GAMES} gemów, a nie {games}"
            ),
            TennisError::TiebreakAt { games, set_games } => &format!(
                "w secie do {set_games} tie-break nie może wypadać przy {games}-{games}; wybierz liczbę od {} do {MAX_GAMES}",
                set_games.saturating_sub(1)
            ),
            TennisError::TiebreakPoints(points) => &format!(
                "do wygrania tie-breaka może być potrzeba od 1 do {MAX_TIEBREAK_POINTS} punktów, a nie {points}"
            ),
            TennisError::NoMatchTiebreak => {
                "podano długość super tie-breaka, a w tym meczu go nie ma"
            }
            TennisError::NoFinalTiebreak => {
                "w takim decydującym secie nie ma stanu, przy którym zaczyna się tie-break"
            }
        };
        let cause = Text::new(self.to_string(), polish);
        let flags = match self {
            TennisError::SetGames(_) => text!("change --set-games", "zmień --set-games"),
            TennisError::TiebreakPoints(_) => text!(
                "change --tiebreak-points or --match-tiebreak-points",
                "zmień --tiebreak-points albo --match-tiebreak-points"
            ),
            TennisError::NoMatchTiebreak => text!(
                "give --final-set match-tiebreak, or leave out --match-tiebreak-points",
                "podaj --final-set match-tiebreak albo pomiń --match-tiebreak-points"
            ),
            TennisError::NoFinalTiebreak => text!(
                "leave out --final-tiebreak-at, or change --final-set",
                "pomiń --final-tiebreak-at albo zmień --final-set"
            ),
            _ => return cause,
        };
        front_end.advise(cause, flags)
    }
}

fn reason(fault: &ScoreFault, front_end: FrontEnd) -> Text {
    let polish = match fault {
        ScoreFault::AdvantageNotAgainst40 => {
            "przewaga jest możliwa tylko przy 40; napisz AD-40 albo 40-AD"
        }
        ScoreFault::MatchOver { best_of, sets: [a, b] } => &format!(
            "przy stanie {a}-{b} w setach mecz jest już skończony (najwięcej setów: {best_of})"
        ),
        ScoreFault::GamesInMatchTiebreak => "w super tie-breaku nie ma gemów",
        ScoreFault::SetOver(a, b) => {
            &format!("przy stanie {a}-{b} w gemach set jest już skończony")
        }
        ScoreFault::TiebreakOver(a, b) => {
            &format!("przy stanie {a}-{b} tie-break jest już skończony")
        }
        ScoreFault::AdvantageWithNoAd => "w grze bez przewag punkt przy 40-40 kończy gema",
        ScoreFault::GameOver(a, b) => {
            &format!("przy stanie {a}-{b} w punktach gem jest już skończony")
        }
    };
    let english = fault.to_string().replace("no-ad", front_end.pick("--no-ad", "no-ad"));
    let cause = Text::new(english, polish);
    let flags = match fault {
        ScoreFault::AdvantageNotAgainst40 => return cause,
        ScoreFault::MatchOver { .. } => text!("check --best-of", "sprawdź --best-of"),
        ScoreFault::GamesInMatchTiebreak => {
            text!("give its score with --points", "podaj jego stan w --points")
        }
        ScoreFault::SetOver(..) | ScoreFault::TiebreakOver(..) => {
            text!("count it in --sets", "wlicz go do --sets")
        }
        ScoreFault::AdvantageWithNoAd | ScoreFault::GameOver(..) => {
            text!("count it in --games", "wlicz go do --games")
        }
    };
    front_end.advise(cause, flags)
}
