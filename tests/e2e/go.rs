//! Go functions.
