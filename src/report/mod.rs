//! A neutral document and its writers.
