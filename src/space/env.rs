//! What the names of `[input]` stand for, as far as an input has been made.

use super::choices::ChoiceTree;
use super::condition::Test;
use super::expr::UNKNOWN;
use super::render;
use super::shape::{AtomKind, Field, Fold, List, Pool, Shape, Step, Summary};
use crate::text::value::Value;

/// Each of the three has an entry for every slot.
#[derive(Clone)]
pub struct Env {
    /// The value of an integer, the length of a list, or a summary.
    pub numbers: Vec<i128>,
    /// The whole value of a field that a condition compares.
    pub values: Vec<Value>,
    /// What a `pick` may take, sorted and without repeats.
    pub pools: Vec<Vec<ChoiceTree>>,
}

impl Env {
    pub fn new(slots: usize) -> Self {
        Self {
            numbers: vec![UNKNOWN; slots],
            values: vec![Value::Null; slots],
            pools: vec![Vec::new(); slots],
        }
    }

    /// Makes the name of `field` stand for `tree`.
    pub fn bind(&mut self, field: &Field, tree: &ChoiceTree) {
        self.numbers[field.slot] = measure(&field.shape, tree).into();
        if field.is_compared {
            self.values[field.slot] = render::value(&field.shape, tree);
        }
        let Shape::List(list) = &field.shape else { return };
        for summary in &field.summaries {
            self.numbers[summary.slot] = summary.of_items(&list.item, &tree.items());
        }
        for pool in &field.pools {
            let mut members = members(list, pool, tree);
            members.sort_unstable();
            members.dedup();
            self.pools[pool.slot] = members;
        }
    }

    /// Says that the item at `position`, which counts from 0, is the next of `list`.
    pub fn enter(&mut self, list: &List, position: usize) {
        if let Some(slot) = list.index {
            self.numbers[slot] = position as i128 + 1;
        }
    }

    pub fn distance(&self, test: &Test) -> u128 {
        test.distance(&self.numbers, &self.values)
    }
}

/// What a name stands for in a bound: an integer's value, or the length of a list or a string.
pub fn measure(shape: &Shape, tree: &ChoiceTree) -> i64 {
    match shape {
        Shape::Atom(_, AtomKind::Choice(options)) => match options.get(tree.int() as usize) {
            Some(Value::Str(text)) => text.chars().count() as i64,
            option => option.and_then(Value::as_i64).unwrap_or(0),
        },
        Shape::Atom(..) => tree.int(),
        Shape::Pick(pick) => measure(&pick.item, tree),
        Shape::OneOf(one_of) => {
            let (shape, tree) = one_of.chosen(tree);
            measure(shape, tree)
        }
        _ if shape.is_formatted() => render::word(shape, tree).chars().count() as i64,
        _ => tree.len() as i64,
    }
}

/// The values of a list that belong to one of its pools, in their order.
pub fn members(list: &List, pool: &Pool, tree: &ChoiceTree) -> Vec<ChoiceTree> {
    let mut members = Vec::new();
    for item in tree.iter() {
        follow(&list.item, item, &pool.route, &mut |_, tree| members.push(tree.clone()));
    }
    members
}

/// Visits each value that `route` leads to.
fn follow(
    shape: &Shape,
    tree: &ChoiceTree,
    route: &[Step],
    visit: &mut impl FnMut(&Shape, &ChoiceTree),
) {
    match (route.first(), shape) {
        (Some(&Step::Part(at)), Shape::Tuple(tuple)) => {
            follow(&tuple.fields[at].shape, tree.item(at), &route[1..], visit);
        }
        (Some(Step::EachItem), Shape::List(list)) => {
            tree.iter().for_each(|item| follow(&list.item, item, &route[1..], visit));
        }
        _ => visit(shape, tree),
    }
}

impl Fold {
    /// With no values, the least is above every bound and the greatest is below.
    fn start(self) -> i128 {
        match self {
            Self::Sum => 0,
            Self::Min => i64::MAX.into(),
            Self::Max => i64::MIN.into(),
        }
    }

    pub fn apply(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Sum => left.saturating_add(right),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}

impl Summary {
    /// The number that each of its parts has in this item.
    pub fn parts_of(&self, shape: &Shape, item: &ChoiceTree) -> Vec<i128> {
        let part = |route: &Vec<Step>| {
            let mut result = self.fold.start();
            follow(shape, item, route, &mut |shape, tree| {
                result = self.fold.apply(result, measure(shape, tree).into());
            });
            result
        };
        self.parts.iter().map(part).collect()
    }

    /// An item whose share overflows counts as more than any bound allows.
    pub fn of_item(&self, shape: &Shape, item: &ChoiceTree) -> i128 {
        self.body.eval(&self.parts_of(shape, item)).unwrap_or(1 << 100)
    }

    pub fn of_items(&self, shape: &Shape, items: &[ChoiceTree]) -> i128 {
        let shares = items.iter().map(|item| self.of_item(shape, item));
        shares.fold(self.fold.start(), |left, right| self.fold.apply(left, right))
    }
}
