//! The commands about fixed openings.
