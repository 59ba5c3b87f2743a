//! What `next` says.

use super::RankBy;
use crate::feedback::NothingFits;
use crate::search::MAX_WORDS;
use crate::text::{ANSWER, LETTER, Message, Text, WORD, metrics, polish_form, quoted};
use crate::words::Tier;

pub fn title(rank_by: RankBy) -> Text {
    let by = match rank_by {
        RankBy::Metric(metric) => metrics::by(metric),
        RankBy::Guesses => text!("by guesses", "według liczby prób"),
    };
    text!("Best next words {by}", "Najlepsze kolejne słowa {by}"; by)
}

pub fn by_guesses(best: &str) -> Text {
    text!(
        "Try {best}. The words stand by the mean guesses from here on, and by the risk of losing \
         where there is one.",
        "Zagraj {best}. O kolejności słów decyduje średnia liczba prób do końca gry oraz \
         ewentualne ryzyko przegranej."
    )
}

pub fn not_proved(is_played_out: bool) -> Text {
    match is_played_out {
        true => text!(
            "Not proved: the most promising words were played out by a short search.",
            "Bez dowodu: rozegrano pobieżnie tylko najbardziej obiecujące słowa."
        ),
        false => text!(
            "Not proved: too many answers fit to play them out, so the words stand by how well they split them.",
            "Bez dowodu: haseł jest za dużo, by je rozegrać, więc o kolejności decyduje to, jak dobrze słowa je dzielą."
        ),
    }
}

names! {
    risk: "risk", "ryzyko";
}

pub fn few_fit(count: usize, words: &Text) -> Text {
    Text::join([fit(count), words.clone()], ": ")
}

pub fn many_fit(count: usize, likeliest: Option<Text>) -> Text {
    let advised = text!(
        "{fit} (--candidates lists them)", "{fit} (wypisze je --candidates)"; fit = fit(count)
    );
    let likeliest = likeliest
        .map(|words| text!("The likeliest: {words}", "Najbardziej prawdopodobne: {words}"; words));
    Text::join([advised].into_iter().chain(likeliest), ". ")
}

fn fit(count: usize) -> Text {
    let english = if count == 1 { "fits" } else { "fit" };
    let polish = polish_form(count, ["Pasuje", "Pasują", "Pasuje"]);
    text!("{answers} {english}", "{polish} {answers}"; answers = ANSWER.counted(count))
}

pub fn cannot_use(clue: &str) -> Text {
    text!("cannot use {clue}", "nie można użyć podpowiedzi {clue}"; clue = quoted(clue))
}

pub fn colours_as_word(text: &str) -> Text {
    text!(
        "{text} is not a word; join a word and its colours by a colon: soria:..y.g",
        "{text} to nie słowo; połącz słowo z jego kolorami dwukropkiem: soria:..y.g";
        text = quoted(text)
    )
}

pub fn too_many_words() -> Text {
    let most = MAX_WORDS - 1;
    text!(
        "an opening has at most five words, so at most {most} come before the next; \
         give fewer, or give their colours as in soria:..y.g",
        "otwarcie ma najwyżej pięć słów, więc przed kolejnym mogą stać najwyżej \
         {most}; podaj ich mniej albo dopisz kolory, np. soria:..y.g"
    )
}

/// The words that fit, or a mode, were asked for without a clue.
pub fn no_clue() -> Message {
    Message {
        terminal: text!(
            "--candidates and --mode need colours; write a clue as in soria:..y.g",
            "--candidates i --mode wymagają kolorów; podaj podpowiedź, np. soria:..y.g"
        ),
        app: text!(
            "no word has its colours yet; give them",
            "żadne słowo nie ma jeszcze kolorów; podaj je"
        ),
    }
}

phrases! {
    guesses_need_colours:
        "--metric guesses needs the colours of every word; for a fixed opening use \
         `haselo rank --metric guesses --with WORD`",
        "--metric guesses wymaga kolorów każdego słowa; stałe otwarcie dobierze \
         `haselo rank --metric guesses --with SŁOWO`";
    no_word_has_letters: "no word has these letters; check --pattern, --has and --lacks",
        "żadne słowo nie pasuje do tych liter; sprawdź --pattern, --has i --lacks";
    candidates_title: "Answers that fit", "Pasujące hasła";
}

pub fn pattern_length(found: usize, expected: usize) -> Text {
    text!(
        "the words have {letters}, but the pattern has {found}; write a dot for each \
         unknown letter, as in k.t..",
        "słowa mają {letters}, a wzór {found}; każdą nieznaną literę zastąp kropką, np. k.t..";
        letters = LETTER.declined(["literę", "litery", "liter"]).counted(expected)
    )
}

pub fn not_a_letter(sign: &str) -> Text {
    text!(
        "{sign} is not a letter; give letters, and in --pattern a dot for each unknown one",
        "{sign} nie jest literą; podaj litery, a w --pattern kropkę za każdą nieznaną";
        sign = quoted(sign)
    )
}

pub fn nothing_left(clue: &str, cause: &NothingFits) -> Message {
    let (number, before) = (cause.index + 1, cause.words_before);
    let app = text!(
        "no word is left after {clue} (clue {number}; {before} left before it); \
         check the colours, or use a larger dictionary",
        "po {clue} nie zostaje żadne słowo (podpowiedź nr {number}; przed nią: \
         {words}); sprawdź kolory albo wybierz większy słownik";
        words = WORD.counted(before)
    );
    Message { terminal: text!("{app} with -d", "{app} opcją -d"; app), app }
}

/// A clue has left no answer, though other words fit. `clue` is None if it was the known letters.
///
/// `tier` is where those words come from, and `choices` names the list of words that may be chosen.
pub fn answers_emptied(clue: Option<String>, tier: Tier, choices: &str) -> Text {
    let words = match tier {
        Tier::Choices if choices.ends_with("-common") => text!(
            "the common words ({choices}) that fit",
            "wśród pasujących znanych słów ({choices})"
        ),
        Tier::Choices => {
            text!("the words of {choices} that fit", "wśród pasujących słów z listy {choices}")
        }
        Tier::Answers | Tier::Dictionary => {
            text!("the dictionary's words that fit", "w całym słowniku")
        }
        Tier::LastResorts => text!(
            "the dictionary's vulgar words, as no others fit",
            "wśród wulgaryzmów, bo nic innego nie pasuje"
        ),
    };
    let cause = clue.map_or(text!("these letters", "tych literach"), Text::verbatim);
    text!(
        "none of the answers is left after {cause}; going on with {words}",
        "po {cause} nie zostaje żadne z haseł; szukam dalej {words}";
        cause, words
    )
}
