//! Adaptive play: strategies and what they cost in guesses.
