//! The commands that play whole games.
