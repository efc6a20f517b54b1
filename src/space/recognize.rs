//! From a value to the choice tree that stands for it. This checks only the types, and fitting
//! checks the rest.

use std::borrow::Cow;

use super::choices::ChoiceTree;
use super::expr::Bounds;
use super::pattern::{self, Piece};
use super::shape::{AtomKind, Field, Graph, Notation, OneOf, Shape};
use super::{binary_tree, render};
use crate::message::{Message, space};
use crate::text::display::truncate;
use crate::text::value::Value;

pub fn tree(shape: &Shape, value: &Value) -> Result<ChoiceTree, Message> {
    let list = || value.as_list().ok_or_else(|| space::not_a_list(shown(value)));
    let string = || value.as_str().ok_or_else(|| space::not_a_string(shown(value)));
    let items: Result<_, Message> = match shape {
        Shape::Atom(_, kind) => return int(kind, value).map(ChoiceTree::Int),
        Shape::Pick(pick) => return tree(&pick.item, value),
        Shape::OneOf(one_of) => {
            // A float would take an integer too, and then no longer show that it was one.
            let is_float =
                |option: &Shape| matches!(option, Shape::Atom(_, AtomKind::Float { .. }));
            let best = best_option(one_of, |it| tree(it, value).ok().filter(|_| !is_float(it)))
                .or_else(|| best_option(one_of, |it| tree(it, value).ok()));
            return best.ok_or_else(|| space::no_option(shown(value)));
        }
        _ if shape.is_formatted() => {
            // Parts that are out of bounds are accepted last, so that fitting can say which.
            let text = string()?;
            let parts = formatted(shape, text, true).or_else(|| formatted(shape, text, false));
            parts.ok_or_else(|| space::wrong_format(shown(value)))
        }
        Shape::Tuple(tuple) if list()?.len() != tuple.fields.len() => {
            Err(space::not_a_list_of(shown(value), tuple.fields.len()))
        }
        Shape::Tuple(tuple) => {
            let part = |(field, item): (&Field, _)| tree(&field.shape, item);
            tuple.fields.iter().zip(list()?).map(part).collect()
        }
        Shape::List(text) if text.notation == Notation::Letters => {
            let letter = |letter: char| tree(&text.item, &Value::Str(letter.into()));
            return Ok(text.tree(string()?.chars().map(letter).collect::<Result<_, _>>()?));
        }
        Shape::List(of) if of.is_binary_tree() => {
            binary_tree::nodes(list()?, |value| tree(binary_tree::label_shape(of), value))
        }
        Shape::List(of) => list()?.iter().map(|item| tree(&of.item, item)).collect(),
        Shape::Graph(graph) => list()?.iter().map(|item| edge(graph, item)).collect(),
    };
    items.map(ChoiceTree::List)
}

fn edge(graph: &Graph, value: &Value) -> Result<ChoiceTree, Message> {
    let Some([from, to, rest @ ..]) = value.as_list() else {
        return Err(space::not_an_edge(shown(value)));
    };
    let vertex = |value| int(&AtomKind::Int, value).map(ChoiceTree::Int);
    let mut trees = vec![vertex(from)?, vertex(to)?];
    match (&graph.weight, rest, graph.has_flat_weight) {
        (None, [], _) => {}
        (Some(shape), [weight], false) => trees.push(tree(shape, weight)?),
        (Some(shape), parts, true) if parts.len() == shape.children().len() => {
            trees.push(tree(shape, &Value::List(parts.to_vec()))?);
        }
        _ => return Err(space::not_an_edge(shown(value))),
    }
    Ok(ChoiceTree::List(trees))
}

pub fn int(kind: &AtomKind, value: &Value) -> Result<i64, Message> {
    let scaled = |float: f64, digits: u32| (float * 10_f64.powi(digits as i32)).round() as i64;
    match (kind, value) {
        (AtomKind::Float { digits }, Value::Float(float)) => Ok(scaled(*float, *digits)),
        (AtomKind::Float { digits }, Value::Int(int)) => Ok(scaled(int.to_f64(), *digits)),
        (AtomKind::Float { .. }, _) => Err(space::not_a_number(shown(value))),
        (AtomKind::Choice(options), _) => {
            // An alphabet is sorted, and may be all of Hangul.
            let found = options
                .binary_search_by_key(&value.as_str(), Value::as_str)
                .ok()
                .filter(|&at| options[at] == *value);
            let found = found.or_else(|| options.iter().position(|option| option == value));
            found.map(|at| at as i64).ok_or_else(|| space::not_allowed(shown(value)))
        }
        _ => value.as_i64().ok_or_else(|| space::not_an_int(shown(value))),
    }
}

/// How many of its numbers and lengths lie beyond a constant bound. This tells the options of a
/// `oneof` apart, and the ways to split a string, before any name has a value.
pub fn misses(shape: &Shape, tree: &ChoiceTree) -> usize {
    let outside = |bounds: &Bounds, number: i64| {
        let (low, high) = bounds.constant_ends();
        usize::from(!(low..=high).contains(&number.into()))
    };
    match shape {
        Shape::Atom(bounds, _) => outside(bounds, tree.int()),
        Shape::Pick(pick) => misses(&pick.item, tree),
        Shape::OneOf(one_of) => {
            let (shape, tree) = one_of.chosen(tree);
            misses(shape, tree)
        }
        Shape::Tuple(tuple) => {
            let parts = tuple.fields.iter().zip(tree.iter());
            parts.map(|(field, tree)| misses(&field.shape, tree)).sum()
        }
        Shape::List(list) => {
            let within: usize = tree.iter().map(|item| misses(&list.item, item)).sum();
            within + outside(&list.len, tree.len() as i64)
        }
        Shape::Graph(graph) => outside(&graph.edges, tree.len() as i64),
    }
}

/// The first option with the fewest misses, among those that `read` gives a tree for.
fn best_option(one_of: &OneOf, read: impl Fn(&Shape) -> Option<ChoiceTree>) -> Option<ChoiceTree> {
    let options = one_of.options.iter().enumerate();
    let read = options.filter_map(|(index, option)| Some((index, read(option)?)));
    let (index, tree) = read.min_by_key(|(index, tree)| misses(&one_of.options[*index], tree))?;
    Some(OneOf::tree(index, tree))
}

/// Gives an integer as a float, and a whole float as an integer.
pub fn other_number(value: &Value) -> Option<Value> {
    match value {
        Value::Int(int) => Some(Value::Float(int.to_f64())),
        Value::Float(float) if float.fract() == 0.0 => Some((*float as i64).into()),
        _ => None,
    }
}

/// A value as a program reads it.
pub fn spelling(value: &Value) -> Cow<'_, str> {
    value.as_str().map(Cow::Borrowed).unwrap_or_else(|| {
        let mut text = String::new();
        render::write_value(&mut text, value);
        text.into()
    })
}

/// Splits the string of a `format` or a `join` into its parts.
fn formatted(shape: &Shape, text: &str, is_strict: bool) -> Option<Vec<ChoiceTree>> {
    let read = |shape: &Shape, text: &str, width: usize| {
        part(shape, text, width).filter(|tree| !is_strict || misses(shape, tree) == 0)
    };
    match shape {
        Shape::Tuple(tuple) if let Some(template) = &tuple.template => {
            let count = tuple.fields.len();
            let inner = text.strip_prefix(&template.texts[0])?;
            if count == 0 {
                return inner.is_empty().then(Vec::new);
            }
            let piece = |at: usize| Piece {
                separator: (at + 1 < count).then(|| &*template.texts[at + 1]),
                may_be_last: at + 1 == count,
                longest: longest(&tuple.fields[at].shape).max(template.widths[at]),
            };
            pattern::split(inner.strip_suffix(&template.texts[count])?, piece, |at, text| {
                read(&tuple.fields[at].shape, text, template.widths[at])
            })
        }
        Shape::List(list) if let Notation::Joined(separator) = &list.notation => {
            let (fewest, most) = if is_strict { list.len.constant_ends() } else { (0, i128::MAX) };
            if text.is_empty() && fewest <= 0 {
                return Some(Vec::new());
            }
            let longest = longest(&list.item);
            let piece = |at: usize| Piece {
                separator: (at as i128 + 1 < most).then_some(separator),
                may_be_last: at as i128 + 1 >= fewest,
                longest,
            };
            pattern::split(text, piece, |_, text| read(&list.item, text, 0))
        }
        _ => None,
    }
}

/// One part of a formatted string, which is padded to `width`.
fn part(shape: &Shape, text: &str, width: usize) -> Option<ChoiceTree> {
    let is_written_so = |word: Cow<'_, str>| match width {
        0 => word == text,
        _ => render::padded(word.into_owned(), width) == text,
    };
    match shape {
        Shape::Atom(_, AtomKind::Choice(options)) => {
            let at = options.iter().position(|option| is_written_so(spelling(option)))?;
            Some(ChoiceTree::Int(at as i64))
        }
        Shape::Atom(_, kind @ AtomKind::Float { .. }) => {
            let float = text.parse().ok().filter(|float: &f64| float.is_finite())?;
            int(kind, &Value::Float(float)).ok().map(ChoiceTree::Int)
        }
        Shape::Atom(..) => {
            let number: i64 = text.parse().ok()?;
            is_written_so(number.to_string().into()).then_some(ChoiceTree::Int(number))
        }
        Shape::Pick(pick) => part(&pick.item, text, width),
        Shape::OneOf(one_of) => best_option(one_of, |option| part(option, text, width)),
        _ => tree(shape, &Value::Str(text.into())).ok(),
    }
}

/// The most bytes that a part can take.
fn longest(shape: &Shape) -> usize {
    match shape {
        Shape::Atom(_, AtomKind::Choice(options)) => {
            options.iter().map(|option| spelling(option).len()).max().unwrap_or(0)
        }
        Shape::Atom(..) => 40,
        Shape::Pick(_) | Shape::OneOf(_) => {
            shape.children().into_iter().map(longest).max().unwrap_or(0)
        }
        Shape::Tuple(tuple) if let Some(template) = &tuple.template => {
            let texts = template.texts.iter().map(String::len).chain(template.widths.clone());
            shape.children().into_iter().map(longest).chain(texts).fold(0, usize::saturating_add)
        }
        _ => usize::MAX,
    }
}

pub fn shown(value: &Value) -> String {
    truncate(&value.to_string(), 40).into_owned()
}
