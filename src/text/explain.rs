//! From an error or a notice to its words.

use std::any::Any;
use std::fmt::{Debug, Display};

use super::Text;

/// Who shows a message, and so which remedies its reader has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// The command line.
    Terminal,
    /// The browser, or any other program: it has no flags.
    App,
}

impl FrontEnd {
    /// The cause, followed on a terminal by a remedy that names flags or commands.
    pub fn advise(self, cause: Text, flags: Text) -> Text {
        Message::advising(cause, flags).explain(self)
    }

    /// An error's own message and its Polish. A terminal adds the flags that the remedy means.
    pub fn error(self, english: &dyn Display, polish: &str, flags: &str) -> Text {
        match self.pick(flags, "") {
            "" => text!("{english}", "{polish}"),
            _ => text!("{english} ({flags})", "{polish} ({flags})"),
        }
    }

    pub fn pick<T>(self, terminal: T, app: T) -> T {
        match self {
            FrontEnd::Terminal => terminal,
            FrontEnd::App => app,
        }
    }
}

/// An error or a notice.
pub trait Explain: Any + Debug + Send + Sync {
    /// The cause and the remedy, with no capital at the start and no full stop.
    fn explain(&self, front_end: FrontEnd) -> Text;
}

/// For what every front end words alike, or only one says.
impl Explain for Text {
    fn explain(&self, _: FrontEnd) -> Text {
        self.clone()
    }
}

/// A notice or a refusal that names flags only to the terminal.
#[derive(Debug)]
pub struct Message {
    pub terminal: Text,
    pub app: Text,
}

impl Message {
    /// The cause, followed on a terminal by a remedy that names flags or commands, if there is one.
    pub fn advising(cause: Text, flags: impl Into<Option<Text>>) -> Self {
        let terminal = Text::join([cause.clone()].into_iter().chain(flags.into()), "; ");
        Message { terminal, app: cause }
    }

    /// After the name of the list that it is about.
    #[must_use]
    pub fn about(self, list: &str) -> Self {
        let named = |text| Text::join([Text::verbatim(list), text], ": ");
        Message { terminal: named(self.terminal), app: named(self.app) }
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Message::advising(text, None)
    }
}

impl Explain for Message {
    fn explain(&self, front_end: FrontEnd) -> Text {
        front_end.pick(&self.terminal, &self.app).clone()
    }
}
