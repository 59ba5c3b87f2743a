//! What a search is doing. Front ends put it into words.

/// A stage of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say what each stage is")]
pub enum Stage {
    Measuring,
    ScoringWords,
    ScoringPairs,
    ExtendingOpenings,
    AddingWords,
    SwappingWords,
    Proving,
    ProvingPairs,
    PlayingEveryAnswer,
    SearchingWider,
    ChoosingShortlist,
    PlayingShortlist,
    RulingOutWords,
    ReviewingGuesses,
    RollingDice,
    TuningBoard,
    Simulating,
    ComputingOdds,
}

impl Stage {
    /// A few English words.
    pub fn name(self) -> &'static str {
        match self {
            Stage::Measuring => "measuring",
            Stage::ScoringWords => "scoring words",
            Stage::ScoringPairs => "scoring pairs",
            Stage::ExtendingOpenings => "extending openings",
            Stage::AddingWords => "adding words",
            Stage::SwappingWords => "swapping words",
            Stage::Proving => "proving",
            Stage::ProvingPairs => "proving pairs",
            Stage::PlayingEveryAnswer => "playing every answer",
            Stage::SearchingWider => "searching wider",
            Stage::ChoosingShortlist => "choosing the shortlist",
            Stage::PlayingShortlist => "playing the shortlist",
            Stage::RulingOutWords => "ruling out words",
            Stage::ReviewingGuesses => "reviewing the guesses",
            Stage::RollingDice => "rolling dice",
            Stage::TuningBoard => "tuning the board",
            Stage::Simulating => "simulating",
            Stage::ComputingOdds => "computing odds",
        }
    }
}
