//! The lists that are part of the program.

use crate::words::WordList;

/// The text of a file that `dictionaries/rebuild` writes.
macro_rules! embedded {
    ($name:literal) => {
        include_str!(concat!("../../dictionaries/", $name, ".txt"))
    };
}

/// A list of five-letter words that is part of the program.
///
/// The likely and common lists are estimates, made with model-labelled familiarity. They have no
/// vulgar words or slurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuiltIn {
    /// `pl`: 27,442 Polish words, inflected forms included.
    Polish,
    /// `pl-base`: 5,406 of those, mostly base forms, which makes them likelier answers.
    PolishBase,
    /// `en`: 4,667 American English words.
    English,
    /// `pl-likely`: the base forms of `pl` that an ordinary adult knows, with
    /// [`weights`](Self::weights).
    PolishLikely,
    /// `pl-common`: `pl-likely`, and the other words of `pl` that are as well known.
    PolishCommon,
    /// `en-likely`: `en-common` without plurals and past tenses, with [`weights`](Self::weights).
    EnglishLikely,
    /// `en-common`: the words of `en` that an ordinary adult knows.
    EnglishCommon,
    /// `en-large`: `en`, rare words and other spellings; nearer to the guesses that games accept.
    EnglishLarge,
    /// `pl-large`: `pl`, and the rare words and forms of two larger dictionaries.
    PolishLarge,
}

struct Description {
    name: &'static str,
    text: &'static str,
    /// Lines of a word and its weight.
    weights: Option<&'static str>,
    credit: &'static str,
    licence: &'static str,
}

const POLISH_EVERYDAY_CREDIT: &str = "SJP.PL (wpolish, aspell-pl), by Marek Futrega and the SJP.PL team; \
    SGJP (morfeusz2), by Marcin Woliński, Zygmunt Saloni and others; model-labelled familiarity";
const POLISH_EVERYDAY_LICENCE: &str = "CC-BY-4.0 AND CC-SA-1.0 AND BSD-2-Clause";
const ENGLISH_EVERYDAY_CREDIT: &str =
    "SCOWL (scowl, wamerican), by Kevin Atkinson and others; model-labelled corrections";
const SCOWL_LICENCE: &str = "LicenseRef-SCOWL";

/// In the order of the variants. It is a static, as a constant is embedded wherever it is used.
static LISTS: [Description; BuiltIn::ALL.len()] = [
    Description {
        name: "pl",
        text: embedded!("pl"),
        weights: None,
        credit: "SJP.PL (wpolish, aspell-pl), by Marek Futrega and the SJP.PL team",
        licence: "CC-BY-4.0 AND CC-SA-1.0",
    },
    Description {
        name: "pl-base",
        text: embedded!("pl-base"),
        weights: None,
        credit: "SJP.PL (wpolish, aspell-pl, hunspell-pl), by Marek Futrega and the SJP.PL team",
        licence: "CC-BY-4.0 AND CC-SA-1.0 AND Apache-2.0",
    },
    Description {
        name: "en",
        text: embedded!("en"),
        weights: None,
        credit: "SCOWL (wamerican), by Kevin Atkinson and others",
        licence: SCOWL_LICENCE,
    },
    Description {
        name: "pl-likely",
        text: embedded!("pl-likely"),
        weights: Some(embedded!("pl-weights")),
        credit: POLISH_EVERYDAY_CREDIT,
        licence: POLISH_EVERYDAY_LICENCE,
    },
    Description {
        name: "pl-common",
        text: embedded!("pl-common"),
        weights: None,
        credit: POLISH_EVERYDAY_CREDIT,
        licence: POLISH_EVERYDAY_LICENCE,
    },
    Description {
        name: "en-likely",
        text: embedded!("en-likely"),
        weights: Some(embedded!("en-weights")),
        credit: ENGLISH_EVERYDAY_CREDIT,
        licence: SCOWL_LICENCE,
    },
    Description {
        name: "en-common",
        text: embedded!("en-common"),
        weights: None,
        credit: ENGLISH_EVERYDAY_CREDIT,
        licence: SCOWL_LICENCE,
    },
    Description {
        name: "en-large",
        text: embedded!("en-large"),
        weights: None,
        credit: "SCOWL (scowl, wamerican), by Kevin Atkinson and others",
        licence: SCOWL_LICENCE,
    },
    Description {
        name: "pl-large",
        text: embedded!("pl-large"),
        weights: None,
        credit: "SJP.PL (wpolish), by Marek Futrega and the SJP.PL team; \
                 SGJP (morfeusz2), by Marcin Woliński, Zygmunt Saloni and others",
        licence: "CC-BY-4.0 AND BSD-2-Clause",
    },
];

/// What is known about the answers that the games of one language pick.
#[cfg(feature = "commands")]
pub(crate) struct Everyday {
    pub likely: BuiltIn,
    pub common: BuiltIn,
    pub large: BuiltIn,
    /// The words that are mostly base forms, rare ones included.
    base_forms: fn() -> &'static str,
    vulgar: &'static str,
}

/// How well an ordinary adult knows a word.
#[cfg(feature = "commands")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Familiarity {
    /// It weighs 6 in the likely list.
    Everyday,
    /// It weighs 3 there.
    Familiar,
    /// Any other word of the common list.
    Known,
    /// Any other word of the large list.
    Rare,
    /// No built-in list has it.
    Unlisted,
}

#[cfg(feature = "commands")]
impl Everyday {
    pub fn of(list: BuiltIn) -> &'static Self {
        static POLISH: Everyday = Everyday {
            likely: BuiltIn::PolishLikely,
            common: BuiltIn::PolishCommon,
            large: BuiltIn::PolishLarge,
            base_forms: || BuiltIn::PolishBase.text(),
            vulgar: embedded!("pl-vulgar"),
        };
        static ENGLISH: Everyday = Everyday {
            likely: BuiltIn::EnglishLikely,
            common: BuiltIn::EnglishCommon,
            large: BuiltIn::EnglishLarge,
            base_forms: || embedded!("en-base"),
            vulgar: embedded!("en-vulgar"),
        };
        if list.is_english() { &ENGLISH } else { &POLISH }
    }

    /// The likely words, each with how well it is known.
    pub fn likely_words(&self) -> impl Iterator<Item = (&'static str, Familiarity)> {
        self.likely.weights().into_iter().flatten().map(|(word, weight)| match weight {
            6 => (word, Familiarity::Everyday),
            3 => (word, Familiarity::Familiar),
            _ => (word, Familiarity::Known),
        })
    }

    /// Of every word of the language's lists.
    pub fn familiarities(&self) -> std::collections::HashMap<&'static str, Familiarity> {
        let all = |list: BuiltIn, familiarity| list.text().lines().map(move |it| (it, familiarity));
        let others = all(self.large, Familiarity::Rare).chain(all(self.common, Familiarity::Known));
        others.chain(self.likely_words()).collect()
    }

    pub fn base_forms(&self) -> impl Iterator<Item = &'static str> {
        (self.base_forms)().lines()
    }

    /// The vulgar words and slurs of the large list.
    pub fn vulgar(&self) -> impl Iterator<Item = &'static str> {
        self.vulgar.lines()
    }
}

impl BuiltIn {
    /// Every built-in list.
    pub const ALL: &[BuiltIn] = &[
        BuiltIn::Polish,
        BuiltIn::PolishBase,
        BuiltIn::English,
        BuiltIn::PolishLikely,
        BuiltIn::PolishCommon,
        BuiltIn::EnglishLikely,
        BuiltIn::EnglishCommon,
        BuiltIn::EnglishLarge,
        BuiltIn::PolishLarge,
    ];

    fn description(self) -> &'static Description {
        &LISTS[self as usize]
    }

    /// The list that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        BuiltIn::ALL.iter().copied().find(|list| list.name() == name)
    }

    /// The name by which the command line knows the list.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// The list as text, a word per line.
    pub fn text(self) -> &'static str {
        self.description().text
    }

    /// The words.
    pub fn words(self) -> WordList {
        let reading = super::parse(self.text().as_bytes(), &super::Options::default());
        reading.expect("the built-in lists are clean").list
    }

    /// Each word of a likely list with its weight, in the order of [`text`](Self::text): 6 for an
    /// everyday word, 3 for a familiar one and 1 for one that is just known. Other lists have none.
    pub fn weights(self) -> Option<Vec<(&'static str, u32)>> {
        let table = self.description().weights?;
        let row = |line: &'static str| {
            let (word, weight) = line.split_once(' ')?;
            Some((word, weight.parse().ok()?))
        };
        Some(table.lines().map(|line| row(line).expect("the built-in weights are clean")).collect())
    }

    /// Whether the words are English. Otherwise they are Polish.
    pub fn is_english(self) -> bool {
        self.name().starts_with("en")
    }

    /// The sources of the list, and who made them.
    pub fn credit(self) -> &'static str {
        self.description().credit
    }

    /// The licences of the list's sources, as an SPDX expression. `LicenseRef-SCOWL` stands for
    /// the permissive notices in `dictionaries/licenses/scowl.txt`.
    pub fn licence(self) -> &'static str {
        self.description().licence
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use sha2::{Digest, Sha256};

    use super::BuiltIn::{self, *};

    fn set(list: BuiltIn) -> HashSet<&'static str> {
        list.text().lines().collect()
    }

    fn weight(list: BuiltIn, word: &str) -> Option<u32> {
        list.weights()?.into_iter().find(|row| row.0 == word).map(|row| row.1)
    }

    /// Stored results name their lists by checksum, so a changed list orphans them.
    #[test]
    fn lists_keep_their_sizes_and_contents() {
        let found: Vec<(&str, usize, u32)> = BuiltIn::ALL
            .iter()
            .map(|list| {
                let digest = Sha256::digest(list.text());
                let start = u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]);
                (list.name(), list.words().words().len(), start)
            })
            .collect();
        let expected = [
            ("pl", 27_442, 0xfb2c_9c12),
            ("pl-base", 5_406, 0x776c_f221),
            ("en", 4_667, 0xdb54_b781),
            ("pl-likely", 2_391, 0xf306_2665),
            ("pl-common", 7_143, 0x948a_c45f),
            ("en-likely", 2_423, 0x1e39_7586),
            ("en-common", 3_943, 0xd6f8_6f5b),
            ("en-large", 11_433, 0xe4de_cec1),
            ("pl-large", 33_966, 0x45cf_b057),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn every_list_is_sorted_and_found_by_its_name() {
        for &list in BuiltIn::ALL {
            let words = list.words();
            let spelled = words.words().iter().map(|&word| words.alphabet().spell(word));
            assert!(spelled.eq(list.text().lines()), "{list:?}");
            assert_eq!(BuiltIn::named(list.name()), Some(list));
            assert_eq!(list.is_english(), format!("{list:?}").starts_with("English"));
        }
    }

    #[test]
    fn each_list_lies_within_the_next() {
        let polish = [PolishLikely, PolishCommon, Polish, PolishLarge];
        let english = [EnglishLikely, EnglishCommon, English, EnglishLarge];
        for pair in polish.windows(2).chain(english.windows(2)) {
            assert!(set(pair[0]).is_subset(&set(pair[1])), "{pair:?}");
        }
    }

    #[test]
    fn only_likely_lists_have_weights_and_for_every_word() {
        for &list in BuiltIn::ALL {
            assert_eq!(list.weights().is_some(), list.name().ends_with("-likely"));
            if let Some(weights) = list.weights() {
                assert!(weights.iter().map(|row| row.0).eq(list.text().lines()));
                assert!(weights.iter().all(|row| [1, 3, 6].contains(&row.1)));
            }
        }
    }

    #[test]
    #[cfg(feature = "commands")]
    fn vulgar_words_are_in_the_dictionary_but_not_common() {
        for (common, all, example) in
            [(PolishCommon, PolishLarge, "kurwa"), (EnglishCommon, EnglishLarge, "bitch")]
        {
            let vulgar: HashSet<&str> = super::Everyday::of(common).vulgar().collect();
            assert!(vulgar.contains(example));
            assert!(vulgar.is_subset(&set(all)));
            assert!(vulgar.is_disjoint(&set(common)));
        }
    }

    #[test]
    fn polish_lists_tell_known_words_from_obscure_ones() {
        let common = set(PolishCommon);
        for obscure in ["soria", "korna", "okrai", "pądem", "zgłąb", "legar"] {
            assert!(!common.contains(obscure), "{obscure}");
        }
        for everyday in ["zegar", "kreda", "beret"] {
            assert_eq!(weight(PolishLikely, everyday), Some(6), "{everyday}");
        }
        for inflected in ["kotem", "byłem", "ludzi", "czyta"] {
            assert!(common.contains(inflected) && weight(PolishLikely, inflected).is_none());
        }
    }

    #[test]
    fn english_plurals_and_past_tenses_are_common_but_not_likely() {
        let (likely, common) = (set(EnglishLikely), set(EnglishCommon));
        for inflected in ["books", "women", "asked", "tried", "wrote"] {
            assert!(common.contains(inflected) && !likely.contains(inflected), "{inflected}");
        }
        for lookalike in ["focus", "glass", "speed"] {
            assert!(likely.contains(lookalike), "{lookalike}");
        }
    }
}
