//! What the commands that play whole games say.
