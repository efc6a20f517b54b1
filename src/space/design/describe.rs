//! Says in a few words what a large input holds.

use std::collections::{HashMap, HashSet};

use crate::message::{Message, profile as say};
use crate::space::choices::ChoiceTree;
use crate::space::definition::Space;
use crate::space::shape::{Field, Shape};
use crate::space::{recognize, render};
use crate::text::display::thousands;

/// A list with at most so many different items is said to have few.
const FEW: usize = 10;
/// A list with at most so many values is shown whole.
const SHORT: usize = 8;

impl Space {
    /// Names each argument with its value, or with its length and its order.
    pub fn describe(&self, tree: &ChoiceTree) -> Message {
        let argument = |(at, field): (usize, &Field)| {
            let (shape, tree) = (&field.shape, tree.item(at));
            match shape {
                Shape::List(_) | Shape::Graph(_) if tree.size() > SHORT => {
                    say::long_argument(&field.name, describe_list(shape, tree))
                }
                _ => say::short_argument(&field.name, shown(shape, tree)),
            }
        };
        Message::join(self.arguments().map(argument), "; ")
    }
}

fn shown(shape: &Shape, tree: &ChoiceTree) -> String {
    recognize::shown(&render::value(shape, tree))
}

fn describe_list(shape: &Shape, tree: &ChoiceTree) -> Message {
    let items = &*tree.items();
    let count = thousands(items.len() as u64);
    let Shape::List(list) = shape else { return describe_graph(items) };
    let longest = items.iter().map(ChoiceTree::len).max().unwrap_or(0);
    let length = match &list.item {
        _ if shape.is_text() && !shape.is_formatted() => say::letters(count),
        _ if list.is_binary_tree() => return say::nodes(count),
        _ if list.width.is_some() => say::grid(count, thousands(longest as u64)),
        item if item.is_text() && !item.is_formatted() => {
            say::strings(count, thousands(longest as u64))
        }
        item if item.is_scalar() => say::values(count),
        _ => say::rows(count),
    };
    let order = order(&list.item, items).filter(|_| items.len() > 1);
    Message::join([length].into_iter().chain(order), ", ")
}

fn order(shape: &Shape, items: &[ChoiceTree]) -> Option<Message> {
    let mut seen = HashSet::new();
    let has_few = items.iter().all(|item| !seen.insert(item) || seen.len() <= FEW);
    let is_alternating = items.iter().zip(items.iter().skip(2)).all(|(one, other)| one == other);
    Some(match items {
        [first, ..] if seen.len() == 1 => say::all_equal(shown(shape, first)),
        [first, second, ..] if is_alternating => {
            say::in_turn(shown(shape, first), shown(shape, second))
        }
        _ if items.is_sorted() => say::ascending(),
        _ if items.iter().rev().is_sorted() => say::descending(),
        _ if has_few => say::few_different(seen.len()),
        _ => return None,
    })
}

fn describe_graph(edges: &[ChoiceTree]) -> Message {
    let mut degrees: HashMap<i64, usize> = HashMap::new();
    for end in edges.iter().flat_map(|edge| [edge.item(0), edge.item(1)]) {
        *degrees.entry(end.int()).or_default() += 1;
    }
    let (count, is_tree) = (thousands(edges.len() as u64), degrees.len() == edges.len() + 1);
    match degrees.values().copied().max().unwrap_or(0) {
        ..=2 if is_tree => say::path(count),
        most if is_tree && most == edges.len() => say::star(count),
        most => say::edges(count, thousands(most as u64)),
    }
}
