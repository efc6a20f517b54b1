//! The edits that keep an input's size: lower numbers, and a simpler order.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::space::choices::{ChoiceTree, compare};
use crate::space::shape::Shape;
use crate::space::view::IndexedTree;

/// A number is lowered in so many steps: a few guesses, then each power of two from the highest.
/// That is a bisection in which no step waits for the outcome of the one before.
pub const STEPS: usize = 65;

/// What `step` takes off `value`, with its sign, unless that would pass zero.
fn stride(value: i64, step: usize) -> Option<i64> {
    let power = 1_i128 << (STEPS - 1 - step);
    (power <= i128::from(value).abs()).then(|| (power * i128::from(value.signum())) as i64)
}

/// Gives all pairs of a few things, and only the neighbours among many, so that the work stays
/// linear.
pub fn pairs(count: usize) -> Vec<(usize, usize)> {
    let reach = (1000 / count.max(1)).max(1);
    let from = |first| (first + 1..count).take(reach).map(move |second| (first, second));
    (0..count).flat_map(from).collect()
}

impl IndexedTree<'_> {
    fn number(&self, at: usize) -> i64 {
        self.numbers.get(at).map_or(0, |number| number.value)
    }

    pub fn zeroed(&self, chunk: Range<usize>) -> Vec<ChoiceTree> {
        let goes = |at| chunk.contains(&at) && self.number(at) != 0 && !self.numbers[at].is_size;
        let zeroed = || self.map_numbers(|at, value| if goes(at) { 0 } else { value });
        chunk.clone().any(goes).then(zeroed).into_iter().collect()
    }

    /// The places of each value that is there more than once.
    pub fn equal_numbers(&self) -> Vec<Vec<usize>> {
        let mut places = BTreeMap::<u64, Vec<usize>>::new();
        for (at, number) in self.numbers.iter().enumerate().filter(|(_, number)| !number.is_size) {
            places.entry(number.value.unsigned_abs()).or_default().push(at);
        }
        places.into_values().filter(|places| places.len() > 1).collect()
    }

    /// The numbers at `places`, which are of one magnitude, come nearer to zero together.
    pub fn lowered(&self, places: &[usize], step: usize) -> Vec<ChoiceTree> {
        let value = self.number(places[0]);
        let targets = match stride(value, step) {
            None if step == 0 && value != 0 => vec![0, 1, -1, 2, value.saturating_abs()],
            stride => stride.map(|stride| value - stride).into_iter().collect(),
        };
        let set = |target: i64| {
            self.map_numbers(|at, old| match places.binary_search(&at) {
                Ok(_) if (old < 0) == (value < 0) => target,
                Ok(_) => target.saturating_neg(),
                Err(_) => old,
            })
        };
        targets.into_iter().map(set).collect()
    }

    /// The first number gets simpler, and the second makes up for it.
    pub fn paired(&self, (first, second): (usize, usize), step: usize) -> Vec<ChoiceTree> {
        let (a, b) = (self.number(first), self.number(second));
        let targets = match stride(a, step) {
            // Keeping their sum, their difference, and their product or more.
            Some(stride) => {
                [b.saturating_add(stride), b.saturating_sub(stride), b.saturating_mul(i64::MAX)]
                    .map(|b| (a - stride, b))
                    .to_vec()
            }
            None if step == 0 && a != 0 => {
                vec![(b, a), (0, b.saturating_add(a)), (a.saturating_neg(), b.saturating_neg())]
            }
            None => Vec::new(),
        };
        let set = |(a, b)| {
            self.map_numbers(|at, old| match at {
                _ if at == first => a,
                _ if at == second => b,
                _ => old,
            })
        };
        targets.into_iter().map(set).collect()
    }

    /// The `at`th list sorted and reversed, or with the item at `index` one place earlier.
    pub fn reordered(&self, at: usize, index: usize) -> Vec<ChoiceTree> {
        let Some((path, _)) = self.lists.get(at) else { return Vec::new() };
        let with = |change: &dyn Fn(&mut [ChoiceTree])| {
            let mut tree = self.tree.clone();
            change(tree.at_mut(path).items_mut());
            tree
        };
        match &*self.tree.at(path).items() {
            _ if index == 0 => {
                vec![with(&|items| items.sort_by(compare)), with(&<[ChoiceTree]>::reverse)]
            }
            items if index < items.len() && compare(&items[index], &items[index - 1]).is_lt() => {
                vec![with(&|items| items.swap(index - 1, index))]
            }
            _ => Vec::new(),
        }
    }

    /// The `at`th graph, with two vertices in each other's place.
    pub fn relabelled(&self, at: usize, (one, other): (usize, usize)) -> Vec<ChoiceTree> {
        let Some((path, Shape::Graph(graph))) = self.lists.get(at) else { return Vec::new() };
        let Ok((first, _)) = graph.vertices.eval(&self.env(path).numbers) else {
            return Vec::new();
        };
        let (one, other) = (first + one as i64, first + other as i64);
        let mut tree = self.tree.clone();
        for edge in tree.at_mut(path).items_mut() {
            for end in &mut edge.items_mut()[..2] {
                end.update(|vertex| match vertex {
                    _ if vertex == one => other,
                    _ if vertex == other => one,
                    _ => vertex,
                });
            }
        }
        let mut tidy = tree.clone();
        let edges = tidy.at_mut(path).items_mut();
        if !graph.directed {
            edges.iter_mut().for_each(|edge| edge.items_mut()[..2].sort());
        }
        edges.sort_by(compare);
        vec![tidy, tree]
    }
}
