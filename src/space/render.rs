//! From a tape to the value that it stands for, and back.

use super::Tape;
use super::shape::{Look, Shape};
use crate::text::display::truncate;
use crate::text::value::Value;

pub fn atom(look: &Look, int: i64) -> Value {
    match look {
        Look::Int => int.into(),
        Look::Float { digits } => Value::Float(int as f64 / 10_f64.powi(*digits as i32)),
        Look::Choice(options) => options.get(int as usize).cloned().unwrap_or(Value::Null),
    }
}

pub fn value(shape: &Shape, tape: &Tape) -> Value {
    let items = tape.items().iter();
    match shape {
        Shape::Atom(_, look) => atom(look, tape.int()),
        Shape::Tuple(fields) => Value::List(
            fields.iter().zip(items).map(|(field, item)| value(&field.shape, item)).collect(),
        ),
        Shape::List(list) => match &list.item {
            Shape::Atom(_, Look::Choice(letters)) if list.is_text => Value::Str(
                items.filter_map(|item| letters.get(item.int() as usize)?.as_str()).collect(),
            ),
            shape => Value::List(items.map(|item| value(shape, item)).collect()),
        },
        Shape::Graph(graph) => {
            let part = |(at, part): (usize, &Tape)| match &graph.weight {
                Some(weight) if at == 2 => value(weight, part),
                _ => part.int().into(),
            };
            Value::List(
                items
                    .map(|edge| Value::List(edge.items().iter().enumerate().map(part).collect()))
                    .collect(),
            )
        }
    }
}

/// Checks only the types. Fitting checks the rest.
pub fn tape(shape: &Shape, value: &Value) -> Result<Tape, String> {
    let list = |len: Option<usize>| match (value.as_list(), len) {
        (Some(items), Some(len)) if items.len() != len => {
            Err(is_not(value, &format!("a list of {len}")))
        }
        (items, _) => items.ok_or_else(|| is_not(value, "a list")),
    };
    let items: Result<_, String> = match shape {
        Shape::Atom(_, look) => return int(look, value).map(Tape::Int),
        Shape::Tuple(fields) => fields
            .iter()
            .zip(list(Some(fields.len()))?)
            .map(|(field, item)| tape(&field.shape, item))
            .collect(),
        Shape::List(text) if text.is_text => {
            let letters = value.as_str().ok_or_else(|| is_not(value, "a string"))?.chars();
            letters.map(|letter| tape(&text.item, &Value::Str(letter.into()))).collect()
        }
        Shape::List(of) => list(None)?.iter().map(|item| tape(&of.item, item)).collect(),
        Shape::Graph(graph) => {
            let edge = |edge: &Value| {
                let vertex = |value| int(&Look::Int, value).map(Tape::Int);
                Ok(Tape::List(match (edge.as_list(), &graph.weight) {
                    (Some([from, to]), None) => vec![vertex(from)?, vertex(to)?],
                    (Some([from, to, weight]), Some(shape)) => {
                        vec![vertex(from)?, vertex(to)?, tape(shape, weight)?]
                    }
                    _ => return Err(is_not(edge, "such an edge")),
                }))
            };
            list(None)?.iter().map(edge).collect()
        }
    };
    items.map(Tape::List)
}

fn int(look: &Look, value: &Value) -> Result<i64, String> {
    let scaled = |float: f64, digits: u32| (float * 10_f64.powi(digits as i32)).round() as i64;
    match (look, value) {
        (Look::Int, _) => value.as_i64().ok_or_else(|| is_not(value, "a 64-bit integer")),
        (Look::Float { digits }, Value::Float(float)) => Ok(scaled(*float, *digits)),
        (Look::Float { digits }, Value::Int(int)) => Ok(scaled(int.to_f64(), *digits)),
        (Look::Float { .. }, _) => Err(is_not(value, "a number")),
        (Look::Choice(options), _) => {
            // An alphabet is sorted, and may be all of Hangul.
            let found = options
                .binary_search_by_key(&value.as_str(), Value::as_str)
                .ok()
                .filter(|&at| options[at] == *value);
            let found = found.or_else(|| options.iter().position(|option| option == value));
            found.map(|at| at as i64).ok_or_else(|| is_not(value, "allowed"))
        }
    }
}

fn is_not(value: &Value, what: &str) -> String {
    format!("{} is not {what}", truncate(&value.to_string(), 40))
}
