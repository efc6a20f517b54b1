//! Reads the line that a driver answers a call with.

use crate::message::{Encoded, Message, driver as say};
use crate::text::value::Value;

const MISFIT: &str = "!misfit ";
const NO_VALUE: &str = "!result ";

/// What a solver's answer amounts to, on a problem that has values.
pub enum Reply {
    Value(Value),
    /// The arguments do not fit the function.
    Misfit(Message),
    /// The solver gave something that is no value.
    NoValue(Message),
    /// The process ended before the function returned.
    Missing,
}

pub fn is_misfit(line: &[u8]) -> bool {
    line.starts_with(MISFIT.as_bytes())
}

/// The line that a driver would have written for a result that is no value.
pub(super) fn refusal(why: &Message) -> String {
    format!("{NO_VALUE}{}", serde_json::to_string(&why.encoded()).unwrap_or_default())
}

/// Reads a driver's line or, without `is_call`, what a whole program has printed.
pub fn reply(text: &str, is_call: bool) -> Reply {
    match (is_call, text.strip_prefix(MISFIT), text.strip_prefix(NO_VALUE)) {
        (true, Some(why), _) => Reply::Misfit(reason(why)),
        (true, _, Some(why)) => Reply::NoValue(reason(why)),
        (true, ..) if text.is_empty() => Reply::Missing,
        _ => match Value::parse(text) {
            Ok(value) => Reply::Value(value),
            Err(error) => Reply::NoValue(say::output_is_no_value(error.cause)),
        },
    }
}

/// Words what a driver reports as fields between tabs, or a solver in Rust as an encoded message.
fn reason(fields: &str) -> Message {
    if let Some(message) = serde_json::from_str::<Encoded>(fields).ok().and_then(|it| it.decode()) {
        return message;
    }
    let cannot_compare = say::cannot_compare;
    match fields.trim_end_matches('\n').split('\t').collect::<Vec<_>>()[..] {
        ["count", takes, given] => say::argument_count(takes, given),
        ["argument", number, of_type, "no-field", class, field] => {
            say::argument_misfit(number, of_type, say::no_field(class, field))
        }
        ["argument", number, of_type, value, kind] => {
            say::argument_misfit(number, of_type, say::is_not(value, wanted(kind)))
        }
        ["boxed-cycle"] => say::boxed_cycle(),
        ["type", name] => cannot_compare(say::unknown_type(name)),
        ["no-field", class, field] => cannot_compare(say::no_field(class, field)),
        ["too-deep"] => cannot_compare(say::too_deep()),
        ["bad-link"] => cannot_compare(say::bad_link()),
        ["hole"] => cannot_compare(say::hole()),
        ["undefined"] => say::returned_undefined(),
        ["set", list_type] => say::returned_a_set(list_type),
        ["unreadable"] => say::unreadable_result(),
        ["unknown-length"] => say::unknown_length(),
        ["stated-length", length] => say::negative_length(length),
        ["stated-length", length, room] => say::stated_length(length, room),
        _ => cannot_compare(Message::verbatim(fields.trim_end())),
    }
}

/// What a value has to be, from a word such as `list` or `int32`.
fn wanted(kind: &str) -> Message {
    let size = kind.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    match &kind[..kind.len() - size.len()] {
        "int" if size == "8" => say::a_byte(),
        "int" if !size.is_empty() => say::a_sized_integer(size),
        "int" => say::an_integer(),
        "uint" => say::an_unsigned_integer(size),
        "number" => say::a_number(),
        "boolean" => say::a_boolean(),
        "string" => say::a_string(),
        "char" => say::a_character(),
        "ascii" => say::an_ascii_character(),
        "list" if size.is_empty() => say::a_list(),
        "list" => say::a_list_of_length(size),
        "node" => say::a_node(),
        _ => say::passable(),
    }
}
