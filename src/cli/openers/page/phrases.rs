//! Wording that depends on a number or a metric.

use haselo::opener::Metric;

use crate::report::Lang;

/// A count with its thousands set apart. Polish leaves four digits together.
pub fn grouped(count: usize, lang: Lang) -> String {
    let mut text = count.to_string();
    if count >= lang.pick(1000, 10_000) {
        for place in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert(place, lang.pick(',', '\u{a0}'));
        }
    }
    text
}

pub fn words(count: usize, lang: Lang) -> String {
    let noun = match count % 10 {
        _ if count == 1 => lang.pick("word", "słowo"),
        2..=4 if !(12..=14).contains(&(count % 100)) => lang.pick("words", "słowa"),
        _ => lang.pick("words", "słów"),
    };
    format!("{} {noun}", grouped(count, lang))
}

pub fn answers_left(mean: f64, lang: Lang) -> String {
    let (number, noun) = match mean.round() as usize {
        // After a fraction, Polish has the genitive singular.
        0..10 => (lang.real(mean, 1), "hasła"),
        count => (grouped(count, lang), "haseł"),
    };
    lang.pick(
        format!("About {number}\u{a0}answers remain."),
        format!("Zostaje około {number}\u{a0}{noun}."),
    )
}

pub fn metric_name(metric: Metric, lang: Lang) -> &'static str {
    match metric {
        Metric::Basic => lang.pick("Letters found", "Odkryte litery"),
        Metric::Positional => lang.pick("Green tiles", "Zielone pola"),
        _ => lang.pick("Letters and greens", "Litery i zielone pola"),
    }
}

pub fn metric_rule(metric: Metric, lang: Lang) -> &'static str {
    match metric {
        Metric::Basic => lang.pick(
            "A point for each different letter of the opening that the answer has.",
            "Punkt za każdą literę otwarcia, która występuje w haśle; powtórzenia się nie liczą.",
        ),
        Metric::Positional => lang.pick(
            "A point for each position of the answer that turns green.",
            "Punkt za każdą pozycję hasła, która zaświeci się na zielono.",
        ),
        _ => lang.pick(
            "A point for each letter found and another for each green tile. The openings at the \
             top of the page come from here.",
            "Punkt za każdą odkrytą literę i kolejny za każde zielone pole. Stąd pochodzą otwarcia \
             polecane na górze strony.",
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_take_their_polish_forms() {
        let texts = [1, 2, 5, 12, 22, 112, 5406, 27_442, 1_000_000].map(|n| words(n, Lang::Pl));
        let expected = "1 słowo|2 słowa|5 słów|12 słów|22 słowa|112 słów|5406 słów|27 442 słowa|1 000 000 słów";
        assert_eq!(texts.join("|").replace('\u{a0}', " "), expected);
        assert_eq!(words(4667, Lang::En), "4,667 words");
    }
}
