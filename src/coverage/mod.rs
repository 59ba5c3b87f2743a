//! The three letter metrics as weighted set cover.
