//! How the items of a list are compared, for `distinct`, `adjacent_differ` and `sorted`.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};

use hashbrown::hash_table::{Entry, HashTable};

use super::choices::ChoiceTree;
use super::env::measure;
use super::render;
use super::shape::{List, Order, Shape};

/// The keys that the items of a `distinct` list have taken so far.
///
/// It holds only the positions of those items, so each method is given the list's `items`. An item
/// must not move or change once it has claimed its keys.
pub struct UsedKeys<'a> {
    list: &'a List,
    /// There is a table for each key of the list.
    positions: Vec<HashTable<u32>>,
    hasher: RandomState,
    /// Different parts can make the same formatted string, so such items are compared as text.
    is_by_text: bool,
}

impl<'a> UsedKeys<'a> {
    /// It has room for `len` items.
    pub fn new(list: &'a List, len: usize) -> Self {
        let is_by_text = list.is_distinct() && list.item.holds(&Shape::is_formatted);
        let positions = list.distinct.iter().map(|_| HashTable::with_capacity(len)).collect();
        Self { list, positions, hasher: RandomState::new(), is_by_text }
    }

    /// The index of the first key in which the item at `position` repeats one that has claimed it.
    pub fn clash(&self, items: &[ChoiceTree], position: usize) -> Option<usize> {
        (0..self.positions.len()).find(|&index| {
            let key_at = |at: usize| key(self.list, index, self.is_by_text, &items[at]);
            let own = key_at(position);
            let is_same = |&other: &u32| key_at(other as usize) == own;
            self.positions[index].find(self.hasher.hash_one(&own), is_same).is_some()
        })
    }

    /// Takes the keys of the item at `position`, and tells whether they were all free.
    pub fn claim(&mut self, items: &[ChoiceTree], position: usize) -> bool {
        if self.positions.len() > 1 && self.clash(items, position).is_some() {
            return false;
        }
        self.positions.iter_mut().enumerate().all(|(index, table)| {
            let key_at = |at: usize| key(self.list, index, self.is_by_text, &items[at]);
            let own = key_at(position);
            let is_same = |&other: &u32| key_at(other as usize) == own;
            let hash = |&other: &u32| self.hasher.hash_one(key_at(other as usize));
            let entry = table.entry(self.hasher.hash_one(&own), is_same, hash);
            let Entry::Vacant(entry) = entry else { return false };
            entry.insert(position as u32);
            true
        })
    }
}

/// What `item` has in the key of `list` that has this index.
fn key<'a>(
    list: &List,
    index: usize,
    is_by_text: bool,
    item: &'a ChoiceTree,
) -> Cow<'a, ChoiceTree> {
    let identity = |shape: &Shape, tree: &'a ChoiceTree| {
        if !is_by_text {
            return Cow::Borrowed(tree);
        }
        let text = render::value(shape, tree).to_string();
        Cow::Owned(ChoiceTree::Packed(text.as_bytes().into()))
    };
    match (&list.distinct[index][..], &list.item) {
        (parts @ [_, ..], Shape::Tuple(tuple)) => {
            let part = |&at: &usize| identity(&tuple.fields[at].shape, item.item(at)).into_owned();
            Cow::Owned(ChoiceTree::List(parts.iter().map(part).collect()))
        }
        (_, shape) => identity(shape, item),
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
