//! Searches under the colour metrics.
