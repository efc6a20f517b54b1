//! Compares a function's result with the expected value.

use std::collections::HashMap;

use super::describe::{MOST_QUOTED, encoding_hint};
use super::{Mismatch, lenient, number, unordered, window};
use crate::message::calls::in_call;
use crate::message::{Message, check};
use crate::model::{Checker, Difference, MethodCall, Mode, Place, Verdict, Window};
use crate::text::display::{safe, truncate};
use crate::text::value::Value;

const DEFAULT_TOLERANCE: f64 = 1e-6;

/// Compares two values. The order of a map's keys does not count.
pub fn values(checker: &Checker, expected: &Value, actual: &Value) -> Option<Mismatch> {
    let found = differ(checker, expected, actual)?;
    Some(mismatch(&found, expected, actual, laxer_hint(checker, expected, actual)))
}

/// Compares the results of a class call by call, so the checker applies to each result.
pub fn calls(
    checker: &Checker,
    calls: &[MethodCall],
    expected: &Value,
    actual: &Value,
) -> Option<Mismatch> {
    let in_order = Checker { mode: Mode::Lines, ..checker.clone() };
    let both = expected.as_list().zip(actual.as_list());
    let Some((wanted, given)) = both.filter(|(wanted, given)| wanted.len() == given.len()) else {
        return values(&in_order, expected, actual);
    };
    wanted.iter().zip(given).zip(calls).enumerate().find_map(|(index, ((wanted, given), call))| {
        let found = differ(checker, wanted, given)?;
        let message =
            in_call(index + 1, call.to_string(), mismatch(&found, wanted, given, None).message);
        let hint = laxer_hint(checker, wanted, given);
        Some(Mismatch { message, ..mismatch(&found.under((index, index)), expected, actual, hint) })
    })
}

/// Names a setting under which the two values would agree.
fn laxer_hint(checker: &Checker, expected: &Value, actual: &Value) -> Option<Message> {
    let mut laxer = lenient::laxer(checker, DEFAULT_TOLERANCE).into_iter();
    laxer.find(|(laxer, _)| differ(laxer, expected, actual).is_none()).map(|(_, hint)| hint)
}

fn mismatch(
    found: &ValueDifference,
    expected: &Value,
    actual: &Value,
    hint: Option<Message>,
) -> Mismatch {
    let mut path = String::from("result");
    let (mut expected_at, mut actual_at) = (Cursor::on(expected), Cursor::on(actual));
    for &(in_expected, in_actual) in found.steps.iter().rev() {
        path += &match expected_at.value {
            Value::Map(entries) if let Some((name, _)) = entries.get(in_expected) => {
                format!("[{}]", key(name))
            }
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
        true => found.words.clone(),
        false => check::at_path(&path, &found.words),
    };
    let loose = may_be_spelled_differently(&expected) || may_be_spelled_differently(&actual);
    Mismatch {
        verdict: Verdict::Wa,
        message,
        hints: encoding_hint(&expected, &actual).into_iter().chain(hint).collect(),
        difference: Difference { place: Place::Value { path }, expected, actual, loose },
    }
}

fn differ(checker: &Checker, expected: &Value, actual: &Value) -> Option<ValueDifference> {
    let found = find(expected, actual, checker)?;
    let (Value::List(wanted), Value::List(given), true) =
        (expected, actual, checker.mode.is_unordered())
    else {
        return Some(found);
    };
    if checker.mode == Mode::UnorderedInner {
        let within = Checker { mode: Mode::Unordered, ..checker.clone() };
        let mut pairs = wanted.iter().zip(given).enumerate();
        let item = pairs.find_map(|(i, (e, a))| Some(differ(&within, e, a)?.under((i, i))));
        let lengths = || check::list_length(wanted.len(), given.len());
        let is_other_length = wanted.len() != given.len();
        return item.or_else(|| {
            is_other_length.then(|| ValueDifference::new(expected, actual, |_, _| lengths()))
        });
    }
    let [wanted_keys, given_keys] = [wanted, given]
        .map(|items| items.iter().map(|item| normalized(checker, item)).collect::<Vec<_>>());
    let agree = |e: &Value, a: &Value| e == a || find(e, a, checker).is_none();
    let shown = |item: &Value| safe(&truncate(&item.to_string(), MOST_QUOTED)).into_owned();
    let words = match unordered::unmatched([&wanted_keys, &given_keys], unordered::order, agree) {
        [None, None] => return None,
        [Some(e), None] => check::item_missing(shown(&wanted[e])),
        [None, Some(a)] => check::item_extra(shown(&given[a])),
        [Some(e), Some(a)] => check::item_replaced(shown(&given[a]), shown(&wanted[e])),
    };
    Some(ValueDifference::new(expected, actual, |_, _| check::in_any_order(words)))
}

/// Removes the differences that the checker ignores, so that equal values sort alike.
fn normalized(checker: &Checker, value: &Value) -> Value {
    match value {
        Value::Str(text) if checker.ignore_case => Value::Str(text.to_ascii_lowercase()),
        Value::List(items) => {
            let mut items: Vec<_> = items.iter().map(|item| normalized(checker, item)).collect();
            if checker.mode == Mode::UnorderedDeep {
                items.sort_by(unordered::order);
            }
            Value::List(items)
        }
        Value::Map(entries) => Value::Map(
            entries.iter().map(|(key, value)| (key.clone(), normalized(checker, value))).collect(),
        ),
        other => other.clone(),
    }
}

/// Whether the text may hold floats or maps, which can be equal without being spelled alike.
fn may_be_spelled_differently(window: &Window) -> bool {
    window.focus.iter().flat_map(|f| [&f.lead, &f.rest]).any(|text| text.contains(['.', ':']))
}

struct ValueDifference {
    /// The way from the difference up to the top: an item's index on either side.
    steps: Vec<(usize, usize)>,
    words: Message,
    /// How many bytes of JSON the two differing values start with alike.
    shared: usize,
}

impl ValueDifference {
    fn new(expected: &Value, actual: &Value, words: impl FnOnce(&str, &str) -> Message) -> Self {
        let texts = [expected.to_string(), actual.to_string()];
        let alike = texts[0].bytes().zip(texts[1].bytes()).take_while(|(e, a)| e == a).count();
        let shared = texts[0].floor_char_boundary(alike);
        let [expected, actual] = texts.each_ref().map(|text| {
            let (lead, rest) = text.as_bytes().split_at(shared);
            safe(&(window::tail(lead, MOST_QUOTED) + &window::head(rest, MOST_QUOTED))).into_owned()
        });
        Self { steps: Vec::new(), words: words(&expected, &actual), shared }
    }

    fn under(mut self, step: (usize, usize)) -> Self {
        self.steps.push(step);
        self
    }
}

fn find(expected: &Value, actual: &Value, checker: &Checker) -> Option<ValueDifference> {
    let tolerance = checker.tolerance.unwrap_or(DEFAULT_TOLERANCE);
    let same = match (expected, actual) {
        (Value::List(e), Value::List(a)) => {
            let mut items = e.iter().zip(a).enumerate();
            let item = items.find_map(|(i, (e, a))| Some(find(e, a, checker)?.under((i, i))));
            if e.len() == a.len() {
                return item;
            }
            let lengths = check::list_length(e.len(), a.len());
            return Some(match item {
                Some(item) if item.steps.len() == 1 => {
                    ValueDifference { words: check::item_and_length(&item.words, lengths), ..item }
                }
                Some(item) => item,
                None => ValueDifference::new(expected, actual, |_, _| lengths),
            });
        }
        (Value::Map(e), Value::Map(a)) => {
            let about_key =
                |words: Message| Some(ValueDifference::new(expected, actual, |_, _| words));
            let mut unmatched: HashMap<_, _> = a.iter().map(|(k, _)| k).zip(0..).collect();
            for (i, (name, value)) in e.iter().enumerate() {
                let Some(j) = unmatched.remove(name) else {
                    return about_key(check::key_missing(key(name)));
                };
                let (_, given) = &a[j];
                if let Some(found) = find(value, given, checker) {
                    return Some(found.under((i, j)));
                }
            }
            let extra: usize = unmatched.into_values().min()?;
            let (name, _) = &a[extra];
            return about_key(check::key_extra(key(name)));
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
        ValueDifference::new(expected, actual, |e, a| match (kind(expected), kind(actual)) {
            (wanted, got) if wanted == got => check::differs(e, a),
            (wanted, got) => check::type_differs(e, a, got, wanted),
        })
    })
}

fn kind(value: &Value) -> Message {
    match value {
        Value::Null => Message::verbatim("null"),
        Value::Bool(_) => check::boolean(),
        Value::Int(_) | Value::Float(_) => check::number(),
        Value::Str(_) => check::string(),
        Value::List(_) => check::list(),
        Value::Map(_) => check::map(),
    }
}

fn key(name: &str) -> String {
    safe(&Value::Str(truncate(name, MOST_QUOTED).into_owned()).to_string()).into_owned()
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
                let (name, value) = &entries[index];
                (value, earlier + key_len(name))
            }
            _ => return,
        };
        *self = Self { value, offset: self.offset + 1 + skipped };
    }
}
