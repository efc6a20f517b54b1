//! Compares without regard to order: the lines of a text, or the items of a list.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::io;

use super::describe::MOST_QUOTED;
use super::scan::{Offsets, Pair};
use super::stream::is_space;
use super::{Mismatch, describe, number, window};
use crate::message::check;
use crate::model::{Checker, Mode};
use crate::text::display::safe;
use crate::text::value::Value;

/// Numbers within the tolerance may sort to different places, so unmatched items are compared
/// pairwise, as long as there are no more than this.
const MOST_LEFTOVERS: usize = 2000;

/// The indices of an expected item that nothing matches, and of an actual one.
pub fn unmatched<T>(
    [expected, actual]: [&[T]; 2],
    order: impl Fn(&T, &T) -> Ordering,
    agree: impl Fn(&T, &T) -> bool,
) -> [Option<usize>; 2] {
    let sorted = |items: &[T]| {
        let mut indices: Vec<usize> = (0..items.len()).collect();
        indices.sort_by(|&a, &b| order(&items[a], &items[b]));
        indices.into_iter().peekable()
    };
    let (mut wanted, mut given) = (sorted(expected), sorted(actual));
    let (mut missing, mut extra) = (Vec::new(), Vec::new());
    while let (Some(&e), Some(&a)) = (wanted.peek(), given.peek()) {
        match order(&expected[e], &actual[a]) {
            _ if agree(&expected[e], &actual[a]) => {
                wanted.next();
                given.next();
            }
            Ordering::Less => missing.extend(wanted.next()),
            _ => extra.extend(given.next()),
        }
    }
    missing.extend(wanted);
    extra.extend(given);
    if missing.len().max(extra.len()) <= MOST_LEFTOVERS {
        missing.retain(|&e| {
            let partner = extra.iter().position(|&a| agree(&expected[e], &actual[a]));
            if let Some(at) = partner {
                extra.remove(at);
            }
            partner.is_none()
        });
    }
    [missing, extra].map(|indices| indices.into_iter().min())
}

/// Some total order, in which equal numbers of either type are neighbours.
pub fn order(a: &Value, b: &Value) -> Ordering {
    let number = |value: &Value| match value {
        Value::Int(int) => Some(int.to_f64()),
        Value::Float(float) => Some(float + 0.0),
        _ => None,
    };
    let rank = |value: &Value| (number(value).is_some(), value.as_list().is_some());
    match (a, b, number(a).zip(number(b))) {
        (Value::Str(a), Value::Str(b), _) => a.cmp(b),
        (Value::List(a), Value::List(b), _) => a
            .iter()
            .zip(b)
            .map(|(a, b)| order(a, b))
            .find(|it| it.is_ne())
            .unwrap_or(a.len().cmp(&b.len())),
        (.., Some((x, y))) => x.total_cmp(&y).then_with(|| a.to_string().cmp(&b.to_string())),
        _ => (rank(a), a.as_str().is_some())
            .cmp(&(rank(b), b.as_str().is_some()))
            .then_with(|| a.to_string().cmp(&b.to_string())),
    }
}

struct Line<'a> {
    start: usize,
    text: &'a [u8],
    /// The line as it is compared.
    key: Cow<'a, [u8]>,
}

/// Holds both texts in memory, unlike the other checkers.
pub fn lines(checker: &Checker, pair: &mut Pair) -> io::Result<Option<Mismatch>> {
    let texts = [pair.expected.whole()?, pair.actual.whole()?];
    let [expected, actual] = texts.each_ref().map(|text| split(checker, text));
    let agree = |e: &Line<'_>, a: &Line<'_>| {
        let close = |tolerance| {
            tokens(&e.key).count() == tokens(&a.key).count()
                && tokens(&e.key)
                    .zip(tokens(&a.key))
                    .all(|(e, a)| e == a || number::tokens_agree(e, a, tolerance))
        };
        e.key == a.key || checker.tolerance.is_some_and(close)
    };
    let by_tokens = |a: &Line<'_>, b: &Line<'_>| match checker.tolerance {
        Some(_) => first_unequal(tokens(&a.key), tokens(&b.key)),
        None => a.key.cmp(&b.key),
    };
    let [missing, extra] = if checker.mode == Mode::UnorderedInner {
        let same = expected.iter().zip(&actual).take_while(|(e, a)| agree(e, a)).count();
        [&expected, &actual].map(|lines| (same < lines.len()).then_some(same))
    } else {
        unmatched([&expected, &actual], by_tokens, agree)
    };
    let named = |lines: &[Line<'_>], at: usize| {
        check::numbered_line(at + 1, safe(&window::head(lines[at].text, MOST_QUOTED)))
    };
    let message = match (missing, extra) {
        (None, None) => return Ok(None),
        (Some(e), None) => check::line_missing(named(&expected, e)),
        (None, Some(a)) => check::line_extra(named(&actual, a)),
        (Some(e), Some(a)) => check::line_replaced(named(&actual, a), named(&expected, e)),
    };
    let start = |lines: &[Line<'_>], at: Option<usize>, text: &[u8]| {
        at.map_or(text.len(), |at| lines[at].start) as u64
    };
    let at = Offsets {
        expected: start(&expected, missing, &texts[0]),
        actual: start(&actual, extra, &texts[1]),
    };
    Ok(Some(Mismatch { message, ..describe::mismatch(pair, at, Mode::Tokens)? }))
}

fn split<'a>(checker: &Checker, text: &'a [u8]) -> Vec<Line<'a>> {
    let mut next = 0;
    let line = |whole: &'a [u8]| {
        let (start, text) = (next, whole.trim_ascii_end());
        next += whole.len();
        let mut key = if checker.ignore_case {
            Cow::Owned(text.to_ascii_lowercase())
        } else {
            Cow::Borrowed(text)
        };
        if checker.mode != Mode::Unordered {
            let mut words: Vec<_> = tokens(&key).collect();
            words.sort_by(|a, b| token_order(a, b));
            key = Cow::Owned(words.join(&b' '));
        }
        Line { start, text, key }
    };
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(line).collect()
}

fn tokens(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| is_space(byte)).filter(|token| !token.is_empty())
}

fn first_unequal<'a>(
    mut a: impl Iterator<Item = &'a [u8]>,
    mut b: impl Iterator<Item = &'a [u8]>,
) -> Ordering {
    loop {
        match (a.next(), b.next()) {
            (Some(a), Some(b)) if a == b => {}
            (Some(a), Some(b)) => return token_order(a, b),
            (a, b) => return a.is_some().cmp(&b.is_some()),
        }
    }
}

/// Words sort first, and then numbers by their value.
fn token_order(a: &[u8], b: &[u8]) -> Ordering {
    let number = |token| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|it| !it.is_nan());
    number(a).partial_cmp(&number(b)).unwrap_or(Ordering::Equal).then(a.cmp(b))
}
