//! The name of a column or a fact: a key for programs, and a label for readers.

use super::{Lang, Text};

/// A key for programs, and a label for readers.
#[derive(Clone, Debug)]
pub struct Name {
    key: String,
    /// None for what readers never see.
    label: Option<Text>,
}

// As with texts, inlining these only slows the build.
impl Name {
    /// The English label is the key, with spaces. A fact's label gets a capital.
    #[inline(never)]
    pub fn new(key: impl Into<String>, polish: impl Into<String>) -> Self {
        let key = key.into();
        Name { label: Some(Text::new(key.replace('_', " "), polish)), key }
    }

    /// For what only CSV and JSON have.
    #[inline(never)]
    pub fn data(key: impl Into<String>) -> Self {
        Name { key: key.into(), label: None }
    }

    /// For a column without a heading.
    pub fn blank() -> Self {
        Name::new("", "")
    }

    /// With a label that is not the key.
    #[must_use]
    #[inline(never)]
    pub fn labelled(self, label: Text) -> Self {
        Name { label: Some(label), ..self }
    }

    #[must_use]
    pub fn capitalized(self) -> Self {
        Name { label: self.label.as_ref().map(Text::capitalized), ..self }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn has_label(&self) -> bool {
        self.label.is_some()
    }

    pub fn label(&self, lang: Lang) -> &str {
        self.label.as_ref().map_or("", |label| label.get(lang))
    }
}
