//! Why a command was not carried out.

use std::any::Any;
use std::fmt;

use crate::text::{Explain, FrontEnd, Lang, Text};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Any error that can be explained in both languages, and what was being done.
#[derive(Debug)]
pub struct Refusal {
    cause: Box<dyn Explain>,
    /// Outermost first, as in "cannot read words.txt".
    contexts: Vec<Text>,
}

impl Refusal {
    pub fn explain(&self, front_end: FrontEnd) -> Text {
        Text::join(self.contexts.iter().cloned().chain([self.cause.explain(front_end)]), ": ")
    }

    /// The error, if it is of this type.
    pub fn cause<E: Explain>(&self) -> Option<&E> {
        (&*self.cause as &dyn Any).downcast_ref()
    }
}

impl<E: Explain> From<E> for Refusal {
    #[cold]
    fn from(cause: E) -> Self {
        Refusal { cause: Box::new(cause), contexts: Vec::new() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.explain(FrontEnd::App).get(Lang::En))
    }
}

impl std::error::Error for Refusal {}

/// Says what was being done when an error came.
pub trait Context<T> {
    fn during(self, doing: impl FnOnce() -> Text) -> Result<T>;
}

impl<T, E: Into<Refusal>> Context<T> for Result<T, E> {
    fn during(self, doing: impl FnOnce() -> Text) -> Result<T> {
        self.map_err(|error| {
            let mut refusal = error.into();
            refusal.contexts.insert(0, doing());
            refusal
        })
    }
}

/// Refuses for this cause unless the condition holds.
pub fn ensure(condition: bool, cause: impl Explain) -> Result<()> {
    if condition { Ok(()) } else { Err(cause.into()) }
}
