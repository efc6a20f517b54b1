//! Makes any choice tree legal, changing as little as it can. A legal choice tree stays as it is.
//!
//! Checking a tree is the same walk, which stops with the reason at the first thing that it would
//! have to change.

mod conditions;
mod distinct;
mod edges;
mod grid;
mod list;
mod neighbours;
mod summaries;

use std::ops::Range;

use super::choices::{ChoiceTree, MOST_VALUES};
use super::definition::Space;
use super::domain::Domain;
use super::env::Env;
use super::error::{Fallible, SpaceError, error_at};
use super::expr::Bounds;
use super::shape::{AtomKind, Field, OneOf, Pick, Shape, Tuple};
use super::{recognize, render};
use crate::message::{Message, space};
use crate::text::value::Value;

/// Repairs go over the same values again and again, and give up after so many.
pub const MOST_WORK: usize = 12 * MOST_VALUES;

impl Space {
    /// The legal input that is nearest to `proposed`. What is missing from that becomes the simplest.
    pub fn fit(&self, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        Fitter::new(self.new_env()).tuple(&self.root, proposed)
    }
}

pub struct Fitter {
    pub env: Env,
    values_left: usize,
    /// How many values it has gone over, with those that it went over again.
    pub work: usize,
    /// It gives up beyond this. The limit is lower while a condition is being repaired.
    most_work: usize,
    /// How much work the repair of one tuple's conditions may take.
    pub work_of_repair: usize,
    is_checking: bool,
}

impl Fitter {
    pub fn new(env: Env) -> Self {
        Self {
            env,
            values_left: MOST_VALUES,
            work: 0,
            most_work: MOST_WORK,
            work_of_repair: MOST_WORK,
            is_checking: false,
        }
    }

    /// Runs `walk` so that it fails where it would change something.
    pub fn checking<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.is_checking, true);
        let result = walk(self);
        self.is_checking = before;
        result
    }

    /// Runs `walk` over values that have been counted already.
    pub fn again<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.values_left, MOST_VALUES);
        let result = walk(self);
        self.values_left = before;
        result
    }

    fn refit(&mut self, shape: &Shape, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        self.again(|fitter| fitter.shape(shape, proposed))
    }

    /// Ends a check at something that is wrong. Fitting goes on to mend it, and makes no message.
    fn refuse(&self, why: impl FnOnce() -> Message) -> Fallible<()> {
        if self.is_checking { error_at(&(0..0), why()) } else { Ok(()) }
    }

    fn refuse_if(&self, is_wrong: bool, why: impl FnOnce() -> Message) -> Fallible<()> {
        if is_wrong { self.refuse(why) } else { Ok(()) }
    }

    fn is_over_work_limit(&self) -> bool {
        self.work > self.most_work
    }

    /// Counts `len` more values against the limit for one input.
    fn count_values(&mut self, len: i64, span: &Range<usize>) -> Fallible<usize> {
        let left = self.values_left.checked_sub(len as usize);
        let Some(left) = left.filter(|_| !self.is_over_work_limit()) else {
            return error_at(span, space::too_many_values(MOST_VALUES));
        };
        self.values_left = left;
        self.work += len as usize;
        Ok(len as usize)
    }

    pub fn tuple(&mut self, tuple: &Tuple, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        let mut trees = vec![ChoiceTree::Int(0); tuple.fields.len()];
        self.settle(tuple, &mut trees, 0)?;
        for (step, &at) in tuple.order.iter().enumerate() {
            trees[at] = self.field(&tuple.fields[at], proposed.item(at))?;
            self.settle(tuple, &mut trees, step + 1)?;
        }
        Ok(ChoiceTree::List(trees))
    }

    pub fn field(&mut self, field: &Field, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        let tree = self.shape(&field.shape, proposed).map_err(|error| {
            if self.is_checking && !field.name.is_empty() {
                SpaceError { message: space::in_argument(&field.name, error.message), ..error }
            } else {
                error.on_line(field.line)
            }
        })?;
        self.env.bind(field, &tree);
        Ok(tree)
    }

    pub fn shape(&mut self, shape: &Shape, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        match shape {
            Shape::Atom(bounds, kind) => {
                self.atom(bounds, kind, proposed.int()).map(ChoiceTree::Int)
            }
            Shape::Tuple(tuple) => self.tuple(tuple, proposed),
            Shape::List(list) => self.list(list, &proposed.items()).map(|items| list.tree(items)),
            Shape::Graph(graph) => self.graph(graph, &proposed.items()).map(ChoiceTree::List),
            Shape::OneOf(one_of) => self.one_of(one_of, proposed),
            Shape::Pick(pick) => self.pick(pick, proposed),
        }
    }

    fn atom(&self, bounds: &Bounds, kind: &AtomKind, proposed: i64) -> Fallible<i64> {
        let domain = Domain::of(bounds, kind, &self.env.numbers)?;
        let value = domain.nearest(proposed);
        self.refuse_if(value != proposed, || {
            let (low, high) = bounds.eval(&self.env.numbers).unwrap_or(domain.ends());
            let shown = |int| render::atom(kind, int).to_string();
            match kind {
                AtomKind::Choice(_) => space::not_allowed(shown(proposed)),
                _ if !(low..=high).contains(&proposed) => {
                    space::out_of_range(shown(proposed), shown(low), shown(high))
                }
                AtomKind::Prime => space::not_prime(proposed),
                _ => space::off_step(proposed, low, domain.step),
            }
        })?;
        Ok(value)
    }

    fn one_of(&mut self, one_of: &OneOf, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        let index = one_of.index(proposed);
        let (shape, inner) = one_of.chosen(proposed);
        let fitted = self.shape(shape, inner);
        // A value belongs to the first option that allows it. Reading may have chosen a wrong one.
        let (tree, others) = match &fitted {
            Ok(tree) => (tree, &one_of.options[..index]),
            Err(_) if self.is_checking => (inner, &one_of.options[..]),
            Err(_) => (inner, &[][..]),
        };
        if one_of.may_overlap && !others.is_empty() {
            let value = render::value(shape, tree);
            // A case writes a whole number alike for an `int` and for a `float`.
            let respelled = recognize::other_number(&value).filter(|_| fitted.is_err());
            for value in std::iter::once(value).chain(respelled) {
                if let Some(tree) = self.other_option(others, index, &value) {
                    return Ok(tree);
                }
            }
        }
        // An option can be impossible here, as `int(1..n)` is where `n` is 0.
        if fitted.is_err() && !self.is_checking {
            for (other, option) in one_of.options.iter().enumerate().filter(|it| it.0 != index) {
                if let Ok(tree) = self.shape(option, inner) {
                    return self.first_option(one_of, OneOf::tree(other, tree));
                }
            }
        }
        fitted.map(|tree| OneOf::tree(index, tree))
    }

    /// The tree of `value` under the first of `options` that allows it, other than the `chosen` one.
    fn other_option(
        &mut self,
        options: &[Shape],
        chosen: usize,
        value: &Value,
    ) -> Option<ChoiceTree> {
        for (index, option) in options.iter().enumerate().filter(|(index, _)| *index != chosen) {
            if let Ok(tree) = recognize::tree(option, value)
                && render::value(option, &tree) == *value
                && let Ok(tree) = self.checking(|fitter| fitter.refit(option, &tree))
            {
                return Some(OneOf::tree(index, tree));
            }
        }
        None
    }

    /// Moves a legal tree to the first option that allows its value.
    fn first_option(&mut self, one_of: &OneOf, tree: ChoiceTree) -> Fallible<ChoiceTree> {
        self.checking(|fitter| fitter.again(|fitter| fitter.one_of(one_of, &tree)))
    }

    fn pick(&self, pick: &Pick, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        let pool = &self.env.pools[pick.slot];
        let Some(last) = pool.last() else { return error_at(&pick.span, space::nothing_to_pick()) };
        let nearest = pool.get(pool.partition_point(|member| member < proposed)).unwrap_or(last);
        if nearest != proposed && self.is_checking {
            // A formatted string may have been split in another way than the one in the list.
            let value = render::value(&pick.item, proposed);
            return match pool.iter().find(|member| render::value(&pick.item, member) == value) {
                Some(member) => Ok(member.clone()),
                None => error_at(&pick.span, space::not_in_list(recognize::shown(&value))),
            };
        }
        Ok(nearest.clone())
    }
}
