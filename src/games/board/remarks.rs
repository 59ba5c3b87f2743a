//! Whether words in a board file may state a rule. Such words are never skipped.

use super::layout::{Board, Effect};

// Each list is in English and Polish. A word that ends in `*` stands for all that start like it.
const BACKWARD: &str =
    "back backward* down snake* chute* slide* wąż węż* waz wstecz cof* tył tyłu dół zjeżdżalni*";
const FORWARD: &str = "forward* ahead up advance* ladder* drabin* naprzód przodu górę";
const FINISH: &str = "finish end goal last meta koniec";
const TURNS: &str = "turn turns round rounds kolejk* kolejek tura tury turę tur";
const EFFECTS: &str = "skip skips again wait* lose loses lost miss misses stay* pause* stop extra roll rolls reroll* throw throws \
    czek* poczek* ponown* traci* trać strac* stoisz stój postój pauz* rzut rzuć rzuca* dodatkow*";
const MOVES: &str = "back backward* forward* ahead advance* go goes move moves jump jumps return* restart* climb* \
    wstecz cof* naprzód idź idziesz wróć wraca* skok skacz* przejdź przesuń";
const LINKS: &str =
    "from to on field square start finish end z od do na pole pola startu metę mety";

/// What stands beside a pair.
#[derive(Default)]
pub struct Remarks {
    /// Words after it, or in a column that the header does not call a note.
    pub labels: String,
    pub notes: String,
}

impl Remarks {
    /// The words that say something else than the board does about this field.
    pub fn unread(&self, field: usize, board: &Board) -> Option<&str> {
        let fitting = match (board.jumps.get(&field), board.effects.get(&field)) {
            (Some(&to), _) if to < field => BACKWARD,
            (Some(_), _) => FORWARD,
            (_, Some(Effect::Skip(_))) => TURNS,
            _ if field == board.last => FINISH,
            _ if field == 0 => "start",
            _ => "",
        };
        let unfitting = |text: &str| {
            let words = text.split(|c: char| c.is_whitespace() || "()[].,;:!".contains(c));
            Vec::from_iter(
                words.map(str::to_lowercase).filter(|it| !it.is_empty() && !is_in(fitting, it)),
            )
        };
        if !unfitting(&self.labels).is_empty() {
            return Some(&self.labels);
        }
        let is_rule = |word: &String| names_turns(word) || names_a_jump(word);
        unfitting(&self.notes).iter().any(is_rule).then_some(&self.notes)
    }
}

/// Whether a word in lower case is in a list that has spaces between its words.
pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|known| known.strip_suffix('*').map_or(known == word, |it| word.starts_with(it)))
}

/// Whether a word in lower case speaks of lost turns or extra throws.
pub fn names_turns(word: &str) -> bool {
    is_in(TURNS, word) || is_in(EFFECTS, word)
}

fn names_a_jump(word: &str) -> bool {
    is_in(BACKWARD, word) || is_in(FORWARD, word)
}

/// Whether a line above the board names one of its fields in the way of a rule: `5 skip two`,
/// `snake 17 to 4`, `snakes = {17: 4}`. "Snakes and Ladders 1-100" and "Back to school 2024" do not.
pub fn states_a_rule(title: &str, last: usize) -> bool {
    let title = title.to_lowercase();
    let words =
        Vec::from_iter(title.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()));
    let is_field = |word: &str| word.parse().is_ok_and(|field: usize| field <= last);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let (fields, others): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| is_field(word));
    let unlinked = Vec::from_iter(words.iter().filter(|word| !is_in(LINKS, word)));
    let is_jump = |pair: &[&&str]| {
        (names_a_jump(pair[0]) && is_field(pair[1])) || (is_field(pair[0]) && names_a_jump(pair[1]))
    };
    let bracketed =
        title.split_once(['{', '[']).map(|(_, rest)| rest.contains(char::is_alphabetic));
    let is_code =
        title.trim_matches(['=', '>', ' ']).contains(['=', '>']) || bracketed == Some(false);
    let is_whole_board = matches!(fields[..], ["0" | "1", end] if end == last.to_string());
    !fields.is_empty()
        && (is_code
            || has(MOVES)
            || others.iter().any(|word| names_turns(word))
            || (has(BACKWARD) != has(FORWARD) && unlinked.windows(2).any(is_jump))
            || (!is_whole_board && others.iter().all(|word| is_in(LINKS, word))))
}
