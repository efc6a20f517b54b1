//! How the items of a list are compared, for `distinct`, `adjacent_differ` and `sorted`.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::choices::ChoiceTree;
use super::env::measure;
use super::render;
use super::shape::{List, Order, Shape};

/// The keys that the items of a `distinct` list have taken so far.
pub struct UsedKeys<'a> {
    list: &'a List,
    used: Vec<HashSet<ChoiceTree>>,
    /// Different parts can make the same formatted string, so such items are compared as text.
    is_by_text: bool,
}

impl<'a> UsedKeys<'a> {
    pub fn new(list: &'a List) -> Self {
        let is_by_text = list.is_distinct() && list.item.holds(&Shape::is_formatted);
        Self { list, used: vec![HashSet::new(); list.distinct.len()], is_by_text }
    }

    fn key(&self, index: usize, item: &ChoiceTree) -> ChoiceTree {
        let identity = |shape: &Shape, tree: &ChoiceTree| {
            if !self.is_by_text {
                return tree.clone();
            }
            let text = render::value(shape, tree).to_string();
            ChoiceTree::List(text.bytes().map(|byte| ChoiceTree::Int(byte.into())).collect())
        };
        match (&self.list.distinct[index][..], &self.list.item) {
            (parts @ [_, ..], Shape::Tuple(tuple)) => ChoiceTree::List(
                parts.iter().map(|&at| identity(&tuple.fields[at].shape, item.item(at))).collect(),
            ),
            (_, shape) => identity(shape, item),
        }
    }

    /// The index of the first key in which `item` repeats an earlier one.
    pub fn clash(&self, item: &ChoiceTree) -> Option<usize> {
        (0..self.used.len()).find(|&index| self.used[index].contains(&self.key(index, item)))
    }

    /// Takes the keys of `item`, and tells whether they were all free.
    pub fn claim(&mut self, item: &ChoiceTree) -> bool {
        if self.used.len() > 1 && self.clash(item).is_some() {
            return false;
        }
        (0..self.used.len()).all(|index| {
            let key = self.key(index, item);
            self.used[index].insert(key)
        })
    }
}

/// Whether two trees stand for one value. Different parts can make the same formatted string.
pub fn are_equal(shape: &Shape, left: &ChoiceTree, right: &ChoiceTree) -> bool {
    left == right
        || (shape.holds(&Shape::is_formatted)
            && render::value(shape, left) == render::value(shape, right))
}

impl Order {
    pub fn compare(&self, shape: &Shape, left: &ChoiceTree, right: &ChoiceTree) -> Ordering {
        let by = |shape: &Shape, left: &ChoiceTree, right: &ChoiceTree| match shape {
            Shape::OneOf(_) if shape.is_number() => {
                measure(shape, left).cmp(&measure(shape, right))
            }
            _ => left.cmp(right),
        };
        let rising = match shape {
            Shape::Tuple(tuple) if !self.key.is_empty() => {
                let part = |&at: &usize| by(&tuple.fields[at].shape, left.item(at), right.item(at));
                self.key.iter().map(part).fold(Ordering::Equal, Ordering::then)
            }
            _ => by(shape, left, right),
        };
        if self.is_descending { rising.reverse() } else { rising }
    }
}
