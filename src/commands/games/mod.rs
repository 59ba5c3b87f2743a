//! The commands of the four other games.
