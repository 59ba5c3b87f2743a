//! Playing the games of a deal from an opening.

use std::borrow::Cow;
use std::ops::Range;

use super::board::Board;
use super::player::Scans;
use super::{Deal, Player, Sample};
use crate::feedback::Mode;
use crate::play::opened::Opened;
use crate::play::search::Id;
use crate::search::{Stage, in_order};
use crate::words::Word;
use crate::{Control, Simd};

/// What an opening makes of each answer, by the answer's place in the puzzle.
struct Start {
    words: u32,
    boards: Vec<Board>,
    fates: Vec<Fate>,
}

#[derive(Clone, Copy)]
enum Fate {
    /// The answer is this guess of the opening, from 1.
    Solved(u32),
    Open {
        answer: Id,
        board: usize,
    },
}

impl Player<'_> {
    /// Plays these games of a deal for the player's puzzle. The opening comes first, whatever its
    /// colours. After a stop, the sample has only the earlier games, but at least one.
    pub fn play(
        &self,
        opening: &[Word],
        deal: &Deal,
        games: Range<usize>,
        control: &Control,
    ) -> Sample {
        let (start, control) = (self.open(opening), control.for_search());
        let play = |scans: &mut Scans, job: usize| {
            control.report(Stage::Simulating, job, games.len());
            Some(self.play_game(&start, &deal.places(games.start + job), scans, control.simd()))
        };
        Sample { guesses: in_order(games.len()).until_stopped(&control).map(Scans::default, play) }
    }

    fn open(&self, opening: &[Word]) -> Start {
        let (lexicon, answers) = (&self.lexicon, self.lexicon.puzzle.answers());
        let Opened { won, groups } =
            Opened::new(lexicon, opening, Mode::Normal, &lexicon.answers(answers));
        let place = |answer: Id| answers.partition_point(|&it| it < lexicon.word(answer));
        let (mut boards, mut fates) = (Vec::new(), vec![Fate::Solved(0); answers.len()]);
        for (turn, answer) in won {
            fates[place(answer)] = Fate::Solved(turn as u32);
        }
        for (board, (_, group)) in groups.into_iter().enumerate() {
            group.iter().for_each(|&answer| fates[place(answer)] = Fate::Open { answer, board });
            let words = group.iter().map(|&answer| (answer, lexicon.weight(answer))).collect();
            boards.push(Board { words });
        }
        Start { words: opening.len() as u32, boards, fates }
    }

    fn play_game(&self, start: &Start, answers: &[usize], scans: &mut Scans, simd: Simd) -> u32 {
        let (mut open, mut played) = (Vec::new(), 0);
        for &place in answers {
            match start.fates[place] {
                Fate::Solved(turn) => played = played.max(turn),
                Fate::Open { answer, board } => {
                    open.push((answer, Cow::Borrowed(&start.boards[board])));
                    played = start.words;
                }
            }
        }
        // Once every answer is known, each takes one guess.
        while open.iter().any(|(_, board)| board.len() > 1) {
            let boards = Vec::from_iter(open.iter().map(|(_, board)| &**board));
            let guess = self.choose(&boards, played, scans, simd);
            played += 1;
            open.retain(|&(answer, _)| answer != guess);
            for (answer, board) in open.iter_mut().filter(|(_, board)| board.len() > 1) {
                let shown = self.colours(guess, *answer);
                board.to_mut().words.retain(|word| self.colours(guess, word.0) == shown);
            }
        }
        played + open.len() as u32
    }
}
