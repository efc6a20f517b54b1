//! A `size` names the length of a list, or that of its rows, and is no argument itself.

use super::choices::ChoiceTree;
use super::error::{Fallible, error_at};
use super::expr::{Bounds, Expr};
use super::shape::{Field, Shape};
use super::term::{Kind, Term};
use crate::message::space;

/// Where the value of a size is found in a case.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    /// The index of its own line.
    pub at: usize,
    /// The index of the argument that it measures.
    of: usize,
    is_width: bool,
}

pub fn is_size(term: &Term) -> bool {
    matches!(&term.kind, Kind::Call(kind, _) if kind == "size")
}

/// The sizes among `fields`, which were made of `terms`.
pub fn find(fields: &[Field], terms: &[Term]) -> Fallible<Vec<Size>> {
    let size = |at: usize| {
        let is_it = |bounds: &Bounds| bounds.exact() == Some(&Expr::Slot(fields[at].slot));
        let measured = |(of, field): (usize, &Field)| match &field.shape {
            Shape::List(list) if is_it(&list.len) => Some(Size { at, of, is_width: false }),
            Shape::List(list) if matches!(&list.item, Shape::List(row) if is_it(&row.len)) => {
                Some(Size { at, of, is_width: true })
            }
            Shape::List(list) if is_it(&list.width.as_ref()?.bounds) => {
                Some(Size { at, of, is_width: true })
            }
            _ => None,
        };
        match fields.iter().enumerate().find_map(measured) {
            Some(size) => Ok(size),
            None => error_at(&terms[at].span, space::unused_size(&fields[at].name))
                .map_err(|error| error.on_line(Some(at))),
        }
    };
    (0..terms.len()).filter(|&at| is_size(&terms[at])).map(size).collect()
}

/// Puts the value of each size among the trees of the arguments.
pub fn insert(sizes: &[Size], mut trees: Vec<ChoiceTree>) -> Vec<ChoiceTree> {
    sizes.iter().for_each(|size| trees.insert(size.at, ChoiceTree::Int(0)));
    for size in sizes {
        let list = &trees[size.of];
        let measured = if size.is_width { list.item(0) } else { list };
        trees[size.at] = ChoiceTree::Int(measured.len() as i64);
    }
    trees
}
