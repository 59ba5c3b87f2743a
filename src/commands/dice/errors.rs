//! Why dice cannot be read, counted, rolled or tested.

use crate::games::dice::{
    Awaited, DiceError, MAX_DEPTH, MAX_DICE, MAX_ROLLS, MAX_SIDES, MAX_SPECIAL_SIDES, MAX_TERMS,
    MAX_THROWN, MAX_THROWS_A_ROLL, MAX_TOTAL, MAX_TOTALS, SyntaxFault,
};
use crate::prob::ChiSquareError;
use crate::text::{Explain, FrontEnd, Lang, Text, quoted};

impl Explain for DiceError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        let polish = match self {
            DiceError::Syntax { text, fault } => &format!(
                "nie można odczytać zapisu {}: {}; kości zapisuje się np. tak: 3k6, 2k6+1k8-1, 4k6kh3, 12k6>=5, k%",
                quoted(text).get(Lang::Pl),
                fault.explain(front_end).get(Lang::Pl)
            ),
            DiceError::TooManyTerms => &format!(
                "wyrażenie ma za dużo składników (limit to {MAX_TERMS}); połącz jednakowe kości, np. 3k6"
            ),
            DiceError::TooManyDice => {
                &format!("wyrażenie ma za dużo kości (limit to {MAX_DICE}); weź ich mniej")
            }
            DiceError::NumberTooLarge => {
                &format!("w wyrażeniu jest za duża liczba (limit to {MAX_SIDES}); podaj mniejszą")
            }
            DiceError::TooWide(span) => &format!(
                "rozpiętość wyników to {span}, a szanse można policzyć najwyżej dla {MAX_TOTALS}; weź mniej kości albo mniejsze liczby"
            ),
            DiceError::TooMuchWork => {
                "dokładne szanse dla tych kości wymagają za dużo pamięci lub obliczeń; weź mniej kości albo mniejsze"
            }
            DiceError::RollsOutOfRange => &format!(
                "seria może liczyć od 1 do {MAX_ROLLS} rzutów; podaj liczbę z tego zakresu"
            ),
            DiceError::TooManyThrown => {
                &format!("w serii padłoby za dużo kości (limit to {MAX_THROWN}); skróć serię")
            }
            DiceError::TotalTooLarge => {
                &format!("wynik może przekroczyć limit {MAX_TOTAL}; weź mniejsze liczby")
            }
            DiceError::DivisionByZero => {
                "dzielnik musi być zawsze dodatni albo zawsze ujemny; podziel przez coś innego"
            }
            DiceError::TooManySides => &format!(
                "kość wybuchająca, przerzucana lub z własnymi ściankami może mieć najwyżej {MAX_SPECIAL_SIDES} ścianek; weź mniejszą"
            ),
            DiceError::TooManyRerolls => &format!(
                "z przerzutami i dorzutami jeden rzut przekroczyłby limit {MAX_THROWS_A_ROLL} kości; weź mniej kości albo przerzucaj mniej ścianek"
            ),
            DiceError::TooDeep => {
                let cause = text!("{self}", "kość może wybuchnąć najwyżej {MAX_DEPTH} razy");
                return front_end.advise(cause, text!("lower --depth", "zmniejsz --depth"));
            }
        };
        Text::new(self.to_string(), polish)
    }
}

impl Explain for SyntaxFault {
    fn explain(&self, _: FrontEnd) -> Text {
        let polish = match self {
            SyntaxFault::Unfinished(what) => &format!("na końcu brakuje {}", awaited(*what)),
            SyntaxFault::Missing { what, before } => {
                &format!("przed {} brakuje {}", quoted(before).get(Lang::Pl), awaited(*what))
            }
            SyntaxFault::NoDie => "nie ma w nim żadnej kości",
            SyntaxFault::NoSides => {
                "potrzebna jest co najmniej jedna kość z co najmniej jedną ścianką"
            }
            SyntaxFault::CannotKeep { count, dice } => {
                &format!("nie da się zachować {count} z {dice} kości")
            }
            SyntaxFault::CannotDrop { count, dice } => {
                &format!("nie da się odrzucić {count} z {dice} kości")
            }
            SyntaxFault::Endless => {
                "każda ścianka każe rzucać ponownie, więc rzut nigdy się nie skończy"
            }
            SyntaxFault::MixedRerolls => {
                "kości przerzuca się albo do skutku (r), albo raz (ro), nie na oba sposoby"
            }
            SyntaxFault::TwoComparisons => {
                "przed drugim porównaniem trzeba wziąć pierwsze w nawias"
            }
            SyntaxFault::DiceAgainstDice => {
                "porównanie tuż po kościach zestawia każdą z nich z liczbą, więc sumę trzeba wziąć w nawias, np. (2k6)>=1k12"
            }
            SyntaxFault::FailuresAlone => {
                "porażki odejmuje się od sukcesów, więc najpierw podaj sukcesy, np. 5k6>=4f1"
            }
            SyntaxFault::SuccessAndFailure => "ten sam wynik nie może być i sukcesem, i porażką",
            SyntaxFault::GroupOfOne => {
                "klamry wokół jednej sumy pozwalają tylko zachować lub odrzucić zwyczajnie dodawane kości; rozdziel sumy przecinkami, policz kości jak w 5k6!!=6>=8 albo porównaj sumę jak w (3k6+1)>=8"
            }
        };
        Text::new(self.to_string(), polish)
    }
}

/// In Polish, in the genitive.
fn awaited(what: Awaited) -> &'static str {
    match what {
        Awaited::Term => "kości albo liczby",
        Awaited::Sign => "znaku + albo -",
        Awaited::Sides => "liczby ścianek",
        Awaited::Face => "liczby oczek",
        Awaited::Bracket => "nawiasu zamykającego",
        Awaited::Brace => "przecinka albo }",
        Awaited::Members => "listy w nawiasach",
    }
}

impl Explain for ChiSquareError {
    fn explain(&self, _: FrontEnd) -> Text {
        let polish = match self {
            ChiSquareError::OneValue => {
                "test wymaga co najmniej dwóch możliwych wyników; podaj, ile razy wypadł każdy"
            }
            ChiSquareError::WrongLength { found, expected, first } => &format!(
                "podanych liczb jest {found}, a możliwych wyników {expected} (od {first} w górę); podaj po jednej dla każdego wyniku, a 0 dla tych, które nie wypadły"
            ),
            ChiSquareError::TooFew(rolls) => &format!(
                "za mało rzutów do testu ({rolls}): w dwóch klasach musi być oczekiwanych co najmniej po 5; rzuć więcej razy"
            ),
            ChiSquareError::TooMany => "suma podanych liczb przekracza limit 10^15; sprawdź je",
        };
        Text::new(self.to_string(), polish)
    }
}
