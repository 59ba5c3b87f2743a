//! How the page was made.

use crate::text::{Name, Text, WORD};

pub fn heading() -> Text {
    text!("How this page was made", "Jak powstała ta strona")
}

pub fn list(name: &str, words: usize) -> Text {
    text!("{name} ({words})", "{name} ({words})"; words = WORD.grouped(words))
}

pub fn dictionary() -> Name {
    Name::new("dictionary", "słownik")
}

pub fn answers() -> Name {
    Name::new("answers", "hasła")
}

pub fn checksum() -> Name {
    Name::data("sha256").labelled(Text::verbatim("SHA-256"))
}

pub fn options() -> Name {
    Name::new("options", "opcje")
}

pub fn program() -> Name {
    Name::new("program", "program")
}

pub fn article_counting() -> Text {
    text!(
        "The scores count positions as the program of Adam Slaski's article does: an answer first \
         loses its repeated letters. The letter map, the averages at the top, the bits and the \
         answers left follow the real game.",
        "Wyniki liczą pozycje tak jak program z artykułu Adama Slaskiego: z hasła najpierw \
         znikają powtórzone litery. Mapa liter, średnie na górze strony, bity i liczby \
         pozostałych haseł odpowiadają prawdziwej grze."
    )
}

pub fn caveats() -> Text {
    text!(
        "Every answer counts as equally likely. Your game may have a different list and refuse a \
         word; then take the next opening from the tables. The CSV files made with this page have \
         the full rankings.",
        "Każde hasło uznajemy za równie prawdopodobne. Twoja gra może mieć inny słownik i nie \
         przyjąć któregoś słowa; weź wtedy kolejne otwarcie z tabeli. Pełne rankingi są w plikach \
         CSV, które powstały razem z tą stroną."
    )
}
