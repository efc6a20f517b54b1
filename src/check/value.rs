//! Holds a function's result against the expected value.

use std::collections::HashMap;

use super::describe::{QUOTED, encoding_hint};
use super::{Mismatch, lenient, number, unordered, window};
use crate::model::{Checker, Difference, Mode, Place, Verdict, Window};
use crate::text::display::{safe, truncate};
use crate::text::value::Value;

const DEFAULT_TOLERANCE: f64 = 1e-6;

/// Compares two values. The order of a map's keys does not count.
pub fn values(checker: &Checker, expected: &Value, actual: &Value) -> Option<Mismatch> {
    let found = differ(checker, expected, actual)?;
    let mut laxer = lenient::laxer(checker, DEFAULT_TOLERANCE).into_iter();
    let hint =
        laxer.find(|(laxer, _)| differ(laxer, expected, actual).is_none()).map(|(_, hint)| hint);
    let mut path = String::from("result");
    let (mut expected_at, mut actual_at) = (Cursor::on(expected), Cursor::on(actual));
    for &(in_expected, in_actual) in found.steps.iter().rev() {
        path += &match expected_at.value {
            Value::Map(entries) => format!("[{}]", key(&entries[in_expected].0)),
            _ => format!("[{in_expected}]"),
        };
        expected_at.enter(in_expected);
        actual_at.enter(in_actual);
    }
    let [expected, actual] = [(expected, expected_at), (actual, actual_at)].map(|(whole, at)| {
        let text = whole.to_string();
        window::of_line(&text, at.offset + found.shared)
    });
    let message = match found.steps.is_empty() {
        true => found.words,
        false => format!("{path}: {}", found.words),
    };
    let loose = has_slack(&expected) || has_slack(&actual);
    Some(Mismatch {
        verdict: Verdict::Wa,
        message,
        hints: encoding_hint(&expected, &actual).into_iter().chain(hint).collect(),
        difference: Difference { place: Place::Value { path }, expected, actual, loose },
    })
}

fn differ(checker: &Checker, expected: &Value, actual: &Value) -> Option<Found> {
    let found = find(expected, actual, checker)?;
    let (Value::List(wanted), Value::List(given), true) =
        (expected, actual, super::is_unordered(checker))
    else {
        return Some(found);
    };
    let [wanted_keys, given_keys] = [wanted, given]
        .map(|items| items.iter().map(|item| normal(checker, item)).collect::<Vec<_>>());
    let agree = |e: &Value, a: &Value| e == a || find(e, a, checker).is_none();
    let shown = |item: &Value| safe(&truncate(&item.to_string(), QUOTED)).into_owned();
    let words = match unordered::unmatched([&wanted_keys, &given_keys], unordered::order, agree) {
        [None, None] => return None,
        [Some(e), None] => format!("{} is missing", shown(&wanted[e])),
        [None, Some(a)] => format!("{} is one too many", shown(&given[a])),
        [Some(e), Some(a)] => {
            format!("{} is not expected, and {} is missing", shown(&given[a]), shown(&wanted[e]))
        }
    };
    Some(Found::new(expected, actual, |_, _| format!("in any order, {words}")))
}

/// With all that does not count made the same, so that it sorts alike.
fn normal(checker: &Checker, value: &Value) -> Value {
    match value {
        Value::Str(text) if checker.ignore_case => Value::Str(text.to_ascii_lowercase()),
        Value::List(items) => {
            let mut items: Vec<_> = items.iter().map(|item| normal(checker, item)).collect();
            if checker.mode == Mode::UnorderedDeep {
                items.sort_by(unordered::order);
            }
            Value::List(items)
        }
        Value::Map(entries) => Value::Map(
            entries.iter().map(|(key, value)| (key.clone(), normal(checker, value))).collect(),
        ),
        other => other.clone(),
    }
}

/// Whether the text may hold floats or maps, which can be equal without being spelled alike.
fn has_slack(window: &Window) -> bool {
    window.focus.iter().flat_map(|f| [&f.lead, &f.rest]).any(|text| text.contains(['.', ':']))
}

struct Found {
    /// The way from the difference up to the top: an item's index on either side.
    steps: Vec<(usize, usize)>,
    words: String,
    /// How many bytes of JSON the two differing values start with alike.
    shared: usize,
}

impl Found {
    fn new(expected: &Value, actual: &Value, words: impl FnOnce(&str, &str) -> String) -> Self {
        let texts = [expected.to_string(), actual.to_string()];
        let alike = texts[0].bytes().zip(texts[1].bytes()).take_while(|(e, a)| e == a).count();
        let shared = texts[0].floor_char_boundary(alike);
        let [expected, actual] = texts.each_ref().map(|text| {
            let (lead, rest) = text.as_bytes().split_at(shared);
            safe(&(window::tail(lead, QUOTED) + &window::head(rest, QUOTED))).into_owned()
        });
        Self { steps: Vec::new(), words: words(&expected, &actual), shared }
    }

    fn under(mut self, step: (usize, usize)) -> Self {
        self.steps.push(step);
        self
    }
}

fn find(expected: &Value, actual: &Value, checker: &Checker) -> Option<Found> {
    let tolerance = checker.tolerance.unwrap_or(DEFAULT_TOLERANCE);
    let same = match (expected, actual) {
        (Value::List(e), Value::List(a)) => {
            let mut items = e.iter().zip(a).enumerate();
            let item = items.find_map(|(i, (e, a))| Some(find(e, a, checker)?.under((i, i))));
            if e.len() == a.len() {
                return item;
            }
            let items = if e.len() == 1 { "item" } else { "items" };
            let lengths = format!("expected {} {items}, got {}", e.len(), a.len());
            return Some(match item {
                Some(item) if item.steps.len() == 1 => {
                    Found { words: format!("{} (the list: {lengths})", item.words), ..item }
                }
                Some(item) => item,
                None => Found::new(expected, actual, |_, _| lengths),
            });
        }
        (Value::Map(e), Value::Map(a)) => {
            let about_key = |words: String| Some(Found::new(expected, actual, |_, _| words));
            let mut unmatched: HashMap<_, _> = a.iter().map(|(k, _)| k).zip(0..).collect();
            for (i, (name, value)) in e.iter().enumerate() {
                let Some(j) = unmatched.remove(name) else {
                    return about_key(format!("the key {} is missing", key(name)));
                };
                if let Some(found) = find(value, &a[j].1, checker) {
                    return Some(found.under((i, j)));
                }
            }
            let extra = unmatched.into_values().min()?;
            return about_key(format!("the key {} is not expected", key(&a[extra].0)));
        }
        (Value::Float(e), Value::Float(a)) => {
            number::close(*e, *a, tolerance) || (e.is_nan() && a.is_nan())
        }
        (Value::Float(e), Value::Int(a)) => number::close(*e, a.to_f64(), tolerance),
        // By digits, since a float cannot hold every integer. Adding 0 drops the sign of -0.0.
        (Value::Int(e), Value::Float(a)) => {
            a.fract() == 0.0 && format!("{:.0}", a + 0.0) == e.to_string()
        }
        (Value::Str(e), Value::Str(a)) if checker.ignore_case => e.eq_ignore_ascii_case(a),
        _ => expected == actual,
    };
    (!same).then(|| {
        Found::new(expected, actual, |e, a| match (kind(expected), kind(actual)) {
            (wanted, got) if wanted == got => format!("expected {e}, got {a}"),
            (wanted, got) => {
                format!("expected {e}, got {a} (the type differs: {got}, not {wanted})")
            }
        })
    })
}

fn kind(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "a boolean",
        Value::Int(_) | Value::Float(_) => "a number",
        Value::Str(_) => "a string",
        Value::List(_) => "a list",
        Value::Map(_) => "a map",
    }
}

fn key(name: &str) -> String {
    safe(&Value::Str(truncate(name, QUOTED).into_owned()).to_string()).into_owned()
}

/// A part of a value, and where its JSON starts in that of the whole.
struct Cursor<'a> {
    value: &'a Value,
    offset: usize,
}

impl<'a> Cursor<'a> {
    fn on(value: &'a Value) -> Self {
        Self { value, offset: 0 }
    }

    fn enter(&mut self, index: usize) {
        // Each text is followed by one comma or colon.
        let len = |value: &Value| value.to_string().len() + 1;
        let key_len = |name: &String| len(&Value::Str(name.clone()));
        let (value, skipped) = match self.value {
            Value::List(items) => (&items[index], items[..index].iter().map(len).sum()),
            Value::Map(entries) => {
                let earlier: usize =
                    entries[..index].iter().map(|(k, v)| key_len(k) + len(v)).sum();
                (&entries[index].1, earlier + key_len(&entries[index].0))
            }
            _ => return,
        };
        *self = Self { value, offset: self.offset + 1 + skipped };
    }
}
