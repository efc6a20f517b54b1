//! Gives each value the name that `[input]` and the rules call it by.

use std::collections::HashSet;

use super::names::Names;
use super::structure::{Id, Quantity, ROOT, Shape, Structure};
use crate::space::is_in_name;
use crate::statement::page::is_name;

/// These words mean something else in `[input]`.
const RESERVED: [&str; 7] = ["layout", "where", "and", "or", "not", "i", "index"];

/// Names each part of a tuple. The statement's own names come first.
pub fn name_all(structure: &mut Structure, names: &Names) {
    forget_unusable_names(structure);
    let mut taken: HashSet<String> = structure.nodes.iter().map(|node| node.name.clone()).collect();
    taken.extend(RESERVED.map(String::from));
    let is_unnamed = |&id: &Id| {
        (structure.tuple_of(id).is_some() || structure.is_field(id))
            && structure[id].name.is_empty()
    };
    let parts: Vec<Id> = structure.ids().filter(is_unnamed).collect();
    let stated = |id| {
        // A list takes the name of its items.
        let innermost =
            std::iter::successors(Some(id), |&id| Some(structure.list(id)?.item)).last()?;
        let name = names.name_of(innermost)?.replace('\'', "2");
        is_name(&name).then_some(name)
    };
    let (with_name, without): (Vec<_>, Vec<_>) =
        parts.iter().map(|&id| (id, stated(id))).partition(|(_, name)| name.is_some());
    for (id, stated) in with_name.into_iter().chain(without) {
        let choices = stated.as_deref().unwrap_or(default_names(structure, id)).to_owned();
        let first = choices.split(' ').next().unwrap_or_default();
        let mut candidates = choices
            .split(' ')
            .map(String::from)
            .chain((2..).map(|number| format!("{first}{number}")));
        structure.nodes[id].name =
            candidates.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}

/// A function's parameters are named by the headers of a table, which may be any text, and may repeat.
fn forget_unusable_names(structure: &mut Structure) {
    let mut seen = HashSet::new();
    for id in structure.children(ROOT) {
        let name = &mut structure.nodes[id].name;
        if !is_usable(name) || !seen.insert(name.clone()) {
            name.clear();
        }
    }
}

/// Whether a line of `[input]` can have this name, and a bound can use it.
fn is_usable(name: &str) -> bool {
    let is_word = name.chars().all(is_in_name);
    is_word && !name.starts_with(|letter: char| letter.is_ascii_digit()) && name != "layout"
}

fn default_names(structure: &Structure, id: Id) -> &'static str {
    let item = structure.list(id).map(|list| &structure[list.item].shape);
    match (&structure[id].shape, item) {
        (_, Some(Shape::Tuple(tuple))) if tuple.lines.len() > 1 => "tests",
        (_, Some(Shape::OneOf(_))) => "queries",
        (_, Some(Shape::Tuple(_) | Shape::List(_) | Shape::Text)) => "rows",
        (_, Some(_)) => "values",
        (Shape::Text | Shape::Format { .. }, _) => "s t",
        _ if structure.is_count(id) => "n m k",
        _ => "a b c d e f g h",
    }
}

/// What a rule calls a node, such as `a[i]`.
pub fn label(structure: &Structure, id: Id) -> String {
    let node = &structure[id];
    let Some(parent) = node.parent.filter(|&parent| node.name.is_empty() && parent != ROOT) else {
        return node.name.clone();
    };
    let depth = structure.lineage(id).take_while(|&it| structure.list_of(it).is_some()).count();
    let place = structure.children(parent).iter().position(|&it| it == id).unwrap_or(0);
    match structure[parent].shape {
        Shape::List(_) => {
            format!("{}[{}]", label(structure, parent), ["i", "j", "k"][depth.clamp(1, 3) - 1])
        }
        _ => format!("{}#{}", label(structure, parent), place + 1),
    }
}

/// A quantity as `[input]` writes it, and as a rule shows it.
pub fn quantity(structure: &Structure, quantity: Quantity) -> String {
    match quantity {
        Quantity::Value(id) => label(structure, id),
        Quantity::Length(id) => format!("len({})", label(structure, id)),
        Quantity::Width(id) => format!("cols({})", label(structure, id)),
        Quantity::Position(_) => "i".into(),
        Quantity::Sum { list, of } => {
            let mut path = label(structure, list);
            if structure.tuple_of(of).is_some() {
                path += &format!(".{}", structure[of].name);
            }
            if structure.is_number(of) {
                format!("sum({path})")
            } else {
                format!("sum(len({path}))")
            }
        }
    }
}

/// The condition that the values of some pair differ.
pub fn differing(structure: &Structure, pairs: &[[Id; 2]]) -> String {
    let unequal = |pair: &[Id; 2]| pair.map(|id| label(structure, id)).join(" != ");
    pairs.iter().map(unequal).collect::<Vec<_>>().join(" or ")
}
