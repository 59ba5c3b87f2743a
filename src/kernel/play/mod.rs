//! The hot loops of the strategy search.
