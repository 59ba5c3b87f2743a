//! A sentence in both languages.

use std::fmt::{Arguments, Display};

use super::Lang;

/// Makes a [`Text`] from an English and a Polish format string.
///
/// They capture variables as `format!` does. A variable that is itself a `Text` is named after a
/// semicolon, and each language gets its own half:
///
/// `text!("{count} left after {word}", "po {word} zostaje {count}"; count = WORD.counted(n))`
///
/// A fraction goes in as a `Text` too, through [`decimal`](super::decimal), for its comma.
macro_rules! text {
    ($english:literal, $polish:literal $(; $($name:ident $(= $value:expr)?),+)? $(,)?) => {{
        $($($(let $name = &$value;)?)+)?
        #[allow(unused_variables, reason = "a language may need no use of a variable")]
        let both = {
            let texts = ($($(&$name,)+)?);
            $($(let $name = $name.get($crate::text::Lang::En);)+)?
            let english = format_args!($english);
            let ($($($name,)+)?) = texts;
            $($(let $name = $name.get($crate::text::Lang::Pl);)+)?
            $crate::text::Text::formatted(english, format_args!($polish))
        };
        both
    }};
}

/// Defines a function for each fixed phrase, from its English and its Polish.
macro_rules! phrases {
    ($($function:ident: $english:literal, $polish:literal;)+) => {$(
        pub fn $function() -> $crate::text::Text {
            $crate::text::Text::new($english, $polish)
        }
    )+};
}

/// Defines a function for each fact or column, named like its key, from its two labels.
macro_rules! names {
    ($($key:ident: $english:literal, $polish:literal;)+) => {$(
        pub fn $key() -> $crate::text::Name {
            let label = $crate::text::Text::new($english, $polish);
            $crate::text::Name::data(stringify!($key)).labelled(label)
        }
    )+};
}

/// Something that a user reads, in English and in Polish.
///
/// It has no `Display`, so that English cannot slip into a Polish sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "app", derive(ts_rs::TS))]
pub struct Text {
    en: String,
    pl: String,
}

// There are thousands of texts, and inlining their allocations only slows the build.
impl Text {
    #[inline(never)]
    pub fn new(english: impl Into<String>, polish: impl Into<String>) -> Self {
        Text { en: english.into(), pl: polish.into() }
    }

    #[inline(never)]
    pub fn formatted(english: Arguments, polish: Arguments) -> Self {
        Text::new(english.to_string(), polish.to_string())
    }

    /// What no language changes: a word of the game, a file's name, a whole number.
    pub fn verbatim(text: impl Display) -> Self {
        let text = format_args!("{text}");
        Text::formatted(text, text)
    }

    /// Builds the text once for each language.
    pub fn each(wording: impl Fn(Lang) -> String) -> Self {
        Text { en: wording(Lang::En), pl: wording(Lang::Pl) }
    }

    /// The texts with the separator between them.
    pub fn join(texts: impl IntoIterator<Item = Text>, separator: &str) -> Self {
        let (en, pl): (Vec<String>, Vec<String>) =
            texts.into_iter().map(|it| (it.en, it.pl)).unzip();
        Text { en: en.join(separator), pl: pl.join(separator) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.pl)
    }

    pub fn is_empty(&self) -> bool {
        self.en.is_empty() && self.pl.is_empty()
    }

    /// With a capital first letter.
    #[must_use]
    pub fn capitalized(&self) -> Self {
        Text::each(|lang| {
            let mut letters = self.get(lang).chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        })
    }
}

/// A user's text between the language's quotation marks, with control characters spelled out.
pub fn quoted(text: impl AsRef<str>) -> Text {
    let english = format!("{:?}", text.as_ref());
    let polish = format!("„{}”", &english[1..english.len() - 1]);
    Text::new(english, polish)
}

/// The items with commas between them, or "none".
pub fn listed(items: impl IntoIterator<Item: Display>) -> Text {
    let list = Text::join(items.into_iter().map(Text::verbatim), ", ");
    if list.is_empty() { text!("none", "brak") } else { list }
}
