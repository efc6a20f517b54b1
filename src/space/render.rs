//! From a choice tree to the value that it stands for.

use std::fmt::Write;

use super::binary_tree;
use super::choices::ChoiceTree;
use super::shape::{AtomKind, Graph, Notation, Shape};
use crate::text::value::Value;

pub fn atom(kind: &AtomKind, int: i64) -> Value {
    match kind {
        AtomKind::Int | AtomKind::Stepped(_) | AtomKind::Prime => int.into(),
        AtomKind::Float { digits } => Value::Float(int as f64 / 10_f64.powi(*digits as i32)),
        AtomKind::Choice(options) => options.get(int as usize).cloned().unwrap_or(Value::Null),
    }
}

pub fn value(shape: &Shape, tree: &ChoiceTree) -> Value {
    let items = tree.iter();
    match shape {
        Shape::Atom(_, kind) => atom(kind, tree.int()),
        _ if shape.is_text() => Value::Str(word(shape, tree)),
        Shape::Pick(pick) => value(&pick.item, tree),
        Shape::OneOf(one_of) => {
            let (shape, tree) = one_of.chosen(tree);
            value(shape, tree)
        }
        Shape::Tuple(tuple) => Value::List(
            tuple.fields.iter().zip(items).map(|(field, item)| value(&field.shape, item)).collect(),
        ),
        Shape::List(list) if list.is_binary_tree() => {
            let label = binary_tree::label_shape(list);
            Value::List(binary_tree::level_order(&tree.items(), |tree| value(label, tree)))
        }
        Shape::List(list) => Value::List(items.map(|item| value(&list.item, item)).collect()),
        Shape::Graph(graph) => Value::List(items.map(|item| edge(graph, item)).collect()),
    }
}

/// Writes what [`value`] displays as. A list is written item by item, so that no copy of it is made.
pub fn write_json(text: &mut String, shape: &Shape, tree: &ChoiceTree) {
    match shape {
        Shape::List(list) if !shape.is_text() && !list.is_binary_tree() => {
            write_items(text, tree, |text, item| write_json(text, &list.item, item));
        }
        Shape::Graph(graph) => {
            write_items(text, tree, |text, item| _ = write!(text, "{}", edge(graph, item)));
        }
        _ => _ = write!(text, "{}", value(shape, tree)),
    }
}

fn write_items(text: &mut String, list: &ChoiceTree, write: impl Fn(&mut String, &ChoiceTree)) {
    text.push('[');
    for (at, item) in list.iter().enumerate() {
        text.extend((at > 0).then_some(','));
        write(text, item);
    }
    text.push(']');
}

fn edge(graph: &Graph, tree: &ChoiceTree) -> Value {
    let mut values: Vec<Value> = vec![tree.item(0).int().into(), tree.item(1).int().into()];
    match graph.weight.as_ref().map(|weight| value(weight, tree.item(2))) {
        Some(Value::List(parts)) if graph.has_flat_weight => values.extend(parts),
        weight => values.extend(weight),
    }
    Value::List(values)
}

/// A scalar or a string, as a program reads it.
pub fn word(shape: &Shape, tree: &ChoiceTree) -> String {
    let mut text = String::new();
    write_word(&mut text, shape, tree);
    text
}

pub fn write_word(text: &mut String, shape: &Shape, tree: &ChoiceTree) {
    match shape {
        Shape::Atom(_, AtomKind::Choice(options)) => {
            write_value(text, options.get(tree.int() as usize).unwrap_or(&Value::Null));
        }
        Shape::List(list) if shape.is_text() => {
            let separator = if let Notation::Joined(text) = &list.notation { text } else { "" };
            for (at, item) in tree.iter().enumerate() {
                text.push_str(if at > 0 { separator } else { "" });
                write_word(text, &list.item, item);
            }
        }
        Shape::Tuple(tuple) if let Some(template) = &tuple.template => {
            text.push_str(&template.texts[0]);
            for (at, field) in tuple.fields.iter().enumerate() {
                text.push_str(&padded(word(&field.shape, tree.item(at)), template.widths[at]));
                text.push_str(&template.texts[at + 1]);
            }
        }
        _ => write_value(text, &value(shape, tree)),
    }
}

/// Puts zeros before it, but after its sign.
pub fn padded(mut word: String, width: usize) -> String {
    let missing = width.saturating_sub(word.chars().count());
    word.insert_str(usize::from(word.starts_with('-')), &"0".repeat(missing));
    word
}

/// Writes all that it holds on one line.
pub fn write_value(text: &mut String, value: &Value) {
    match value {
        Value::List(items) => {
            for (at, item) in items.iter().enumerate() {
                text.extend((at > 0).then_some(' '));
                write_value(text, item);
            }
        }
        Value::Str(word) => text.push_str(word),
        Value::Bool(flag) => text.push(if *flag { '1' } else { '0' }),
        // Rust writes a float with no exponent, which not every program could read.
        Value::Float(float) => _ = write!(text, "{float}"),
        other => _ = write!(text, "{other}"),
    }
}
