//! What `review` says. The Polish has no past tense in the second person, which would need a gender.

use super::grade::{Fortune, Grade};
use super::{Ending, ReviewRow, Reviewed};
use crate::analysis::{SlipKind, Turn};
use crate::feedback::{Colour, Mode, Pattern};
use crate::text::play::in_mode;
use crate::text::{
    ANSWER, GUESS, Message, Text, WORD, decimal, listed, out_of, percent, polish_form, quoted,
};

pub fn conclusion(game: &Reviewed) -> Text {
    let guesses = GUESS.declined(["próbie", "próbach", "próbach"]).counted(game.rows.len());
    let ending = match game.ending {
        Ending::Won => text!("Won in {guesses}.", "Wygrana w {guesses}."; guesses),
        Ending::Lost => text!("Lost, after {guesses}.", "Przegrana po {guesses}."; guesses),
        Ending::UnderWay => {
            text!("Under way, after {guesses}.", "Gra w toku, po {guesses}."; guesses)
        }
    };
    let (inaccuracy, luck) = (game.total_inaccuracy, game.total_luck);
    let choices = match (inaccuracy, decimal(inaccuracy.abs(), 2)) {
        (0.0, _) => text!("Your choices cost nothing", "Twoje słowa nie wydłużyły gry"),
        (..0.0, size) => {
            text!("Your choices saved {size} at a risk", "Twoje ryzykowne słowa skróciły grę o {size} próby"; size)
        }
        (_, size) => {
            text!("Your choices added {size}", "Twoje słowa wydłużyły grę o {size} próby"; size)
        }
    };
    let luck = match (luck, decimal(luck.abs(), 2)) {
        (..0.0, size) => {
            text!("bad luck added {size}", "przez pecha trwała ona o {size} próby dłużej"; size)
        }
        (_, size) => {
            text!("luck saved {size}", "dzięki szczęściu trwała ona o {size} próby krócej"; size)
        }
    };
    let balance = text!(
        "Best play takes {mean} guesses on average. {choices}, and {luck}.",
        "Przy bezbłędnej grze potrzeba średnio {mean} próby. {choices}, a {luck}.";
        mean = decimal(game.best_mean, 2), choices, luck
    );
    let next = game.next_word.map(|word| text!("Now play {word}.", "Teraz zagraj {word}."));
    Text::join([ending, balance].into_iter().chain(next), " ")
}

pub fn summary(game: &Reviewed, limit: u32) -> Text {
    let guesses = game.rows.len();
    let score = match game.ending {
        Ending::Won => format!("haselo {guesses}/{limit}"),
        Ending::Lost => format!("haselo X/{limit}"),
        Ending::UnderWay => format!("haselo …/{limit}"),
    };
    let row = |row: &ReviewRow| {
        let (pattern, left) = (row.clue.colours, row.answers_after);
        let squares = String::from_iter(pattern.colours().map(|colour| match colour {
            Colour::Green => '🟩',
            Colour::Yellow => '🟨',
            Colour::Grey => '⬜',
        }));
        let remain = polish_form(left, ["zostaje", "zostają", "zostaje"]);
        match pattern.is_win() {
            true => Text::verbatim(squares),
            false => text!("{squares} {left} left", "{squares} {remain} {left}"),
        }
    };
    let sign = if game.total_luck >= 0.005 { "+" } else { "" };
    let totals = text!(
        "inaccuracy {inaccuracy}, luck {sign}{luck}",
        "niedokładność {inaccuracy}; szczęście {sign}{luck}";
        inaccuracy = decimal(game.total_inaccuracy, 2), luck = decimal(game.total_luck, 2)
    );
    let rows = game.rows.iter().map(row);
    Text::join([Text::verbatim(score)].into_iter().chain(rows).chain([totals]), "\n")
}

/// How good a guess was, beside the best word.
pub fn choice(grade: Grade, best: &str, turn: &Turn) -> Text {
    let risk = match turn.added_risk {
        0.9995.. => text!("throws away a sure win", "przekreśla pewną wygraną"),
        added => text!(
            "adds {share} to the chance of losing",
            "zwiększa ryzyko przegranej o {points} punktu procentowego";
            share = percent(added, 1), points = decimal(100.0 * added, if added < 0.001 { 3 } else { 1 })
        ),
    };
    let grade = match grade {
        Grade::Unjudged => {
            return text!(
                "No word of the lists fits here, so it cannot be judged.",
                "Nie pasuje tu już żadne słowo z list, więc tej próby nie da się ocenić."
            );
        }
        Grade::OnlyAnswer => return text!("The only answer left.", "Jedyne pasujące hasło."),
        Grade::ProvedBest => return text!("No word is better.", "Nie ma lepszego słowa."),
        Grade::Advised => return text!("It is haselo's choice too.", "To samo poleca haselo."),
        Grade::BestFound => {
            return text!("No better word was found.", "Nie znaleziono lepszego słowa.");
        }
        Grade::Risky => {
            return text!(
                "Risky: it takes no more guesses than {best} on average, but {risk}.",
                "Ryzykowne słowo: średnio nie wymaga więcej prób niż {best}, ale {risk}."; risk
            );
        }
        Grade::NearlyBest => text!("Nearly the best", "Prawie najlepsze słowo"),
        Grade::Fair => text!("A fair word", "Niezłe słowo"),
        Grade::Costly => text!("A costly word", "Słaby wybór"),
    };
    let gap = text!(
        "{grade}; {best} would have saved {cost} guesses on average.",
        "{grade}; ze słowem {best} gra byłaby średnio o {cost} próby krótsza.";
        grade, cost = decimal(turn.inaccuracy, if turn.inaccuracy < 0.005 { 4 } else { 2 })
    );
    let risky = text!("Yours also {risk}.", "Twoje słowo ponadto {risk}."; risk);
    Text::join([gap].into_iter().chain((turn.added_risk >= 0.0005).then_some(risky)), " ")
}

/// A word that cannot win may well be good play, so only a mistake is blamed for it.
pub fn slip(kind: SlipKind, letter: &str, earlier: &str, is_mistake: bool) -> Text {
    let letter = quoted(letter);
    let how = match kind {
        SlipKind::GreenDropped => {
            text!("gives up the green {letter}", "porzuca zielone {letter}"; letter)
        }
        SlipKind::YellowDropped => {
            text!("leaves out the yellow {letter}", "pomija żółte {letter}"; letter)
        }
        SlipKind::GreyReused => {
            text!("reuses the grey {letter}", "powtarza szare {letter}"; letter)
        }
        SlipKind::SamePlace => {
            text!("keeps the misplaced {letter}", "zostawia w złym miejscu {letter}"; letter)
        }
    };
    if !is_mistake {
        return text!(
            "It could not win, as it {how} of {earlier}.",
            "Nie mogło wygrać, bo {how} ze słowa {earlier}."; how
        );
    }
    text!(
        "It ignores a clue, so it could not win: it {how} of {earlier}.",
        "Nie mogło wygrać, bo przeczy podpowiedzi: {how} ze słowa {earlier}."; how
    )
}

/// What the colours brought.
pub fn chance(fortune: Fortune, turn: &Turn) -> Text {
    let (before, after) = (turn.answers_before, turn.answers_after);
    let remain = polish_form(after, ["Zostaje", "Zostają", "Zostaje"]);
    let outcome = match turn.clue.pattern().is_win() {
        true => text!("It hit the answer among {before}", "Trafienie wśród {before} haseł"),
        false => text!(
            "It left {answers} {of}", "{remain} {answers} {of}";
            answers = ANSWER.counted(after), of = out_of(before)
        ),
    };
    let size = decimal(turn.luck.abs(), 2);
    let fortune = match fortune {
        Fortune::Lucky => {
            text!("lucky, by {size} guesses", "szczęście skraca grę o {size} próby"; size)
        }
        Fortune::Usual => text!("about as expected", "zgodnie z oczekiwaniami"),
        Fortune::Unlucky => {
            text!("unlucky, by {size} guesses", "pech wydłuża grę o {size} próby"; size)
        }
    };
    text!("{outcome}: {fortune}.", "{outcome}: {fortune}."; outcome, fortune)
}

phrases! {
    answer_is_unlisted: "The answer is in none of the lists, so haselo would not have found it.",
        "Hasła nie ma na żadnej z list, więc haselo by go nie odgadło.";
    definitions:
        "Inaccuracy is the guesses that a word costs on average beyond the best one. Luck is the \
         guesses that its colours saved, against its average.",
        "Niedokładność mówi, o ile prób słowo średnio wydłuża grę w porównaniu z najlepszym, a \
         szczęście, o ile skróciły ją kolory lepsze od przeciętnych.";
    title: "Your game, reviewed", "Ocena twojej gry";
    your_game: "You", "Ty";
    guess_by_guess: "Guess by guess", "Próba po próbie";
    to_share: "To share", "Do udostępnienia";
    no_words: "there is no game to review; give the words that were played",
        "nie ma czego oceniać; podaj zagrane słowa";
    chart: "How long the game was expected to be", "Przewidywana długość gry";
    guess_axis: "after guess", "po próbie";
    length_axis: "guesses in all", "łącznie prób";
    with_luck: "as it went", "rzeczywisty przebieg";
    without_luck: "your choices alone, without luck", "same wybory, bez szczęścia i pecha";
}

pub fn numbered(number: usize, word: &str, comment: &Text) -> Text {
    text!("{number}. {word}. {comment}", "{number}. {word}. {comment}"; comment)
}

/// `unproved` has the numbers of the guesses whose figures are estimates.
pub fn verdict(unproved: &[usize], words: usize) -> Text {
    let numbers = listed(unproved);
    match unproved.len() {
        0 => text!(
            "Proved: every figure is exact, by mean guesses and among {words}.",
            "Udowodnione: wszystkie średnie liczby prób są dokładne; sprawdzono {words}.";
            words = WORD.grouped(words)
        ),
        1 => {
            text!("Not proved: the figures of guess {numbers} come from a short search.", "Bez dowodu: liczby dla próby {numbers} pochodzą z krótkiego szukania."; numbers)
        }
        _ => {
            text!("Not proved: the figures of guesses {numbers} come from a short search.", "Bez dowodu: liczby dla prób {numbers} pochodzą z krótkiego szukania."; numbers)
        }
    }
}

pub fn model_game() -> Text {
    Text::verbatim("haselo")
}

names! {
    answers_before: "answers before", "haseł przed";
    answers_after: "answers after", "haseł po";
    best_word: "best word", "najlepsze słowo";
    inaccuracy: "inaccuracy", "niedokładność";
    luck: "luck", "szczęście";
}

pub fn cannot_use(text: &str) -> Text {
    text!("cannot use {text}", "nie można użyć {text}"; text = quoted(text))
}

pub fn no_colours(word: &str) -> Message {
    Message::advising(
        text!(
            "the answer is not known, so {word} needs its colours",
            "hasło nie jest znane, więc słowo {word} musi mieć kolory"
        ),
        text!(
            "write them after a colon, or give the answer with --secret",
            "dopisz je po dwukropku albo podaj hasło w --secret"
        ),
    )
}

pub fn other_colours(word: &str, given: Pattern, secret: &str, real: Pattern) -> Text {
    text!(
        "against the answer {secret}, {word} shows {real} and not {given}; check the colours and the answer",
        "przy haśle {secret} słowo {word} daje {real}, a nie {given}; sprawdź kolory i hasło"
    )
}

pub fn plays_on(word: &str) -> Text {
    text!(
        "the game goes on after its answer {word}; end it there",
        "gra toczy się dalej po trafieniu hasła {word}; zakończ ją na nim"
    )
}

pub fn illegal(word: &str, mode: Mode) -> Message {
    Message::advising(
        text!("{word} may not follow the earlier clues {mode}", "słowa {word} nie wolno zagrać po wcześniejszych podpowiedziach {mode}"; mode = in_mode(mode)),
        text!("check the words, or leave out --mode", "sprawdź słowa albo pomiń --mode"),
    )
}
