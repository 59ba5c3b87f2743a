//! Probabilities of dice, board games, tennis and the keypad game.
//!
//! Every result is computed. Simulation, where there is one, is a cross-check.

pub mod board;
pub mod dice;
pub mod keypad;
pub mod tennis;

/// The dashes that word processors put in place of a minus.
pub(crate) const DASHES: [char; 5] = ['\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}'];

/// The start of a user's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Seeded texts for the tests of the parsers: mostly these pieces, with arbitrary bytes between.
#[cfg(test)]
fn arbitrary_texts(pieces: &[&str], count: usize) -> impl Iterator<Item = String> {
    let mut random = crate::testing::Random::new(5);
    (0..count).map(move |_| {
        let mut bytes = Vec::new();
        let noise = random.pick(&[0, 1, 9]);
        for _ in 0..random.within(0..=9) {
            if random.within(0..=9) < noise {
                bytes.push(random.within(0..=255) as u8);
            } else {
                bytes.extend(random.pick(pieces).bytes());
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    })
}
