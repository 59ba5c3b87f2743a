//! Reading one of a few named values.

/// A text that names none of the values of a type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not known; use one of: {}", known.join(", "))]
#[non_exhaustive]
pub struct UnknownName {
    /// The text.
    pub given: String,
    /// The names that would do.
    pub known: Vec<&'static str>,
}

/// Lets a type print as its `name()`, and parse from the name of any of its `ALL`, in any case.
macro_rules! print_and_parse_by_name {
    ($named:ty) => {
        impl std::fmt::Display for $named {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $named {
            type Err = $crate::coverage::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let values = || Self::ALL.iter().copied();
                values().find(|value| value.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
                    Self::Err { given: text.to_owned(), known: values().map(Self::name).collect() }
                })
            }
        }
    };
}

pub(crate) use print_and_parse_by_name;
