//! What `compare`, `review` and `difficulty` say.

pub mod compare;
pub mod difficulty;
pub mod review;

use super::{Explain, FrontEnd, Name, Text, WORD};

pub fn mean_guesses() -> Name {
    Name::new("mean_guesses", "średnio prób")
}

pub fn lost_games() -> Name {
    Name::new("lost_games", "przegrane gry")
}

/// Words that were no answers, and had to become some.
#[derive(Debug)]
pub struct Joined {
    pub count: usize,
    pub example: String,
}

impl Explain for Joined {
    fn explain(&self, _: FrontEnd) -> Text {
        let Joined { count, example } = self;
        match count {
            1 => text!(
                "{example} is not among the answers, so it joins them as one of the least likely",
                "słowa {example} nie ma wśród haseł, więc dopisano je jako jedno z najrzadszych"
            ),
            _ => text!(
                "{words} such as {example} are not among the answers, so they join them as the least likely",
                "do haseł dopisano jako najrzadsze {words} spoza ich listy, na przykład {example}";
                words = WORD.counted(*count)
            ),
        }
    }
}
