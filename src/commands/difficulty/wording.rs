//! What `difficulty` says.

use super::concern::Concern;
use crate::analysis::Hardness;
use crate::dictionary::Familiarity;
use crate::text::{ANSWER, Text, WORD, decimal, out_of, percent};

phrases! {
    title: "How hard the answers are", "Trudność haseł";
    traps_title: "Traps", "Pułapki";
    chart: "All answers by difficulty", "Wszystkie hasła według trudności";
    mean_axis: "mean guesses", "średnia liczba prób";
    share_axis: "share of the games", "odsetek gier";
    traps_chart: "The listed families by size", "Wypisane rodziny według wielkości";
    size_axis: "answers in the family", "liczba haseł w rodzinie";
    families_axis: "families", "rodziny";
}

pub fn list_is_known(list: &str, count: usize) -> Text {
    text!(
        "These figures assume that the player knows {list} by heart, with its {answers}. To rate \
         its words for people who do not, use: haselo difficulty --from {list}",
        "Te liczby zakładają, że gracz zna na pamięć listę {list} ({answers}). Jak trudne są jej \
         słowa dla kogoś, kto jej nie zna, pokaże: haselo difficulty --from {list}";
        answers = ANSWER.counted(count)
    )
}

pub fn one_word(word: &str, best: &Hardness, plain: &Hardness, harder_than: f64) -> Text {
    text!(
        "{word} takes {mean} guesses with best play, which is harder than {easier} of the answers. {plain}",
        "Hasło {word} przy bezbłędnej grze zajmuje średnio {mean} próby; łatwiejszych jest {easier} haseł. {plain}";
        mean = decimal(best.mean_guesses(), 2), easier = percent(harder_than, 0),
        plain = plain_player(plain.mean_guesses(), plain.lost_share())
    )
}

pub fn many_words(count: usize, mean: f64, plain_mean: f64, plain_lost: f64) -> Text {
    text!(
        "These {count} words take {mean} guesses on average with best play. {plain}",
        "Przy bezbłędnej grze te słowa ({count}) zajmują średnio {mean} próby. {plain}";
        mean = decimal(mean, 2), plain = plain_player(plain_mean, plain_lost)
    )
}

fn plain_player(mean: f64, lost: f64) -> Text {
    if lost == 1.0 {
        return text!("A plain player always loses.", "Zwykły gracz zawsze przegrywa.");
    }
    text!(
        "A plain player takes {mean}, and loses {lost} of the games.",
        "Zwykły gracz potrzebuje {mean} próby i przegrywa {lost} gier.";
        mean = decimal(mean, 1), lost = percent(lost, 0)
    )
}

pub fn average(mean: f64) -> Text {
    text!(
        "The average answer takes {mean} guesses with best play.",
        "Przeciętne hasło zajmuje przy bezbłędnej grze {mean} próby.";
        mean = decimal(mean, 2)
    )
}

pub fn look_again(count: usize) -> Text {
    match count {
        0 => text!("No word needs a second look.", "Żadne słowo nie budzi zastrzeżeń."),
        _ => {
            text!("Look again at {words}.", "Sprawdź jeszcze raz {words}."; words = WORD.counted(count))
        }
    }
}

pub fn concern(concern: Concern, words: &Text) -> Text {
    let why = match concern {
        Concern::Vulgar => text!("Vulgar or offensive", "Wulgarne lub obraźliwe"),
        Concern::Unlisted => text!(
            "In no dictionary of ours, so check the spelling",
            "Spoza naszych słowników, więc sprawdź pisownię"
        ),
        Concern::Rare => text!(
            "Rare, so few players will think of them",
            "Rzadkie, więc mało kto na nie wpadnie"
        ),
        Concern::OftenLost => text!(
            "A plain player often runs out of guesses",
            "Zwykłemu graczowi często brakuje prób"
        ),
    };
    Text::join([why, words.clone()], ": ")
}

pub fn trap(word: &str, lost: f64, family: &str) -> Text {
    let family = if family.is_empty() { String::new() } else { format!(", {family}") };
    text!("{word} ({lost} lost{family})", "{word} ({lost} przegranych{family})"; lost = percent(lost, 0))
}

pub fn method(openers: &[String], limit: u32, stopped: bool) -> Text {
    let (openers, lost) = (openers.join(", "), u64::from(limit) + 1);
    let method = text!(
        "Best play starts once from each of these openers: {openers}. The plain player always \
         plays some familiar word that fits; a game that is lost counts as {lost} guesses. \
         A family is the answers that differ in one place only.",
        "Bezbłędną grę zaczęto po razie od każdego z tych słów: {openers}. Zwykły gracz zawsze gra \
         jakieś znane słowo, które pasuje; jego przegrana liczy się do średniej jako {lost}. \
         Rodzina to hasła, które różnią się tylko w jednym miejscu."
    );
    let rough = text!(
        "The search was stopped, so the figures are rough.",
        "Szukanie przerwano, więc liczby są przybliżone."
    );
    Text::join([method].into_iter().chain(stopped.then_some(rough)), " ")
}

names! {
    lost_share: "games lost", "przegrane gry";
    family: "family", "rodzina";
    harder_than: "easier answers", "łatwiejsze hasła";
    plain_mean_guesses: "plain player", "zwykły gracz";
    plain_lost_share: "plain losses", "jego przegrane";
    familiarity: "familiarity", "słowo jest";
    size: "size", "haseł";
    guess: "best guess", "zagraj";
    groups: "groups", "grupy";
}

pub fn familiarity_term(familiarity: Familiarity) -> Text {
    match familiarity {
        Familiarity::Everyday => text!("everyday", "codzienne"),
        Familiarity::Familiar => text!("familiar", "dobrze znane"),
        Familiarity::Known => text!("known", "znane"),
        Familiarity::Rare => text!("rare", "rzadkie"),
        Familiarity::Unlisted => text!("unlisted", "spoza list"),
    }
}

pub fn about_traps(count: usize) -> Text {
    if count == 0 {
        return text!(
            "There is no family: no other answer differs in one place only.",
            "Nie ma rodzin: żadne inne hasło nie różni się tylko w jednym miejscu."
        );
    }
    text!(
        "The answers of a family differ in one place only, so trying them one by one can lose a \
         game. The guess beside each family sorts it into the most groups. In hard mode it has to \
         come before the shared letters turn green.",
        "Hasła z jednej rodziny różnią się tylko w jednym miejscu, więc zgadując je po kolei, łatwo \
         przegrać. Słowo obok rodziny dzieli ją na najwięcej grup. W trybie trudnym trzeba je \
         zagrać, zanim wspólne litery zaświecą się na zielono."
    )
}

pub fn fewer_openers(played: usize, wanted: usize) -> Text {
    text!(
        "stopped after {played} {of} openers",
        "przerwano po {played} {of} otwarć"; of = out_of(wanted)
    )
}

pub fn fewer_families(listed: usize, all: usize) -> Text {
    text!("stopped after {listed} {of} families", "przerwano po {listed} {of} rodzin"; of = out_of(all))
}
