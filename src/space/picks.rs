//! Keeps each `pick` on its item while an edit changes that item in its list.

use std::collections::HashMap;

use super::choices::ChoiceTree;
use super::definition::Space;
use super::env::members;
use super::error::Fallible;
use super::shape::{Shape, Tuple};

/// For the slot of each pool, what its members have become.
type Renames = HashMap<usize, HashMap<ChoiceTree, ChoiceTree>>;

impl Space {
    /// Fits what an edit has made of the legal tree `before`.
    pub(super) fn fit_edit(
        &self,
        before: &ChoiceTree,
        mut edited: ChoiceTree,
    ) -> Fallible<ChoiceTree> {
        if self.has_picks {
            follow_in_tuple(&self.root, before, &mut edited, &mut Renames::new());
        }
        self.fit(&edited)
    }

    /// The legal inputs that an edit can mean. Where it reorders a list, the picks from that list
    /// may stay on their places, or on their values.
    pub(super) fn fits_of_edit(&self, before: &ChoiceTree, edited: ChoiceTree) -> Vec<ChoiceTree> {
        let on_values = if self.has_picks { self.fit(&edited).ok() } else { None };
        self.fit_edit(before, edited).into_iter().chain(on_values).collect()
    }
}

fn follow_in_tuple(
    tuple: &Tuple,
    before: &ChoiceTree,
    edited: &mut ChoiceTree,
    renames: &mut Renames,
) {
    for &at in &tuple.order {
        let (field, before) = (&tuple.fields[at], before.item(at));
        let Some(edited) = edited.items_mut().get_mut(at) else { continue };
        follow(&field.shape, before, edited, renames);
        let Shape::List(list) = &field.shape else { continue };
        for pool in &field.pools {
            let [old, new] = [before, edited].map(|tree| members(list, pool, tree));
            let is_in_step = old.len() == new.len();
            let changed = old.into_iter().zip(new).filter(|(old, new)| is_in_step && old != new);
            renames.insert(pool.slot, changed.collect());
        }
    }
}

fn follow(shape: &Shape, before: &ChoiceTree, edited: &mut ChoiceTree, renames: &mut Renames) {
    match shape {
        Shape::Pick(pick) => {
            if let Some(new) = renames.get(&pick.slot).and_then(|renames| renames.get(edited)) {
                *edited = new.clone();
            }
        }
        Shape::Tuple(tuple) => follow_in_tuple(tuple, before, edited, renames),
        Shape::List(list) => {
            let is_in_step = before.len() == edited.len();
            for (at, item) in edited.items_mut().iter_mut().enumerate() {
                let before = if is_in_step { before.item(at) } else { &item.clone() };
                follow(&list.item, before, item, renames);
            }
        }
        Shape::OneOf(one_of) => {
            let option = &one_of.options[one_of.index(edited)];
            if let [_, inner] = edited.items_mut() {
                follow(option, before.item(1), inner, renames);
            }
        }
        Shape::Atom(..) | Shape::Graph(_) => {}
    }
}
