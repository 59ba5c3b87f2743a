//! How the page was made.

use crate::text::{Name, Text, WORD};

phrases! {
    heading: "How this page was made", "Jak powstała ta strona";
    article_counting:
        "The scores count positions as the program of Adam Slaski's article does: an answer first \
         loses its repeated letters. The letter map, the averages at the top, the bits and the \
         answers left follow the real game.",
        "Wyniki liczą pozycje tak jak program z artykułu Adama Slaskiego: z hasła najpierw \
         znikają powtórzone litery. Mapa liter, średnie na górze strony, bity i liczby \
         pozostałych haseł odpowiadają prawdziwej grze.";
}

pub fn list(name: &str, words: usize) -> Text {
    text!("{name} ({words})", "{name} ({words})"; words = WORD.grouped(words))
}

names! {
    dictionary: "dictionary", "słownik";
    answers: "answers", "hasła";
    weights: "weights", "wagi";
    options: "options", "opcje";
    program: "program", "program";
}

pub fn without() -> Name {
    Name::new("not_answers", "to nie hasła")
}

pub fn choices() -> Name {
    Name::new("chosen_from", "słowa do wyboru")
}

pub fn checksum() -> Name {
    Name::data("sha256").labelled(Text::verbatim("SHA-256"))
}

pub fn caveats(is_weighted: bool) -> Text {
    let alike = text!(
        "In the scores, every answer counts as equally likely.",
        "W punktacji każde hasło uznajemy za równie prawdopodobne."
    );
    let rest = text!(
        "Your game may have a different list. The CSV files made with this page have the full \
         rankings.",
        "Twoja gra może mieć inny słownik. Pełne rankingi są w plikach CSV, które powstały razem z \
         tą stroną."
    );
    Text::join((!is_weighted).then_some(alike).into_iter().chain([rest]), " ")
}
