//! The hot loops of the colour metrics.
