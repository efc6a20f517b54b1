//! Turns a case into the line that a driver is given, and the driver's line into an answer.
//!
//! How LeetCode writes nodes, cycles and sequences of calls is known only here. A driver builds and
//! walks plain rows of fields. `docs/drivers.md` has the protocol.

mod arguments;
mod nodes;
mod reply;
mod sequence;
#[cfg(test)]
mod tests;

use std::fmt::{Display, Write};

pub use reply::{Reply, is_misfit, reply};
pub use sequence::class_of;

use crate::message::{Message, calls, driver as say};
use crate::model::{Artifact, Interface, MethodCall, ValueKind};
use crate::text::value::Value;
use arguments::Passed;
use sequence::Sequence;

/// A search makes millions of lines, and most fit so many bytes.
const USUAL_LINE_BYTES: usize = 64;

/// What a driver is asked for one case, with what it takes to read its reply.
pub struct Request {
    pub line: String,
    form: Form,
}

enum Form {
    /// No argument is a node.
    Plain,
    Nodes(Box<Passed>),
    Class(Box<Sequence>),
}

/// Whether a request is any better for knowing the expected value.
pub fn wants_expected(artifact: &Artifact) -> bool {
    let has_more = |it: &Interface| it.class.is_some() || it.nodes.iter().any(|it| it.is_passed);
    artifact.wants_shape || artifact.interface.as_ref().is_some_and(has_more)
}

/// Each argument displays as canonical JSON. An error says why they do not fit the solver.
pub fn request(
    arguments: &[impl Display],
    expected: Option<&Value>,
    artifact: &Artifact,
) -> Result<Request, Message> {
    let order = artifact.argument_order.as_ref().filter(|order| order.len() == arguments.len());
    let ordered = (0..arguments.len()).map(|at| &arguments[order.map_or(at, |order| order[at])]);
    let parsed =
        || ordered.clone().map(|it| Value::parse(&it.to_string())).collect::<Result<Vec<_>, _>>();
    let shape = artifact.wants_shape.then(|| expected.map_or(Value::Null, shape));
    let rules = &artifact.call_rules;
    let (line, form) = match &artifact.interface {
        Some(interface) if interface.class.is_some() => {
            let (steps, sequence) = Sequence::new(parsed()?, expected, interface)?;
            (line(steps.iter(), shape), Form::Class(Box::new(sequence)))
        }
        Some(interface) if arguments::has_nodes(&interface.methods[0]) => {
            let (values, passed) = Passed::to_function(parsed()?, expected, interface, rules)?;
            check_count(values.len(), artifact)?;
            (line(values.iter(), shape), Form::Nodes(Box::new(passed)))
        }
        _ => {
            check_count(arguments.len(), artifact)?;
            (line(ordered, shape), Form::Plain)
        }
    };
    Ok(Request { line, form })
}

/// A driver reports a wrong count too, but only here is it known that the statement gave it.
fn check_count(count: usize, artifact: &Artifact) -> Result<(), Message> {
    let (names, is_leetcode) =
        (&artifact.call_rules.argument_names, artifact.call_rules.is_leetcode);
    match artifact.interface.as_ref().map(|interface| &interface.methods[0]) {
        Some(function) if is_leetcode && names.len() == count && !function.takes(count) => {
            let names = Message::join(names.iter().map(|name| format!("`{name}`")), ", ");
            Err(calls::hidden_arguments(names, function.required))
        }
        _ => Ok(()),
    }
}

fn line(values: impl Iterator<Item = impl Display>, shape: Option<Value>) -> String {
    let mut line = String::with_capacity(USUAL_LINE_BYTES);
    line.push('[');
    let mut add = |value: &dyn Display| {
        if line.len() > 1 {
            line.push(',');
        }
        let _ = write!(line, "{value}");
    };
    values.for_each(|value| add(&value));
    shape.iter().for_each(|shape| add(shape));
    // Growing by these two bytes would otherwise double the memory of a large call.
    line.reserve_exact(2);
    line + "]\n"
}

/// The lengths of a value's lists, and nothing of the answer.
fn shape(value: &Value) -> Value {
    value.as_list().map_or(Value::from(0), |list| Value::List(list.iter().map(shape).collect()))
}

impl Request {
    /// The calls that the case lists, where it is for a class.
    pub fn calls(&self) -> &[MethodCall] {
        match &self.form {
            Form::Class(sequence) => &sequence.calls,
            Form::Plain | Form::Nodes(_) => &[],
        }
    }

    /// The answer in a driver's line, as a case would write it.
    pub fn answer(&self, line: Vec<u8>, artifact: &Artifact) -> Vec<u8> {
        let function = artifact.interface.as_ref().map(|interface| &interface.methods[0]);
        let is_as_it_stands = matches!(self.form, Form::Plain)
            && !artifact.returns_length
            && !function.is_some_and(|it| matches!(it.result, ValueKind::Node { .. }))
            && !nodes::is_in_line(&line);
        if is_as_it_stands || line.is_empty() || line.starts_with(b"!") {
            return line;
        }
        let answer = match Value::parse(&String::from_utf8_lossy(&line)) {
            Ok(result) => self.read(result, artifact),
            Err(_) => Err(say::unreadable_result()),
        };
        (answer.map_or_else(|why| reply::refusal(&why), |value| value.to_string()) + "\n")
            .into_bytes()
    }

    fn read(&self, result: Value, artifact: &Artifact) -> Result<Value, Message> {
        let result = match (&self.form, &artifact.interface) {
            (Form::Class(sequence), Some(interface)) => return sequence.answer(result, interface),
            _ if artifact.returns_length => return first_items(result),
            _ => result,
        };
        match (&self.form, &artifact.interface) {
            (Form::Nodes(passed), Some(interface)) => passed.answer(result, interface),
            (_, Some(interface)) => Passed::default().answer(result, interface),
            (_, None) => Ok(result),
        }
    }
}

/// Where the function returns a length, its driver gives that and the first argument. The answer
/// is so many items of the argument.
fn first_items(result: Value) -> Result<Value, Message> {
    let Some([length @ Value::Int(_), Value::List(items)]) = result.as_list() else {
        return Err(say::no_length());
    };
    let count = length.as_i64().and_then(|length| usize::try_from(length).ok());
    match count.and_then(|count| items.get(..count)) {
        Some(items) => Ok(Value::List(items.to_vec())),
        None => Err(say::bad_length(length.to_string(), items.len())),
    }
}
