//! What the commands of the four other games say.
