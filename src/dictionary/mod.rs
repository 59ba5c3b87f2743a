//! Reads word lists, built in or from files.
