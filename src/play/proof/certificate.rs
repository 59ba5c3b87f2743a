//! The file that lets another program check a proof. `docs/certificates.md` has its format.

use crate::feedback::Mode;
use crate::play::Options;
use crate::play::search::{Claim, Count, GroupName, Id, Lexicon};
use crate::search::OrderBy;

/// The checker keeps the colours of every pair of a guess and an answer.
const MOST_PAIRS: usize = 1_000_000_000;

/// All that shows that a first word is the best: the game, a strategy, and the claims that rule
/// out anything cheaper. `haselo-check` reads it.
#[derive(Clone, Debug)]
pub struct Certificate {
    text: String,
}

impl Certificate {
    /// Whether the checker takes this game. It keeps colours and answers in 16 bits each.
    pub(super) fn is_possible(lexicon: &Lexicon, options: &Options) -> bool {
        let answers = lexicon.puzzle.answers().len();
        options.mode == Mode::Normal
            && lexicon.code_count().max(answers) <= u16::MAX.into()
            && answers <= MOST_PAIRS / lexicon.playable.len()
    }

    /// `games` has the guesses of each game of the best strategy.
    pub(super) fn new(
        lexicon: &Lexicon,
        max_guesses: usize,
        first_words: &[Id],
        mut games: Vec<Vec<Id>>,
        claims: Vec<Claim>,
    ) -> Self {
        let mut numbers = vec![0; lexicon.word_count()];
        let mut text = format!("haselo certificate 1\nmax-guesses {max_guesses}\n");
        for (number, &id) in lexicon.playable.iter().enumerate() {
            numbers[id as usize] = number;
            let word = lexicon.word(id);
            let is_first = u8::from(first_words.binary_search(&id).is_ok());
            let tiles = Vec::from_iter(lexicon.puzzle.alphabet().letters_of(word)).join(" ");
            text += &format!("word {} {is_first} {tiles}\n", lexicon.weight_as_answer(word));
        }
        games.sort_unstable();
        for game in games {
            let guesses = Vec::from_iter(game.iter().map(|&id| numbers[id as usize].to_string()));
            text += &format!("game {}\n", guesses.join(" "));
        }
        let name = |claim: usize, group: GroupName| {
            format!("{claim} {} {}", numbers[group.guess as usize], group.rank)
        };
        for (place, Claim { parent, bound, mut counts }) in claims.into_iter().enumerate() {
            let key = parent.map_or("total".into(), |it| format!("claim {}", name(it.0, it.1)));
            text += &format!("{key} {} {}\n", bound.lost(), bound.guesses());
            counts.order_by(|count| count.group.guess);
            for Count { group, least_weight, saving } in counts {
                text += &format!("count {} {least_weight} {saving}\n", name(place, group));
            }
        }
        Certificate { text: text + "end\n" }
    }

    /// Its text. A certificate file is that, compressed by gzip.
    pub fn as_bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }
}
