//! What the `dice` commands say.

use crate::games::dice::{Ambiguity, Expression};
use crate::text::{Explain, FrontEnd, Noun, Text, decimal, polish_form, quoted};

const ROLL: Noun = Noun::new(["rolls", "rolls"], ["rzut", "rzuty", "rzutów"]);

names! {
    expression: "dice", "kości";
    mean: "mean", "średnia";
    deviation: "standard deviation", "odchylenie standardowe";
    total_ways: "ways in all", "wszystkich możliwości";
    success_probability: "chance of passing", "szansa powodzenia";
    depth: "most extra throws of a die", "najwięcej dorzutów jednej kości";
    past_depth_probability: "chance that a die would go on", "szansa, że kość wybuchłaby dalej";
    value: "value", "wynik";
    ways: "ways", "możliwości";
    probability: "probability", "szansa";
    at_least: "at least", "co najmniej tyle";
    total: "total", "wynik";
    added: "added", "dodano";
    compared: "totals compared", "porównane sumy";
    rolls: "rolls", "liczba rzutów";
    totals: "totals", "wyniki";
    expected_mean: "expected mean", "średnia oczekiwana";
    lowest: "lowest", "najmniej";
    highest: "highest", "najwięcej";
    longest_run: "longest run", "najdłuższa passa";
    run_probability: "chance of so long a run", "szansa na tak długą passę";
    chi_square: "chi-square", "chi-kwadrat";
    df: "degrees of freedom", "stopnie swobody";
    share: "share of dice that count", "udział sukcesów";
    observed: "observed", "wypadło";
    expected: "expected", "oczekiwano";
    observed_share: "observed share", "udział";
    expected_share: "expected share", "udział oczekiwany";
}

phrases! {
    no_odds: "the odds of these dice are too large to count, so the figures that need them are left out",
        "szans dla tych kości nie da się policzyć w rozsądnym czasie, więc pominięto liczby, które ich wymagają";
    nothing_explodes: "--depth changes nothing, as no die explodes; write those that do like 3d6!",
        "--depth niczego nie zmienia, bo żadna kość nie wybucha; takie kości zapisuje się np. 3k6!";
    chance_axis: "chance", "szansa";
    total_axis: "total", "wynik";
    value_axis: "value", "wynik";
    rolls_axis: "rolls", "rzuty";
    distribution: "Distribution of the total", "Rozkład wyniku";
    exactly: "The chance of each total", "Szansa każdego wyniku";
    or_more: "The chance of that total or more", "Szansa na co najmniej taki wynik";
    histogram: "Histogram", "Histogram";
    observed_and_expected: "Observed and expected", "Ile wypadło, a ile oczekiwano";
    p_value: "p-value", "Wartość p";
    counts_dice: "The value is how many single dice pass the comparison.",
        "Wynik to liczba kości, które spełniają warunek.";
    compares_totals: "The value is 1 if the total passes the comparison, and 0 if it does not.",
        "Wynik to 1, gdy suma spełnia warunek, a 0, gdy go nie spełnia.";
    too_many_to_list: "The totals are too many to list here. The CSV has them all.",
        "Wyników jest za dużo, by je tu wypisać. Wszystkie są w pliku CSV.";
    rare_totals_left_out: "Higher totals are too rare to show here. The CSV has them all.",
        "Wyższe wyniki są zbyt rzadkie, by je tu pokazać. Wszystkie są w pliku CSV.";
    brackets_do_not_count: "Dice in brackets do not count.", "Kości w nawiasach się nie liczą.";
    marks_rerolls: "An r marks a throw that was rerolled.", "Litera r oznacza przerzucony wynik.";
    marks_explosions: "A ! marks a throw that earned another.", "Znak ! oznacza, że kość wybuchła.";
    marks_failures: "An f marks a failure, which cancels a success.", "Litera f oznacza porażkę, która znosi jeden sukces.";
    unusual: "(unusual)", "(to rzadkość)";
    not_unusual: "(not unusual)", "(nic niezwykłego)";
    speaks_against: "These counts speak against fair dice: the p-value is below 0.05.",
        "Te wyniki przemawiają przeciw uczciwości kości: wartość p jest mniejsza od 0,05.";
    is_consistent: "These counts are consistent with fair dice.",
        "Te wyniki nie dają podstaw, by wątpić w uczciwość kości.";
}

pub fn odds_of(expressions: &[String]) -> Text {
    let expressions = expressions.join(", ");
    text!("Odds of {expressions}", "Szanse dla {expressions}")
}

pub fn series_of(times: u64, dice: &Expression) -> Text {
    text!("{rolls} of {dice}", "{rolls} {dice}"; rolls = ROLL.counted(times))
}

pub fn test_of(rolls: u64, dice: &Expression) -> Text {
    text!("{rolls} against a fair {dice}", "{rolls} a uczciwe kości {dice}"; rolls = ROLL.counted(rolls))
}

pub fn run_of(total: i64) -> Text {
    text!("(of the total {total})", "(wyniku {total})")
}

pub fn range(from: i64, to: i64) -> Text {
    if from == to { Text::verbatim(from) } else { text!("{from} to {to}", "od {from} do {to}") }
}

/// A probability that may be far too small for decimals.
pub fn small_chance(chance: f64) -> Text {
    match chance {
        ..1e-300 => text!("below 1e-300", "poniżej 1e-300"),
        ..1e-4 => Text::each(|lang| lang.with_decimal_sign(format!("{chance:.2e}"))),
        _ => decimal(chance, 6),
    }
}

pub fn never_varies(dice: &Expression) -> Text {
    text!(
        "{dice} compares each die, not the total, so it never varies; to compare the total, put the dice in brackets, as in (3d6)>=10",
        "{dice} porównuje każdą kość z osobna, a nie sumę, więc wynik jest zawsze ten sam; aby porównać sumę, weź kości w nawias, np. (3k6)>=10"
    )
}

pub fn pooled(before: usize, after: usize) -> Text {
    let cells = polish_form(before, ["klasę", "klasy", "klas"]);
    text!(
        "{before} cells were pooled into {after}, so that each expects at least 5",
        "{before} {cells} połączono w {after}, aby w każdej oczekiwać co najmniej 5 rzutów"
    )
}

impl Explain for Ambiguity {
    fn explain(&self, _: FrontEnd) -> Text {
        match self {
            Ambiguity::Strict { sign } => text!(
                "{sign} leaves out the number itself, whereas Roll20 includes it; write {sign}= to include it",
                "{sign} nie obejmuje samej liczby, choć w Roll20 obejmuje; aby ją wliczyć, napisz {sign}="
            ),
            Ambiguity::CountInSum { counted, bracketed } => text!(
                "{counted} counts the dice that pass, and the rest is worked out with that count; to compare the total, use brackets: {bracketed}",
                "{counted} zlicza kości spełniające warunek i to ta liczba wchodzi do działania; aby porównać sumę, użyj nawiasów: {bracketed}"
            ),
            Ambiguity::NeverExplodes { pool } => text!(
                "no face of {pool} explodes, as a comparison right after ! names the faces that do; count dice as in 3d6!!=6>=10, or compare the total as in (3d6!)>=10",
                "w {pool} nie wybucha żadna ścianka, bo porównanie tuż po ! wskazuje właśnie te, które wybuchają; kości policzysz jak w 3k6!!=6>=10, a sumę porównasz jak w (3k6!)>=10"
            ),
            Ambiguity::Digits { sides } => {
                let digits = if *sides == 66 { "d6*10+d6" } else { "d6*100+d6*10+d6" };
                text!(
                    "d{sides} is one die with {sides} sides; for six-sided dice read as digits, write {digits}",
                    "d{sides} to jedna kość o {sides} ściankach; kości sześcienne czytane jako cyfry zapisz {digits}"
                )
            }
        }
    }
}

pub fn not_a_count(text: &str) -> Text {
    text!(
        "{text} is not a count; give whole numbers, such as 1234",
        "{text} nie jest liczbą rzutów; podaj liczby całkowite, np. 1234"; text = quoted(text)
    )
}
