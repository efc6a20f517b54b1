//! Compares an output with the expected one, and says where and how they differ.

mod describe;
mod kattis;
mod lenient;
mod number;
pub mod protocol;
mod scan;
mod stream;
#[cfg(test)]
mod tests;
mod unordered;
mod value;
mod verdict;
mod window;

use std::io::{self, Read, Seek};

pub use value::{calls, values};
pub use verdict::{fault, has_thrown};

use crate::message::{Message, check};
use crate::model::{Checker, Difference, Mode, Verdict};
use scan::{Offsets, Pair};
use stream::Stream;

/// A larger wrong output is not tried in another order, which would hold it in memory.
const MOST_TO_REORDER: u64 = 1 << 20;

/// Why an output is not accepted.
#[derive(Debug, Clone, PartialEq)]
pub struct Mismatch {
    /// The verdict, which is WA or PE.
    pub verdict: Verdict,
    /// Says on one line where and how the output differs.
    pub message: Message,
    pub difference: Difference,
    pub hints: Vec<Message>,
}

/// Compares two texts, in flat memory unless their order is free. Both readers must stand at their start.
pub fn streams(
    checker: &Checker,
    expected: &mut (impl Read + Seek),
    actual: &mut (impl Read + Seek),
) -> io::Result<Option<Mismatch>> {
    compare(checker, &mut Pair { expected: Stream::new(expected), actual: Stream::new(actual) })
}

/// The first difference from `from` on, in the order of the texts. What lies before must agree.
fn differ(checker: &Checker, pair: &mut Pair, from: Offsets) -> io::Result<Option<Offsets>> {
    pair.fold_case(checker.ignore_case);
    let first = match mode_in_order(checker) {
        Mode::Exact => pair.bytes_differ(from),
        Mode::Tokens => pair.tokens_differ(from, checker.tolerance),
        _ => pair.lines_differ(from),
    };
    pair.fold_case(false);
    first
}

fn mode_in_order(checker: &Checker) -> Mode {
    match checker.mode {
        mode @ (Mode::Exact | Mode::Tokens) => mode,
        _ if checker.tolerance.is_some() => Mode::Tokens,
        _ => Mode::Lines,
    }
}

fn compare(checker: &Checker, pair: &mut Pair) -> io::Result<Option<Mismatch>> {
    if checker.mode == Mode::Kattis {
        return kattis::compare(checker, pair);
    }
    let Some(first) = differ(checker, pair, Offsets::default())? else { return Ok(None) };
    let mismatch = if checker.mode.is_unordered() {
        unordered::lines(checker, pair)?
    } else {
        Some(describe_first(checker, pair, first)?)
    };
    let Some(mut mismatch) = mismatch else { return Ok(None) };
    if mismatch.verdict == Verdict::Wa && checker.mode != Mode::Exact {
        let is_small = pair.actual.byte(MOST_TO_REORDER)?.is_none()
            && pair.expected.byte(MOST_TO_REORDER)?.is_none();
        for (laxer, hint) in lenient::laxer(checker, 0.0) {
            let passes = match laxer.mode.is_unordered() {
                true => is_small && unordered::lines(&laxer, pair)?.is_none(),
                false => differ(&laxer, pair, first)?.is_none(),
            };
            if passes {
                mismatch.hints.push(hint);
                break;
            }
        }
    }
    Ok(Some(mismatch))
}

fn describe_first(checker: &Checker, pair: &mut Pair, first: Offsets) -> io::Result<Mismatch> {
    let mode = mode_in_order(checker);
    let mut mismatch = describe::mismatch(pair, first, mode)?;
    if mode != Mode::Tokens {
        let by_tokens = Checker { mode: Mode::Tokens, tolerance: None, ..checker.clone() };
        match differ(&by_tokens, pair, first)? {
            None => {
                mismatch.verdict = Verdict::Pe;
                mismatch.hints.push(check::hint_spacing());
            }
            Some(token) if token != first => {
                let later = describe::mismatch(pair, token, Mode::Tokens)?;
                if later.message != mismatch.message {
                    mismatch.hints.push(check::hint_spacing_aside(&later.message));
                }
            }
            Some(_) => {}
        }
    }
    Ok(mismatch)
}
