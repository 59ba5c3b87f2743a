//! Every sentence that a user reads, in English and Polish. It is outside the API promise.
//!
//! A [`Text`] holds both languages, so a missing translation does not compile, and the language is
//! picked only when a front end shows it. Errors and notices are data that [`Explain`] themselves.

#[macro_use]
mod phrase;

pub mod columns;
mod count;
mod explain;
pub mod feedback;
pub mod files;
mod input;
mod lang;
pub mod lists;
pub mod metrics;
mod name;
pub mod opener_engine;
pub mod play;
pub mod play_engine;
pub mod reading;
pub mod running;

pub use count::{
    ANSWER, GAME, GUESS, LETTER, Noun, WORD, as_given, decimal, grouped, out_of, percent,
    polish_form,
};
pub use explain::{Explain, FrontEnd, Message};
pub use lang::Lang;
pub use name::Name;
pub use phrase::{Text, listed, quoted};
