//! What counts as a letter in text.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Lower case in NFC. Lower-casing, unlike case folding, leaves `ß`, `ı` and final sigma alone.
pub fn fold(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

/// The grapheme clusters of the text, letters or not.
pub fn clusters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// Whether a grapheme cluster is a letter: an alphabetic character and any marks on it.
pub fn is_letter(cluster: &str) -> bool {
    cluster.starts_with(char::is_alphabetic)
}
