//! Why dice cannot be read, counted, rolled or tested.

use crate::games::dice::{
    Awaited, DiceError, MAX_DEPTH, MAX_DICE, MAX_ROLLS, MAX_SIDES, MAX_SPECIAL_SIDES, MAX_TERMS,
    MAX_THROWN, MAX_THROWS_A_ROLL, MAX_TOTAL, MAX_TOTALS, SyntaxFault,
};
use crate::prob::ChiSquareError;
use crate::text::{Explain, FrontEnd, Text, quoted};

display_by_explaining!(DiceError, SyntaxFault, ChiSquareError);

impl std::error::Error for DiceError {}
impl std::error::Error for ChiSquareError {}

impl Explain for DiceError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        match self {
            DiceError::Syntax { text, fault, .. } => text!(
                "cannot read the dice {text}: {fault}; write them like 3d6, 2d6+1d8-1, 4d6kh3, 12d6>=5 or d%",
                "nie można odczytać zapisu {text}: {fault}; kości zapisuje się np. tak: 3k6, 2k6+1k8-1, 4k6kh3, 12k6>=5, k%";
                text = quoted(text), fault = fault.explain(front_end)
            ),
            DiceError::TooManyTerms => text!(
                "the expression has more than the limit of {MAX_TERMS} terms; join like dice, as 3d6",
                "wyrażenie ma za dużo składników (limit to {MAX_TERMS}); połącz jednakowe kości, np. 3k6"
            ),
            DiceError::TooManyDice => text!(
                "the expression has more than the limit of {MAX_DICE} dice; use fewer",
                "wyrażenie ma za dużo kości (limit to {MAX_DICE}); weź ich mniej"
            ),
            DiceError::NumberTooLarge => text!(
                "the expression has a number above the limit of {MAX_SIDES}; use a smaller one",
                "w wyrażeniu jest za duża liczba (limit to {MAX_SIDES}); podaj mniejszą"
            ),
            DiceError::TooManyTotals(totals) => text!(
                "the dice have {totals} different totals, and the limit for their odds is {MAX_TOTALS}; use fewer dice or sides",
                "różnych wyników jest {totals}, a szanse można policzyć najwyżej dla {MAX_TOTALS}; weź mniej kości albo mniejsze"
            ),
            DiceError::TooWide(span) => text!(
                "the totals are spread over {span} numbers, and the limit for their odds is {MAX_TOTALS}; use fewer dice or smaller numbers",
                "rozpiętość wyników to {span}, a szanse można policzyć najwyżej dla {MAX_TOTALS}; weź mniej kości albo mniejsze liczby"
            ),
            DiceError::TooMuchWork => text!(
                "the exact odds of these dice pass the limit of size or work; use fewer dice or sides",
                "dokładne szanse dla tych kości wymagają za dużo pamięci lub obliczeń; weź mniej kości albo mniejsze"
            ),
            DiceError::RollsOutOfRange => text!(
                "a series has from 1 to a limit of {MAX_ROLLS} rolls; ask for a number in that range",
                "seria może liczyć od 1 do {MAX_ROLLS} rzutów; podaj liczbę z tego zakresu"
            ),
            DiceError::TooManyThrown => text!(
                "the series would throw more than the limit of {MAX_THROWN} dice; roll fewer times",
                "w serii padłoby za dużo kości (limit to {MAX_THROWN}); skróć serię"
            ),
            DiceError::TotalTooLarge => text!(
                "a total can pass the limit of {MAX_TOTAL}; use smaller numbers",
                "wynik może przekroczyć limit {MAX_TOTAL}; weź mniejsze liczby"
            ),
            DiceError::DivisionByZero => text!(
                "a divisor must stay above 0, or below it; divide by something else",
                "dzielnik musi być zawsze dodatni albo zawsze ujemny; podziel przez coś innego"
            ),
            DiceError::TooManySides => text!(
                "a die that explodes, is rerolled or has listed faces has a limit of {MAX_SPECIAL_SIDES} sides; use a smaller one",
                "kość wybuchająca, przerzucana lub z własnymi ściankami może mieć najwyżej {MAX_SPECIAL_SIDES} ścianek; weź mniejszą"
            ),
            DiceError::TooManyRerolls => text!(
                "with its rerolls and explosions, one roll would pass the limit of {MAX_THROWS_A_ROLL} throws; use fewer dice or reroll fewer faces",
                "z przerzutami i dorzutami jeden rzut przekroczyłby limit {MAX_THROWS_A_ROLL} kości; weź mniej kości albo przerzucaj mniej ścianek"
            ),
            DiceError::TooDeep => front_end.advise(
                text!(
                    "a die explodes up to a limit of {MAX_DEPTH} times",
                    "kość może wybuchnąć najwyżej {MAX_DEPTH} razy"
                ),
                text!("lower --depth", "zmniejsz --depth"),
            ),
        }
    }
}

impl Explain for SyntaxFault {
    fn explain(&self, _: FrontEnd) -> Text {
        match self {
            SyntaxFault::Missing { what, before } if before.is_empty() => {
                text!("{what} should come at the end", "na końcu brakuje {what}"; what = awaited(*what))
            }
            SyntaxFault::Missing { what, before } => text!(
                "{what} should come before {before}", "przed {before} brakuje {what}";
                what = awaited(*what), before = quoted(before)
            ),
            SyntaxFault::NoDie => text!("there is no die in it", "nie ma w nim żadnej kości"),
            SyntaxFault::NoSides => text!(
                "there must be at least one die, with at least one side",
                "potrzebna jest co najmniej jedna kość z co najmniej jedną ścianką"
            ),
            SyntaxFault::CannotKeep { drops: false, count, dice } => {
                text!(
                    "cannot keep {count} of {dice} dice",
                    "nie da się zachować {count} z {dice} kości"
                )
            }
            SyntaxFault::CannotKeep { drops: true, count, dice } => {
                text!(
                    "cannot drop {count} of {dice} dice",
                    "nie da się odrzucić {count} z {dice} kości"
                )
            }
            SyntaxFault::Endless => text!(
                "every face calls for another throw, so the roll never ends",
                "każda ścianka każe rzucać ponownie, więc rzut nigdy się nie skończy"
            ),
            SyntaxFault::MixedRerolls => text!(
                "dice are rerolled either always (r) or once (ro), not both",
                "kości przerzuca się albo do skutku (r), albo raz (ro), nie na oba sposoby"
            ),
            SyntaxFault::TwoComparisons => text!(
                "a second comparison needs brackets around the first",
                "przed drugim porównaniem trzeba wziąć pierwsze w nawias"
            ),
            SyntaxFault::DiceAgainstDice => text!(
                "directly after dice, a comparison counts single dice against a number, so totals need brackets, as in (2d6)>=1d12",
                "porównanie tuż po kościach zestawia każdą z nich z liczbą, więc sumę trzeba wziąć w nawias, np. (2k6)>=1k12"
            ),
        }
    }
}

/// The Polish is in the genitive.
fn awaited(what: Awaited) -> Text {
    match what {
        Awaited::Term => text!("dice or a number", "kości albo liczby"),
        Awaited::Sign => text!("+ or -", "znaku + albo -"),
        Awaited::Sides => text!("the number of sides", "liczby ścianek"),
        Awaited::Face => text!("a face", "liczby oczek"),
        Awaited::Bracket => text!("a closing bracket", "nawiasu zamykającego"),
        Awaited::Brace => text!("a comma or }}", "przecinka albo }}"),
    }
}

impl Explain for ChiSquareError {
    fn explain(&self, _: FrontEnd) -> Text {
        match self {
            ChiSquareError::OneValue => text!(
                "the test needs at least two possible results; give a count for each",
                "test wymaga co najmniej dwóch możliwych wyników; podaj, ile razy wypadł każdy"
            ),
            ChiSquareError::WrongLength { found, expected, first } => text!(
                "{found} counts were given, but there are {expected} totals, from {first} up; give one count for each, with 0 for those that never came up",
                "podanych liczb jest {found}, a możliwych wyników {expected} (od {first} w górę); podaj po jednej dla każdego wyniku, a 0 dla tych, które nie wypadły"
            ),
            ChiSquareError::TooFew(rolls) => text!(
                "{rolls} rolls are too few to test: two cells must each expect at least 5; roll more",
                "za mało rzutów do testu ({rolls}): w dwóch klasach musi być oczekiwanych co najmniej po 5; rzuć więcej razy"
            ),
            ChiSquareError::TooMany => text!(
                "the counts add up to more than the limit of 10^15; check them",
                "suma podanych liczb przekracza limit 10^15; sprawdź je"
            ),
        }
    }
}
