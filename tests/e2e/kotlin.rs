//! Kotlin functions.
