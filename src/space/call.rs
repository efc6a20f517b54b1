//! The arguments of a kind, such as `list(int(1..9), len=n, sorted)`, and the literals among them.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::error::{Fallible, error_at};
use super::expr::{Bounds, Expr};
use super::shape::{AtomKind, Shape};
use super::term::{Argument, Kind, Term};
use crate::message::{Message, space};
use crate::text::display::nearest;
use crate::text::value::Value;

/// Each letter of an alphabet is held in memory, and one range can name a million of them.
const MOST_LETTERS_IN_RANGES: usize = 100_000;

/// These are flags even where a required argument could stand. Any other name there is a bound.
const EARLY_FLAGS: [&str; 7] =
    ["distinct", "sorted", "directed", "connected", "acyclic", "loops", "multi"];

pub struct Call<'a> {
    pub span: &'a Range<usize>,
    given: Vec<(&'a str, &'a Term)>,
}

impl<'a> Call<'a> {
    /// `required` come by position or by name, and `options` by name. A bare option is a flag.
    pub fn new(
        span: &'a Range<usize>,
        arguments: &'a [Argument],
        required: &[&'a str],
        options: &[&'a str],
    ) -> Fallible<Self> {
        let mut call = Self { span, given: Vec::new() };
        let known = [required, options].concat();
        let is_given_by_name = |name| arguments.iter().any(|it| it.key.as_deref() == Some(name));
        for Argument { key, span, term, .. } in arguments {
            let next = required.iter().find(|name| call.option(name).is_none());
            let key = match (key, &term.kind, next) {
                (Some(key), ..) => key,
                (None, Kind::Name(flag), None) => flag,
                (None, Kind::Name(flag), Some(next))
                    if options.contains(&&**flag)
                        && (EARLY_FLAGS.contains(&&**flag) || is_given_by_name(*next)) =>
                {
                    flag
                }
                (None, _, Some(next)) => *next,
                (None, _, None) => {
                    return error_at(span, space::extra_argument());
                }
            };
            if !known.contains(&key) {
                return error_at(span, space::unknown_option(key, suggestion(key, &known)));
            }
            // Each `distinct` names parts that differ between any two items.
            if call.option(key).is_some() && key != "distinct" {
                return error_at(span, space::given_twice(key));
            }
            call.given.push((key, term));
        }
        match required.iter().find(|name| call.option(name).is_none()) {
            Some(missing) => error_at(span, space::missing_argument(missing, known.join(", "))),
            None => Ok(call),
        }
    }

    pub fn option(&self, key: &str) -> Option<&'a Term> {
        self.all(key).next()
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = &'a Term> {
        self.given.iter().filter(move |(given, _)| *given == key).map(|(_, term)| *term)
    }

    pub fn get(&self, required: &str) -> &'a Term {
        self.option(required).expect("`new` has checked for it")
    }

    pub fn flag(&self, key: &str) -> Fallible<bool> {
        match self.option(key) {
            None => Ok(false),
            Some(Term { kind: Kind::Name(name), .. }) if name == key => Ok(true),
            Some(term) => match literal(term) {
                Ok(Value::Bool(flag)) => Ok(flag),
                _ => error_at(&term.span, space::not_a_flag(key)),
            },
        }
    }
}

/// What to write in place of a `word` that is none of the `known` ones.
pub fn suggestion(word: &str, known: &[&str]) -> Message {
    match nearest(word, known) {
        Some(nearest) => space::did_you_mean(nearest),
        None if known.is_empty() => space::takes_no_options(),
        None => space::use_one_of(known.join(", ")),
    }
}

/// A single number is a range too.
pub fn ends(term: &Term) -> [&Term; 2] {
    if let Kind::Range(ends) = &term.kind { ends.each_ref() } else { [term, term] }
}

/// A decimal such as `1.5e3` in units of its `digits`th place, if that is a whole number.
pub fn scale(number: &str, digits: u32) -> Option<i128> {
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let units: i128 = format!("{whole}{fraction}").parse().ok()?;
    let shift =
        i64::from(exponent.parse::<i32>().ok()?) + i64::from(digits) - fraction.len() as i64;
    let power = 10_i128.checked_pow(shift.unsigned_abs().try_into().ok()?)?;
    if shift >= 0 { units.checked_mul(power) } else { (units % power == 0).then(|| units / power) }
}

pub fn literal(term: &Term) -> Fallible<Value> {
    match &term.kind {
        Kind::Text(text) => Ok(Value::Str(text.clone())),
        Kind::List(items) => items.iter().map(literal).collect::<Fallible<_>>().map(Value::List),
        Kind::Number(word) | Kind::Name(word) if let Ok(value) = Value::parse(word) => Ok(value),
        _ => error_at(&term.span, space::expected_value()),
    }
}

pub fn choice(mut options: Vec<Value>, span: &Range<usize>) -> Fallible<Shape> {
    let mut seen = HashSet::new();
    options.retain(|option| seen.insert(option.to_string()));
    if options.is_empty() {
        return error_at(span, space::no_choices());
    }
    let high = Expr::Const(options.len() as i128 - 1);
    Ok(Shape::Atom(
        Bounds { low: Expr::Const(0), high, span: span.clone() },
        AtomKind::Choice(options),
    ))
}

pub fn quoted(term: &Term) -> Fallible<&str> {
    match &term.kind {
        Kind::Text(text) => Ok(text),
        _ => error_at(&term.span, space::expected_quoted()),
    }
}

/// The letters of an alphabet such as `'a-z0-9_'`. A `-` at either end is itself.
pub fn alphabet(term: &Term) -> Fallible<BTreeSet<char>> {
    let Kind::Text(alphabet) = &term.kind else {
        return error_at(&term.span, space::expected_letters());
    };
    let written: Vec<char> = alphabet.chars().collect();
    let mut rest = &written[..];
    let (mut letters, mut in_ranges) = (BTreeSet::new(), 0);
    loop {
        rest = match *rest {
            [first, '-', last, ..] if first > last => {
                return error_at(&term.span, space::letters_backwards(first, last));
            }
            [first, '-', last, ref more @ ..] => {
                in_ranges += (first..=last).count();
                if in_ranges > MOST_LETTERS_IN_RANGES {
                    return error_at(&term.span, space::too_many_letters(MOST_LETTERS_IN_RANGES));
                }
                letters.extend(first..=last);
                more
            }
            [letter, ref more @ ..] => {
                letters.insert(letter);
                more
            }
            [] => return Ok(letters),
        }
    }
}
