//! Text as people save it, values, and text that is safe to show.

pub mod contents;
pub mod decode;
pub mod display;
#[cfg(test)]
pub mod fuzz;
#[cfg(test)]
mod fuzz_tests;
pub mod shell;
pub mod value;

/// A regular expression that is compiled when first used.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($text).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}
pub(crate) use pattern;
