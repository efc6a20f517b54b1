//! The calls that a case makes on a class.

use std::fs::File;
use std::io::Read;

use super::arguments::Passed;
use crate::message::{Message, calls as say, driver};
use crate::model::{Interface, Method, MethodCall, Problem, ValueKind};
use crate::text::value::Value;
use crate::text::{decode, pattern};

/// The name of a class stands within so many bytes of a case's start, in any encoding.
const HEAD_BYTES: u64 = 256;

pub struct Sequence {
    /// This is empty for an iterator, whose calls the case does not list.
    pub calls: Vec<MethodCall>,
    /// There is a step for each call that the driver makes.
    steps: Vec<Step>,
    passed: Passed,
}

struct Step {
    /// Its place among the interface's methods.
    method: usize,
    /// The judge ignores what a method returns that is not meant to return anything.
    is_ignored: bool,
}

/// The class that a problem's cases seem to call. It only counts if the solver has such a class.
pub fn class_of(problem: &Problem) -> Option<String> {
    let described = problem.settings.input.iter().flat_map(|input| &input.arguments);
    let mut described =
        described.filter_map(|(_, kind)| pattern!(r#"\A\s*calls\W+(\w+)"#).captures(kind));
    if let Some(found) = described.next() {
        return Some(found[1].to_owned());
    }
    // Calls take two lists, so a single argument is only a list of words.
    if problem.settings.parameters.len() == 1 {
        return None;
    }
    let mut head = Vec::new();
    File::open(&problem.cases.first()?.input).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    let text = decode::decode(&head).unwrap_or_else(|_| String::from_utf8_lossy(&head));
    Some(pattern!(r#"\A\s*\[\s*["'“]([A-Z]\w*)["'”]\s*[,\]]"#).captures(&text)?[1].to_owned())
}

impl Sequence {
    /// Gives the steps for the driver too: the constructor's arguments, and then a name and
    /// arguments for each further call.
    pub fn new(
        values: Vec<Value>,
        expected: Option<&Value>,
        interface: &Interface,
    ) -> Result<(Vec<Value>, Self), Message> {
        let class = interface.class.as_deref().unwrap_or_default();
        let listed = listed_calls(&values, class);
        let is_listed = listed.is_some();
        let calls = listed.or_else(|| iterator_calls(values, interface));
        let calls = calls.ok_or_else(|| say::not_a_sequence(class))?;

        let mut sequence = Self { calls: Vec::new(), steps: Vec::new(), passed: Passed::default() };
        let mut sent = Vec::new();
        for (index, call) in calls.iter().enumerate() {
            let in_call = |why| say::in_call(index + 1, call.to_string(), why);
            let place = if index == 0 { 0 } else { place_of(call, interface).map_err(in_call)? };
            let method = &interface.methods[place];
            if !method.takes(call.arguments.len()) {
                return Err(in_call(driver::argument_count(method.required, call.arguments.len())));
            }
            let arguments = sequence.passed.make_method(call.arguments.clone(), method, interface);
            let arguments = Value::List(arguments.map_err(in_call)?);
            sent.push(match index {
                0 => arguments,
                _ => Value::List(vec![Value::Str(method.name.clone()), arguments]),
            });
            let wanted = expected.filter(|_| is_listed).and_then(|it| it.as_list()?.get(index));
            let is_ignored = match method.result {
                ValueKind::Void => true,
                ValueKind::Unknown => wanted == Some(&Value::Null),
                _ => false,
            };
            sequence.steps.push(Step { method: place, is_ignored: is_ignored || index == 0 });
        }
        if is_listed {
            sequence.calls = calls;
        }
        Ok((sent, sequence))
    }

    /// Reads the driver's list, which has a result for each call.
    pub fn answer(&self, results: Value, interface: &Interface) -> Result<Value, Message> {
        let Value::List(results) = results else { return Err(driver::unreadable_result()) };
        let read = |(result, step): (Value, &Step)| match step.is_ignored {
            true => Ok(Value::Null),
            false => self.passed.read(result, &interface.methods[step.method].result, interface),
        };
        let results: Vec<_> =
            results.into_iter().zip(&self.steps).map(read).collect::<Result<_, _>>()?;
        if self.calls.is_empty() { drained(&results) } else { Ok(Value::List(results)) }
    }
}

fn listed_calls(values: &[Value], class: &str) -> Option<Vec<MethodCall>> {
    let [Value::List(names), Value::List(arguments)] = values else { return None };
    if names.len() != arguments.len() || !names.first()?.as_str()?.eq_ignore_ascii_case(class) {
        return None;
    }
    let call = |(name, arguments): (&Value, &Value)| {
        let arguments = match arguments.as_list()? {
            // Older statements write a call without arguments in this way.
            [Value::Null] => Vec::new(),
            arguments => arguments.to_vec(),
        };
        Some(MethodCall { name: name.as_str()?.to_owned(), arguments })
    };
    names.iter().zip(arguments).map(call).collect()
}

/// An iterator is given the case's values, and is asked for as many items as they hold.
fn iterator_calls(values: Vec<Value>, interface: &Interface) -> Option<Vec<MethodCall>> {
    fn count(value: &Value) -> usize {
        value.as_list().map_or(1, |items| items.iter().map(count).sum())
    }
    let call = |name: &str, arguments| MethodCall { name: name.to_owned(), arguments };
    let (has_next, next) = (call("hasNext", Vec::new()), call("next", Vec::new()));
    place_of(&has_next, interface).ok()?;
    let items = values.iter().map(count).sum();
    let mut calls = vec![call(interface.class.as_deref()?, values)];
    calls.extend((0..items).flat_map(|_| [has_next.clone(), next.clone()]));
    calls.push(has_next);
    Some(calls)
}

/// What an iterator gave for as long as it said that it had more.
fn drained(results: &[Value]) -> Result<Value, Message> {
    let mut items = Vec::new();
    for pair in results.get(1..).unwrap_or_default().chunks(2) {
        match pair {
            [Value::Bool(true), item] => items.push(item.clone()),
            [Value::Bool(true)] => return Err(say::iterator_ends(items.len())),
            _ => break,
        }
    }
    Ok(Value::List(items))
}

/// Each language spells `getMin` in its own way: `get_min`, `GetMin`, or `minStackGetMin` in C.
fn place_of(call: &MethodCall, interface: &Interface) -> Result<usize, Message> {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| letter.is_alphanumeric()).map(|it| it.to_ascii_lowercase())
    }
    let class = interface.class.as_deref().unwrap_or_default();
    let is_meant = |method: &Method| {
        let name = method.name.trim_start_matches("r#");
        letters(name).eq(letters(&call.name))
            || letters(name).eq(letters(class).chain(letters(&call.name)))
    };
    let named = interface.methods.iter().enumerate().skip(1).filter(|(_, it)| is_meant(it));
    let best = named.min_by_key(|(_, it)| (!it.takes(call.arguments.len()), it.name != call.name));
    best.map(|(place, _)| place).ok_or_else(|| say::no_method(class, &call.name))
}
