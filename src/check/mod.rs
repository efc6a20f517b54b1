//! Holds an output against the expected one, and says where and how they differ.

mod describe;
mod number;
pub mod protocol;
mod scan;
mod stream;
#[cfg(test)]
mod tests;
mod value;
mod verdict;
mod window;

use std::io::{self, Read, Seek};

pub use value::values;
pub use verdict::{fault, has_thrown};

use crate::model::{Checker, Difference, Mode, Verdict};
use scan::{Pair, Spot};
use stream::Stream;

/// Why an output is not accepted.
#[derive(Debug, Clone, PartialEq)]
pub struct Mismatch {
    /// WA or PE.
    pub verdict: Verdict,
    /// One line.
    pub message: String,
    pub difference: Difference,
    pub hints: Vec<String>,
}

/// Compares two texts in flat memory. Both readers must stand at their start.
pub fn streams(
    checker: &Checker,
    expected: &mut (impl Read + Seek),
    actual: &mut (impl Read + Seek),
) -> io::Result<Option<Mismatch>> {
    compare(checker, &mut Pair { expected: Stream::new(expected), actual: Stream::new(actual) })
}

fn compare(checker: &Checker, pair: &mut Pair) -> io::Result<Option<Mismatch>> {
    let mode = match checker.mode {
        Mode::Lines if checker.tolerance.is_some() => Mode::Tokens,
        mode => mode,
    };
    let first = match mode {
        Mode::Exact => pair.bytes_differ(Spot::default())?,
        Mode::Lines => pair.lines_differ()?,
        Mode::Tokens => pair.tokens_differ(Spot::default(), checker.tolerance)?,
    };
    let Some(first) = first else { return Ok(None) };
    let mut mismatch = describe::mismatch(pair, first, mode)?;
    if mode != Mode::Tokens {
        match pair.tokens_differ(first, None)? {
            None => {
                mismatch.verdict = Verdict::Pe;
                mismatch.hints.push(
                    "Only the spacing differs. If the judge ignores it, set checker = \"tokens\"."
                        .into(),
                );
            }
            Some(token) if token != first => {
                let later = describe::mismatch(pair, token, Mode::Tokens)?;
                if later.message != mismatch.message {
                    mismatch.hints.push(format!("Spacing aside: {}.", later.message));
                }
            }
            Some(_) => {}
        }
    }
    Ok(Some(mismatch))
}
