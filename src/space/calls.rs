//! A sequence of calls on a class. It is drawn as a list of tuples, each a name and its arguments,
//! and is written as LeetCode does: a list of the names, and a list of the arguments.

use super::call::{Call, literal, quoted};
use super::error::{Fallible, error_at};
use super::term::{Argument, Kind, Term};
use crate::message::{Message, space};
use crate::text::value::Value;

pub const REQUIRED: &[&str] = &["class", "item", "len"];
pub const OPTIONS: &[&str] = &["adds", "removes", "reads", "rising", "never_falling"];

#[derive(Debug)]
pub struct Calls {
    /// The index of its line among the arguments. The others are the constructor's.
    at: usize,
    class: String,
    /// The methods that add an item, that take one away, and that only need one to be there.
    adds: Vec<String>,
    removes: Vec<String>,
    reads: Vec<String>,
    /// Each method that has the argument which never falls, with its place in the call's tuple.
    ordered: Vec<(String, usize)>,
    /// Whether that argument may not stay the same either.
    is_strict: bool,
}

pub fn is_calls(term: &Term) -> bool {
    matches!(&term.kind, Kind::Call(kind, _) if kind == "calls")
}

impl Calls {
    /// `term` is the `calls(...)` of the argument at the index `at`.
    pub fn new(term: &Term, at: usize) -> Fallible<Self> {
        let call = Call::new(&term.span, arguments_of(term), REQUIRED, OPTIONS)?;
        let methods = methods(call.get("item"))?;
        let names = |key: &str| {
            let Some(term) = call.option(key) else { return Ok(Vec::new()) };
            let value = literal(term)?;
            let items = value.as_list().unwrap_or(std::slice::from_ref(&value));
            let known =
                |item: &Value| methods.iter().find(|(name, _)| Some(*name) == item.as_str());
            let names = items.iter().map(|item| known(item).map(|(name, _)| (*name).to_owned()));
            names
                .collect::<Option<_>>()
                .map_or_else(|| error_at(&term.span, space::unknown_method()), Ok)
        };
        let mut ordered = Vec::new();
        if let Some(term) = call.option("rising").or(call.option("never_falling")) {
            let Kind::Name(wanted) = &term.kind else {
                return error_at(&term.span, space::unknown_call_argument());
            };
            for (name, parts) in &methods {
                let mut parts = parts.iter().filter(|part| part.key.as_deref() != Some("where"));
                let place = parts.position(|part| part.key.as_ref() == Some(wanted));
                ordered.extend(place.map(|place| ((*name).to_owned(), place)));
            }
            if ordered.is_empty() {
                return error_at(&term.span, space::unknown_call_argument());
            }
        }
        Ok(Self {
            at,
            class: quoted(call.get("class"))?.to_owned(),
            adds: names("adds")?,
            removes: names("removes")?,
            reads: names("reads")?,
            ordered,
            is_strict: call.option("rising").is_some(),
        })
    }

    /// The two values of a case, from one value for each line.
    pub fn written(&self, mut values: Vec<Value>) -> [Value; 2] {
        let Value::List(calls) = values.remove(self.at) else { return [Value::Null, Value::Null] };
        let mut names = vec![Value::Str(self.class.clone())];
        let mut arguments = vec![Value::List(values)];
        for mut call in self.made_legal(calls.into_iter().map(parts).collect()) {
            names.push(call.remove(0));
            arguments.push(Value::List(call));
        }
        [Value::List(names), Value::List(arguments)]
    }

    /// The reverse of [`Self::written`].
    pub fn read(&self, values: &[Value]) -> Result<Vec<Value>, Message> {
        let misfit = || space::not_calls(&self.class);
        let [Value::List(names), Value::List(arguments)] = values else { return Err(misfit()) };
        if names.len() != arguments.len()
            || names.first().and_then(Value::as_str) != Some(&self.class)
        {
            return Err(misfit());
        }
        let call = |(name, arguments): (&Value, &Value)| {
            Some([std::slice::from_ref(name), arguments.as_list()?].concat())
        };
        let mut calls: Vec<_> =
            names.iter().zip(arguments).map(call).collect::<Option<_>>().ok_or_else(misfit)?;
        let mut lines = calls.remove(0).split_off(1);
        let legal = self.made_legal(calls.clone());
        if let Some(at) = (0..calls.len()).find(|&at| legal.get(at) != Some(&calls[at])) {
            return Err(space::call_out_of_turn(at + 2, names[at + 1].to_string()));
        }
        lines.insert(self.at.min(lines.len()), Value::from(calls));
        Ok(lines)
    }

    /// Puts the ordered argument in order, and drops each call that may not be made where it stands.
    /// So any list stands for a legal sequence, and shrinking may cut wherever it likes.
    fn made_legal(&self, mut calls: Vec<Vec<Value>>) -> Vec<Vec<Value>> {
        let place = |call: &[Value]| {
            let (_, place) =
                self.ordered.iter().find(|(name, _)| call[0].as_str() == Some(name))?;
            call.get(*place)?.as_i64().map(|number| (*place, number))
        };
        let mut numbers: Vec<_> =
            calls.iter().filter_map(|call| place(call)).map(|(_, it)| it).collect();
        numbers.sort_unstable();
        let (mut numbers, mut previous, mut items) = (numbers.into_iter(), None, 0_usize);
        calls.retain_mut(|call| {
            if let Some((place, _)) = place(call) {
                let number = numbers.next();
                call[place] = number.map_or(Value::Null, Value::from);
                if std::mem::replace(&mut previous, number) == number && self.is_strict {
                    return false;
                }
            }
            let is_among =
                |names: &[String]| names.iter().any(|name| call[0].as_str() == Some(name));
            if items == 0 && (is_among(&self.removes) || is_among(&self.reads)) {
                return false;
            }
            items =
                items + usize::from(is_among(&self.adds)) - usize::from(is_among(&self.removes));
            true
        });
        calls
    }
}

fn arguments_of(term: &Term) -> &[Argument] {
    if let Kind::Call(_, arguments) = &term.kind { arguments } else { &[] }
}

fn parts(call: Value) -> Vec<Value> {
    if let Value::List(parts) = call { parts } else { vec![call] }
}

/// The name of each method, and the parts of its tuple.
fn methods(item: &Term) -> Fallible<Vec<(&str, &[Argument])>> {
    fn method(term: &Term) -> Fallible<(&str, &[Argument])> {
        match (&term.kind, arguments_of(term).first().map(|first| &first.term.kind)) {
            (Kind::Call(kind, parts), Some(Kind::Text(name))) if kind == "tuple" => {
                Ok((name, parts))
            }
            _ => error_at(&term.span, space::expected_call()),
        }
    }
    match &item.kind {
        Kind::Call(kind, options) if kind == "oneof" => {
            options.iter().map(|it| method(&it.term)).collect()
        }
        _ => Ok(vec![method(item)?]),
    }
}
