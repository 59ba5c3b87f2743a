//! The probability core that the games share.
