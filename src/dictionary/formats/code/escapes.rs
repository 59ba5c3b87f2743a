//! What a string literal stands for.

/// The inside of a literal, with its escapes read.
pub fn unescape(mut rest: &str) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some(at) = rest.bytes().position(|byte| byte == b'\\') {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        if let Some(character) = take_character(&mut rest) {
            text.push(character);
            continue;
        }
        let bytes = std::iter::from_fn(|| take(&mut rest, byte_escape).map(|code| code as u8));
        // `\xc5\xbc` is UTF-8 in C and in Python's bytes; `\xf3` is a character in JavaScript.
        match String::from_utf8(bytes.collect()) {
            Ok(none) if none.is_empty() => text.extend(take_sign(&mut rest)),
            Ok(utf8) => text.push_str(&utf8),
            Err(other) => text.extend(other.into_bytes().into_iter().map(char::from)),
        }
    }
    text + rest
}

/// Takes an escape of this kind, if the text starts with one.
fn take(text: &mut &str, escape: fn(&str) -> Option<(u32, usize)>) -> Option<u32> {
    let (value, length) = escape(text)?;
    *text = &text[length..];
    Some(value)
}

/// Takes the escape of a code point, or the two of a surrogate pair.
fn take_character(text: &mut &str) -> Option<char> {
    let code = take(text, code_escape)?;
    let character = char::from_u32(code).or_else(|| {
        let pair = [u16::try_from(code).ok()?, u16::try_from(take(text, code_escape)?).ok()?];
        char::decode_utf16(pair).next()?.ok()
    });
    character.or(Some(char::REPLACEMENT_CHARACTER))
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
