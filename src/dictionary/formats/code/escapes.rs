//! What a string literal stands for.

use std::borrow::Cow;

/// The inside of a literal, with its escapes read.
pub fn unescape(inside: &[u8]) -> Cow<'_, str> {
    let written = String::from_utf8_lossy(inside);
    if !inside.contains(&b'\\') {
        return written;
    }
    let (mut text, mut rest) = (String::new(), &written[..]);
    while let Some(at) = rest.find('\\') {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        let bytes = take_run(&mut rest, |it| byte_escape(it).map(|(code, n)| (code as u8, n)));
        let codes = take_run(&mut rest, code_escape);
        if bytes.is_empty() && codes.is_empty() {
            text.extend(take_sign(&mut rest));
        }
        // `\xc5\xbc` is UTF-8 in C and in Python's bytes; `\xf3` is a character in JavaScript.
        match str::from_utf8(&bytes) {
            Ok(utf8) => text.push_str(utf8),
            Err(_) => text.extend(bytes.iter().copied().map(char::from)),
        }
        let units = codes.into_iter().flat_map(|code| match char::from_u32(code) {
            Some(character) => character.encode_utf16(&mut [0; 2]).to_vec(),
            // Half of a surrogate pair, or no character at all.
            None => vec![u16::try_from(code).unwrap_or(0xfffd)],
        });
        text.push_str(&String::from_utf16_lossy(&units.collect::<Vec<u16>>()));
    }
    (text + rest).into()
}

/// Takes the escapes of one kind with which the text starts.
fn take_run<T>(text: &mut &str, escape: impl Fn(&str) -> Option<(T, usize)>) -> Vec<T> {
    let take = || {
        let (value, length) = escape(text)?;
        *text = &text[length..];
        Some(value)
    };
    std::iter::from_fn(take).collect()
}

/// The value and the length of `\xf3` or `\363`.
fn byte_escape(text: &str) -> Option<(u32, usize)> {
    match text.as_bytes() {
        [b'\\', b'x', ..] => digits(text, 2..4, 16),
        [b'\\', b'0'..=b'3', ..] => digits(text, 1..4, 8),
        _ => None,
    }
}

/// The value and the length of `\u017c`, `\U0000017c` or `\u{17c}`.
fn code_escape(text: &str) -> Option<(u32, usize)> {
    match text.as_bytes() {
        [b'\\', b'u' | b'x', b'{', rest @ ..] => {
            let end = 3 + rest.iter().take(7).position(|&byte| byte == b'}')?;
            digits(text, 3..end, 16).map(|(code, _)| (code, end + 1))
        }
        [b'\\', b'u', ..] => digits(text, 2..6, 16),
        [b'\\', b'U', ..] => digits(text, 2..10, 16),
        _ => None,
    }
}

fn digits(text: &str, place: std::ops::Range<usize>, radix: u32) -> Option<(u32, usize)> {
    Some((u32::from_str_radix(text.get(place.clone())?, radix).ok()?, place.end))
}

/// Takes any other escape. One that is not known keeps its backslash, and so makes no word.
fn take_sign(text: &mut &str) -> Option<char> {
    let (character, length) = match text.as_bytes()[1..] {
        [b'\r', b'\n', ..] => (None, 3),
        [b'\n', ..] => (None, 2),
        [b'n', ..] => (Some('\n'), 2),
        [b'r', ..] => (Some('\r'), 2),
        [b't', ..] => (Some('\t'), 2),
        [sign, ..] if sign.is_ascii_punctuation() => (Some(char::from(sign)), 2),
        _ => (Some('\\'), 1),
    };
    *text = &text[length..];
    character
}
