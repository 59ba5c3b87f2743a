//! How the scores grow, and the tables of leaders.

use crate::opener::Metric;
use crate::text::{Name, Text, WORD, metrics};

phrases! {
    growth_heading: "What each further word adds", "Ile daje kolejne słowo";
    growth_introduction:
        "The greedy search starts from the best pairs and keeps adding the word that gains most. \
         The exact search chooses all the words together and proves that nothing scores more. \
         The difference is exact less greedy: the points that the greedy search misses.",
        "Metoda zachłanna zaczyna od najlepszych par i za każdym razem dokłada słowo, które daje \
         najwięcej. Metoda dokładna dobiera wszystkie słowa naraz i dowodzi, że lepszego wyniku \
         nie ma. Różnica to punkty, których brakuje metodzie zachłannej do dokładnej.";
    out_of_time:
        "This time some searches ran out of time, and show only the best that was found.",
        "Tym razem części obliczeń zabrakło czasu, więc widać tylko najlepsze ze znalezionych \
         wyników.";
    size_axis: "number of words", "liczba słów";
    score_axis: "score", "wynik";
    leaders_heading: "The leaders", "Czołówka";
    leaders_introduction:
        "The score is summed over all answers. Bits measure how much the colours tell: each bit \
         halves the possibilities. Answers left is how many still fit after the opening, on \
         average. The highest score does not always leave the fewest.",
        "Wynik to suma punktów ze wszystkich haseł. Bity mierzą, ile mówią kolory: każdy bit to o \
         połowę mniej możliwości. Ostatnia kolumna podaje, ile haseł średnio pasuje po otwarciu. \
         Najwyższy wynik nie zawsze zostawia ich najmniej.";
}

pub fn fold_title(metric: Metric) -> Text {
    text!("{heading} ({metric})", "{heading} ({metric})"; heading = metrics::heading(metric))
}

pub fn rule(metric: Metric) -> Text {
    match metric {
        Metric::Basic => text!(
            "A point for each different letter of the opening that the answer has.",
            "Punkt za każdą literę otwarcia, która występuje w haśle; powtórzenia się nie liczą."
        ),
        Metric::Positional => text!(
            "A point for each position of the answer that turns green.",
            "Punkt za każdą pozycję hasła, która zaświeci się na zielono."
        ),
        Metric::Combined => text!(
            "A point for each letter found and another for each green tile. The fixed openings \
             that this page recommends come from here.",
            "Punkt za każdą odkrytą literę i kolejny za każde zielone pole. Stąd pochodzą otwarcia \
             z kilku słów, które poleca ta strona."
        ),
        Metric::Entropy | Metric::Remaining | Metric::Worst | Metric::Groups => {
            metrics::definition(metric)
        }
    }
}

pub fn scope(metric: Metric, choices: usize) -> Text {
    text!(
        "“Proved” below means best by “{measure}”, of all openings from the {words} tried.",
        "„Udowodnione” znaczy poniżej: najlepsze według miary „{measure}” (sprawdzono {words}).";
        measure = metrics::heading(metric), words = WORD.grouped(choices)
    )
}

pub fn table_title(words: usize, is_proved: bool) -> Text {
    let standing = match is_proved {
        true => text!("proved best", "udowodnione optimum"),
        false => text!("best found, not proved", "najlepsze znalezione, bez dowodu"),
    };
    Text::join([WORD.grouped(words), standing], ": ")
}

pub fn place() -> Name {
    Name::new("#", "#")
}

names! {
    difference: "difference", "różnica";
    bits: "bits", "bity";
}
