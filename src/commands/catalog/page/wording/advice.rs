//! What to type.

use std::fmt::Display;

use crate::commands::catalog::FirstWord;
use crate::text::{Text, WORD, decimal, grouped};

pub fn introduction(answers: usize) -> Text {
    text!(
        "These openings find the most letters and green tiles, on average, in a Wordle-style \
         game. Possible answers: {count}.",
        "Te otwarcia odkrywają średnio najwięcej liter i zielonych pól w grach takich jak Wordle \
         i Literalnie. Liczba możliwych haseł: {count}.";
        count = grouped(answers)
    )
}

pub fn start_with(words: usize) -> Text {
    match words {
        1 => text!("Start with this word", "Zacznij od tego słowa"),
        _ => text!("Start with these two words", "Zacznij od tych dwóch słów"),
    }
}

pub fn prefer(words: usize) -> Text {
    text!("Prefer {words}?", "Wolisz {words}?"; words = WORD.grouped(words))
}

pub fn fewest_guesses(mean: f64, is_everyday: bool) -> Text {
    let rivals = match is_everyday {
        true => text!("common word", "powszechnie znane słowo"),
        false => text!("first word", "pierwsze słowo"),
    };
    text!(
        "With the best play after it, you win in {mean} guesses on average. It is proved that no \
         other {rivals} does better.",
        "Przy najlepszej dalszej grze odgadniesz hasło średnio w {mean} próby. Udowodniono, że \
         żadne inne {rivals} nie daje lepszego wyniku.";
        rivals, mean = decimal(mean, 2)
    )
}

/// The game that the word is proved for.
pub fn grounds(first: &FirstWord) -> Text {
    let (answers, choices) = (grouped(first.answers), grouped(first.choices));
    if !first.is_everyday {
        return text!(
            "The proof is for the lists of this page. Answers: {answers}; first words compared: \
             {choices}.",
            "Dowód dotyczy list użytych na tej stronie. Liczba haseł: {answers}; porównanych \
             pierwszych słów: {choices}.";
            answers, choices
        );
    }
    text!(
        "That is the advice for real play. The proof is for {answers} likely answers, the better \
         known counting more, and compares all {choices} common words. Those lists are our \
         estimate of what games pick. For the further guesses, run: haselo solve",
        "To rada do prawdziwej gry. Dowód dotyczy listy prawdopodobnych haseł (jest ich {answers}, \
         a lepiej znane liczą się bardziej) i porównuje wszystkie powszechnie znane słowa \
         ({choices}). Obie listy to nasz szacunek tego, co wybierają gry. Kolejne próby podpowie \
         polecenie:\nhaselo solve --lang pl";
        answers, choices
    )
}

pub fn for_own_lists(word: impl Display, mean: f64) -> Text {
    text!(
        "For the lists of this page, the proved best first word is {word}: {mean} guesses on \
         average.",
        "Dla list użytych na tej stronie udowodnione najlepsze pierwsze słowo to {word}: średnio \
         {mean} próby.";
        mean = decimal(mean, 2)
    )
}

phrases! {
    fixed_heading: "Or always type the same few words", "Albo wpisuj zawsze te same słowa";
    fixed_introduction:
        "A fixed opening spares you thought, but takes more guesses than choosing each word by \
         the colours. The rest of this page is about fixed openings.",
        "Stałe otwarcie oszczędza myślenia, ale kosztuje więcej prób niż dobieranie każdego słowa \
         do kolorów. Reszta strony dotyczy właśnie takich otwarć.";
    by_letters_heading: "Or find the most letters", "Albo odkryj najwięcej liter";
    spares_heading: "If your game refuses a word", "Gdy gra nie przyjmuje słowa";
    spares_introduction:
        "These spare openings have none of the words above. Beside each is how many answers still \
         fit after it, on average.",
        "W tych zapasowych otwarciach nie ma żadnego z powyższych słów. Obok podano, ile haseł \
         średnio pasuje po każdym z nich.";
}

pub fn fewest_when_fixed(mean: f64, choices: usize) -> Text {
    text!(
        "You win in {mean} guesses on average. It is proved that no other choice from the same \
         {choices} words does better.",
        "Odgadniesz hasło średnio w {mean} próby. Udowodniono, że żaden inny zestaw z tych samych \
         słów ({choices}) nie daje lepszego wyniku.";
        mean = decimal(mean, 2), choices = grouped(choices)
    )
}

pub fn on_average(letters: f64, greens: f64) -> Text {
    text!(
        "On average you find {letters} of the answer's letters, {greens} of them in the right \
         place.",
        "Odkryjesz średnio {letters} litery hasła, w tym {greens} na właściwym miejscu.";
        letters = decimal(letters, 1), greens = decimal(greens, 1)
    )
}

pub fn answers_left(mean: f64) -> Text {
    let (number, noun) = match mean.round() as usize {
        // After a fraction, Polish has the genitive singular.
        0..10 => (decimal(mean, 1), "hasła"),
        count => (grouped(count), "haseł"),
    };
    text!("About {number}\u{a0}answers remain.", "Zostaje około {number}\u{a0}{noun}."; number)
}
