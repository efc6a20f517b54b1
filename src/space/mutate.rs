//! Makes a small edit to a legal input, so that a search can look around one that is of interest.

use fastrand::Rng;

use super::choices::ChoiceTree;
use super::cuts::Axis;
use super::definition::Space;
use super::shape::Shape;
use super::view::IndexedTree;

/// Fitting undoes some edits, so several are tried.
const MOST_TRIES: usize = 24;

impl Space {
    /// Returns another legal input that is much like `tree`, or `None` where no edit led to one.
    pub fn mutate(&self, tree: &ChoiceTree, rng: &mut Rng) -> Option<ChoiceTree> {
        let view = IndexedTree::new(self, tree.clone());
        (0..MOST_TRIES).find_map(|_| {
            let proposed = match rng.u8(..10) {
                0..4 => view.with_one_changed(rng),
                4..7 => view.with_two_changed(rng),
                7 => view.with_items_rearranged(rng),
                8 => view.with_item_inserted(rng),
                _ => view.with_item_deleted(rng),
            };
            let fitted = self.fit_edit(tree, proposed?).ok()?;
            (fitted != *tree && fitted.size() <= 2 * view.size + 64).then_some(fitted)
        })
    }
}

impl IndexedTree<'_> {
    fn with_one_changed(&self, rng: &mut Rng) -> Option<ChoiceTree> {
        let place = rng.choice(0..self.numbers.len())?;
        let number = self.numbers[place];
        let old = number.value;
        // A length only moves by one, since anything more is no small edit.
        let new = match rng.u8(..if number.is_size { 4 } else { 10 }) {
            0 | 1 => old.saturating_add(1),
            2 | 3 => old.saturating_sub(1),
            4 => old.saturating_add(rng.i64(-10..=10)),
            5 => [0, old / 2, old.saturating_mul(2), old.saturating_neg()][rng.usize(..4)],
            6 => [i64::MIN, i64::MAX][rng.usize(..2)],
            _ => {
                let reach = old.saturating_abs().max(4);
                old.saturating_add(rng.i64(-reach..=reach))
            }
        };
        Some(self.map_numbers(|at, value| if at == place { new } else { value }))
    }

    /// Two numbers become equal or nearly so, change places, or pass a unit from one to the other.
    fn with_two_changed(&self, rng: &mut Rng) -> Option<ChoiceTree> {
        let count = self.numbers.len();
        let first = rng.choice(0..count)?;
        let second =
            if rng.bool() { (first + rng.usize(1..4)) % count } else { rng.usize(..count) };
        let (first, second) = if rng.bool() { (first, second) } else { (second, first) };
        if self.numbers[first].is_size {
            return None;
        }
        let (a, b) = (self.numbers[first].value, self.numbers[second].value);
        let (a, b) = match rng.u8(..6) {
            _ if self.numbers[second].is_size => (b, b),
            0 | 1 => (b, b),
            2 => (b.saturating_add(if rng.bool() { 1 } else { -1 }), b),
            3 => (b, a),
            _ => (a.saturating_add(1), b.saturating_sub(1)),
        };
        Some(self.map_numbers(|at, old| match at {
            _ if at == first => a,
            _ if at == second => b,
            _ => old,
        }))
    }

    /// One item is copied over another, or the two change places, or all between them are reversed.
    fn with_items_rearranged(&self, rng: &mut Rng) -> Option<ChoiceTree> {
        let (path, _) = rng.choice(&self.lists)?;
        let mut tree = self.tree.clone();
        let items = tree.at_mut(path).items_mut();
        let (from, to) = (rng.choice(0..items.len())?, rng.usize(..items.len()));
        match rng.u8(..5) {
            0 | 1 => items[to] = items[from].clone(),
            2 | 3 => items.swap(from, to),
            _ => items[from.min(to)..=from.max(to)].reverse(),
        }
        Some(tree)
    }

    /// The list's count rises with it, and so do the other lists that have this count.
    fn with_item_inserted(&self, rng: &mut Rng) -> Option<ChoiceTree> {
        let (path, shape) = rng.choice(&self.lists)?;
        let count = shape.count()?;
        let len = self.tree.at(path).len();
        let (from, to) = (rng.usize(..len.max(1)), rng.usize(..=len));
        let insert = |list: &mut ChoiceTree| {
            if let Some(items) = list.list_mut() {
                items.insert(to, items.get(from).cloned().unwrap_or(ChoiceTree::Int(0)));
            }
        };
        let mut tree = self.tree.clone();
        insert(tree.at_mut(path));
        for (other, field) in self.fields_around(path) {
            if path.starts_with(&other) {
                continue;
            }
            let tree = tree.at_mut(&other);
            if count.uses(field.slot) {
                tree.update(|count| count.saturating_add(1));
            }
            if let Shape::List(list) = &field.shape
                && tree.len() == len
                && !list.len.low.slots().is_empty()
            {
                insert(tree);
            }
        }
        Some(tree)
    }

    fn with_item_deleted(&self, rng: &mut Rng) -> Option<ChoiceTree> {
        let at = rng.choice(0..self.lists.len())?;
        let axes = [Axis::Items, Axis::Columns, Axis::Vertices];
        let axes: Vec<Axis> = axes.into_iter().filter(|&axis| self.extent(at, axis) > 0).collect();
        let axis = rng.choice(axes)?;
        let start = rng.usize(..self.extent(at, axis));
        rng.choice(self.cuts(at, axis, start..start + 1))
    }
}
