//! Puts a difference between two texts into words.

use std::io;

use unicode_normalization::UnicodeNormalization;

use super::scan::{Pair, Spot};
use super::stream::{Stream, is_blank, is_continuation, is_space};
use super::{Mismatch, window};
use crate::model::{Difference, Mode, Place, Verdict, Window};
use crate::text::display::{is_invisible, safe};

/// The most bytes of a token that a message quotes, on either side of the difference.
pub const QUOTED: usize = 24;

/// A WA for the difference at `at`.
pub fn mismatch(pair: &mut Pair, at: Spot, mode: Mode) -> io::Result<Mismatch> {
    let mut at = character_start(pair, at)?;
    let between = pair.is_between_tokens(at)?;
    let spent = [pair.expected.is_spent(at.expected)?, pair.actual.is_spent(at.actual)?];
    let ends_early = between && spent[0] != spent[1];
    if ends_early {
        let next = pair.skip(at, is_space)?;
        at = match spent[0] {
            true => Spot { actual: next.actual, ..at },
            false => Spot { expected: next.expected, ..at },
        };
    } else if between && mode == Mode::Lines {
        // Spaces before the end of a line are not what is wrong.
        let next = pair.skip(at, is_blank)?;
        if pair.bytes(next)?.contains(&Some(b'\n')) {
            at = next;
        }
    }

    let mut expected = window::around(&mut pair.expected, at.expected, mode)?;
    let mut actual = window::around(&mut pair.actual, at.actual, mode)?;
    let (mut line, mut column) = (actual.line, pair.actual.column(at.actual)?);
    let words = if !ends_early {
        contrast(pair, at, between)?
    } else if spent[0] {
        if starts_line(&actual) {
            expected.focus = None;
        }
        format!("expected the end of the output, got {}", name(&mut pair.actual, at.actual, 0)?)
    } else if starts_line(&expected) {
        actual.focus = None;
        (line, column) = (expected.line, pair.expected.column(at.expected)?);
        missing_lines(pair, at)?
    } else {
        format!("expected {}, got the end of the output", name(&mut pair.expected, at.expected, 0)?)
    };
    Ok(Mismatch {
        verdict: Verdict::Wa,
        message: format!("line {line}, column {column}: {words}"),
        hints: encoding_hint(&expected, &actual).into_iter().collect(),
        difference: Difference {
            place: Place::Text { line, column },
            expected,
            actual,
            loose: mode == Mode::Tokens,
        },
    })
}

/// Two characters may share their first bytes.
fn character_start(pair: &mut Pair, mut at: Spot) -> io::Result<Spot> {
    for _ in 0..3 {
        let inside = pair.bytes(at)?.into_iter().flatten().any(is_continuation);
        if !inside || pair.token_lead(at, 1)? == 0 || pair.actual.before(at.actual, 1)?.is_ascii() {
            break;
        }
        at = at.back(1);
    }
    Ok(at)
}

fn starts_line(window: &Window) -> bool {
    window.focus.as_ref().is_some_and(|focus| focus.lead.trim_ascii().is_empty())
}

fn missing_lines(pair: &mut Pair, at: Spot) -> io::Result<String> {
    let wanted = name(&mut pair.expected, at.expected, 0)?;
    if pair.actual.is_spent(0)? {
        let nothing = pair.actual.byte(0)?.is_none();
        let got = if nothing { "no output at all" } else { "only empty lines" };
        return Ok(format!("expected {wanted}, got {got}"));
    }
    let end = pair.expected.skip(at.expected, |_| true)?;
    let end = pair.expected.skip_back(end, is_space)?;
    Ok(match 1 + pair.expected.count(at.expected, end, |b| b == b'\n')? {
        1 => format!("the last line is missing: expected {wanted}"),
        lines => format!("the last {lines} lines are missing: expected {wanted}"),
    })
}

/// "expected 4, got 5".
fn contrast(pair: &mut Pair, at: Spot, between: bool) -> io::Result<String> {
    if pair.bytes(at)? == [Some(b'\n'), None] && pair.expected.byte(at.expected + 1)?.is_none() {
        return Ok("the last newline is missing".into());
    }
    let firsts = [first(&mut pair.expected, at.expected)?, first(&mut pair.actual, at.actual)?];
    let hidden = firsts.into_iter().flatten().any(|c| is_invisible(c) && !c.is_ascii_whitespace());
    let lead = if between || hidden { 0 } else { pair.token_lead(at, QUOTED + 1)? };
    let expected = name(&mut pair.expected, at.expected, lead)?;
    Ok(format!("expected {expected}, got {}", name(&mut pair.actual, at.actual, lead)?))
}

fn first(text: &mut Stream, at: u64) -> io::Result<Option<char>> {
    Ok(String::from_utf8_lossy(text.after(at, 4)?).chars().next())
}

/// The token that starts `lead` bytes before `at`, or the name of what cannot be seen there.
fn name(text: &mut Stream, at: u64, lead: usize) -> io::Result<String> {
    if lead == 0 {
        match first(text, at)? {
            None => return Ok("the end of the output".into()),
            Some('\n') if matches!(text.before(at, 1)?, b"" | b"\n") => {
                return Ok("an empty line".into());
            }
            Some(c) if c == ' ' || is_invisible(c) => return Ok(character(c)),
            Some(_) => {}
        }
    }
    let lead = window::tail(text.before(at, lead)?, QUOTED);
    Ok(safe(&(lead + &window::head(text.token(at, QUOTED + 1)?, QUOTED))).into_owned())
}

fn character(c: char) -> String {
    let name = match c {
        ' ' => return "a space".into(),
        '\t' => return "a tab".into(),
        '\n' => return "the end of the line".into(),
        '\r' => return "a carriage return (CR)".into(),
        '\0' => "a NUL character",
        '\x1b' => "an escape character",
        '\u{a0}' => "a no-break space",
        '\u{200b}' => "a zero-width space",
        '\u{3000}' => "a full-width space",
        '\u{feff}' => "a byte order mark",
        c if c.is_control() => "a control character",
        c if c.is_whitespace() => "an unusual space",
        _ => "an invisible character",
    };
    format!("{name} (U+{:04X})", u32::from(c))
}

/// Explains a difference that lies in how the characters are stored.
pub fn encoding_hint(expected: &Window, actual: &Window) -> Option<String> {
    let [expected, actual] =
        [expected, actual].map(|window| window.focus.as_ref().map(|f| f.lead.clone() + &f.rest));
    let (expected, actual) = (expected?, actual?);
    if actual.contains('\u{fffd}') && !expected.contains('\u{fffd}') {
        Some("The output is not valid UTF-8. Check the encoding of the solver's source.".into())
    } else if expected != actual && expected.nfc().eq(actual.nfc()) {
        Some(
            "The letters are the same, but composed (NFC) on one side and not on the other.".into(),
        )
    } else {
        None
    }
}
