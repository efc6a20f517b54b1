//! The lines that ask a function's driver for a call, and those that it answers with.
//! `docs/drivers.md` has the protocol.

use std::fmt::{Display, Write};

use crate::message::{Encoded, Message, driver as say};
use crate::model::Artifact;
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

/// The line that asks a driver for one call. Each argument displays as canonical JSON.
pub fn request(
    arguments: &[impl Display],
    expected: Option<&Value>,
    artifact: &Artifact,
) -> String {
    let order = artifact.argument_order.as_ref().filter(|order| order.len() == arguments.len());
    let ordered = (0..arguments.len())
        .map(|at| &arguments[order.map_or(at, |order| order[at])] as &dyn Display);
    let shape = artifact.wants_shape.then(|| expected.map_or(Value::Null, shape));
    let mut line = String::from("[");
    for (at, argument) in ordered.chain(shape.iter().map(|it| it as &dyn Display)).enumerate() {
        let _ = write!(line, "{}{argument}", if at > 0 { "," } else { "" });
    }
    // Growing by these two bytes would otherwise double the memory of a large call.
    line.reserve_exact(2);
    line + "]\n"
}

/// The lengths of a value's lists, and nothing of the answer.
fn shape(value: &Value) -> Value {
    value.as_list().map_or(Value::from(0), |list| Value::List(list.iter().map(shape).collect()))
}

pub fn is_misfit(line: &[u8]) -> bool {
    line.starts_with(MISFIT.as_bytes())
}

/// The answer in a driver's line. Where the function returns a length, the line has that and the
/// first argument, and the answer is so many items of the argument.
pub fn answer(line: Vec<u8>, artifact: &Artifact) -> Vec<u8> {
    if !artifact.returns_length || line.is_empty() || line.starts_with(b"!") {
        return line;
    }
    let value = Value::parse(&String::from_utf8_lossy(&line)).unwrap_or(Value::Null);
    let answer = match value.as_list() {
        Some([length @ Value::Int(_), Value::List(items)]) => {
            let count = length.as_i64().and_then(|length| usize::try_from(length).ok());
            match count.and_then(|count| items.get(..count)) {
                Some(items) => Value::List(items.to_vec()).to_string(),
                None => format!("{NO_VALUE}bad-length\t{length}\t{}", items.len()),
            }
        }
        _ => format!("{NO_VALUE}no-length"),
    };
    (answer + "\n").into_bytes()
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
        ["type", name] => cannot_compare(say::unknown_type(name)),
        ["no-field", class, field] => cannot_compare(say::no_field(class, field)),
        ["list-cycle"] => cannot_compare(say::list_cycle()),
        ["tree-cycle"] => cannot_compare(say::tree_cycle()),
        ["too-deep"] => cannot_compare(say::too_deep()),
        ["hole"] => cannot_compare(say::hole()),
        ["undefined"] => say::returned_undefined(),
        ["set", list_type] => say::returned_a_set(list_type),
        ["unreadable"] => say::unreadable_result(),
        ["unknown-length"] => say::unknown_length(),
        ["stated-length", length] => say::negative_length(length),
        ["stated-length", length, room] => say::stated_length(length, room),
        ["bad-length", length, items] => say::bad_length(length, items),
        ["no-length"] => say::no_length(),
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
        "child" => say::below_any_node(),
        _ => say::passable(),
    }
}
