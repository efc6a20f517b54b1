//! Takes a chunk out of a list, a grid or a graph, and keeps the rest of the input in step.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use super::cells::GridSize;
use super::choices::ChoiceTree;
use super::expr::Bounds;
use super::graph::{Edge, GraphBuilder, upward};
use super::shape::{Graph, List, Shape};
use super::view::IndexedTree;

/// What a chunk is counted in.
#[derive(Clone, Copy)]
pub enum Axis {
    Items,
    Columns,
    Vertices,
}

impl IndexedTree<'_> {
    /// Zero where the `at`th list has no such axis, or is gone.
    pub fn extent(&self, at: usize, axis: Axis) -> usize {
        let Some((path, shape)) = self.lists.get(at) else { return 0 };
        let tree = self.tree.at(path);
        match (axis, shape) {
            (Axis::Items, _) => tree.len(),
            (Axis::Columns, Shape::List(list)) if list.width.is_some() => {
                GridSize::of(list, &tree.items()).columns
            }
            // Only vertices that edges can touch are counted, since there may be billions more.
            (Axis::Vertices, Shape::Graph(graph)) => {
                GraphBuilder::new(graph, &self.env(path).numbers)
                    .map_or(0, |graph| (graph.n as usize).min(2 * self.size + 1000))
            }
            _ => 0,
        }
    }

    /// The ways to do without `chunk` of the `at`th list.
    pub fn cuts(&self, at: usize, axis: Axis, chunk: Range<usize>) -> Vec<ChoiceTree> {
        let extent = self.extent(at, axis);
        let chunk = chunk.start..chunk.end.min(extent);
        let Some((path, shape)) = self.lists.get(at).filter(|_| !chunk.is_empty()) else {
            return Vec::new();
        };
        let cut = Cut { view: self, path, chunk, extent };
        match (axis, shape) {
            (Axis::Items, Shape::List(list)) => cut.items(list),
            (Axis::Items, Shape::Graph(graph)) => {
                let plain = cut.with(|edges| remove(edges, &cut.chunk));
                vec![cut.lower(plain.clone(), &graph.edges, cut.len()), plain]
            }
            (Axis::Columns, Shape::List(list)) if let Some(width) = &list.width => {
                cut.coupled(cut.with(|grid| remove_columns(grid, &cut.chunk)), &width.bounds)
            }
            (Axis::Vertices, Shape::Graph(graph)) => cut.vertices(graph),
            _ => Vec::new(),
        }
    }
}

struct Cut<'a> {
    view: &'a IndexedTree<'a>,
    path: &'a [usize],
    chunk: Range<usize>,
    extent: usize,
}

impl Cut<'_> {
    fn len(&self) -> i64 {
        self.chunk.len() as i64
    }

    /// The whole input, with a change to this list.
    fn with(&self, change: impl FnOnce(&mut ChoiceTree)) -> ChoiceTree {
        let mut tree = self.view.tree.clone();
        change(tree.at_mut(self.path));
        tree
    }

    /// Lowers the named integers that `bounds` are made of.
    fn lower(&self, mut tree: ChoiceTree, bounds: &Bounds, amount: i64) -> ChoiceTree {
        for (path, field) in self.view.fields_around(self.path) {
            if bounds.uses(field.slot) {
                tree.at_mut(&path).update(|value| value.saturating_sub(amount));
            }
        }
        tree
    }

    /// Proposes the cut with its counts and indices adjusted, with only its count adjusted, and
    /// alone.
    fn coupled(&self, plain: ChoiceTree, count: &Bounds) -> Vec<ChoiceTree> {
        let counted = self.lower(plain.clone(), count, self.len());
        let mut all = counted.clone();
        let around = self.view.fields_around(self.path);
        let counts =
            around.iter().filter(|(path, field)| path == self.path || count.uses(field.slot));
        let slots: Vec<usize> = counts.map(|(_, field)| field.slot).collect();
        for (path, field) in &around {
            let tree = all.at_mut(path);
            match &field.shape {
                _ if self.path.starts_with(path) => continue,
                Shape::Atom(..) if self.view.space.is_size[field.slot] => continue,
                Shape::List(_) if tree.len() == self.extent => remove(tree, &self.chunk),
                _ => {}
            }
            self.reindex(&field.shape, tree, &slots);
        }
        let mut ways = vec![all, counted, plain];
        ways.dedup();
        ways
    }

    /// Moves each number that one of `slots` bounds, as an index moves when the chunk goes.
    fn reindex(&self, shape: &Shape, tree: &mut ChoiceTree, slots: &[usize]) {
        match shape {
            Shape::Atom(bounds, _) if slots.iter().any(|&slot| bounds.high.uses(slot)) => {
                tree.update(|index| self.moved(index));
            }
            Shape::List(list) => {
                tree.items_mut().iter_mut().for_each(|item| self.reindex(&list.item, item, slots));
            }
            Shape::OneOf(one_of) => {
                let (shape, _) = one_of.chosen(tree);
                self.reindex(shape, tree.at_mut(&[1]), slots);
            }
            Shape::Tuple(tuple) => {
                for (field, tree) in tuple.fields.iter().zip(tree.items_mut()) {
                    self.reindex(&field.shape, tree, slots);
                }
            }
            _ => {}
        }
    }

    fn moved(&self, index: i64) -> i64 {
        index - index.saturating_sub(self.chunk.start as i64).clamp(0, self.len())
    }

    fn items(&self, list: &List) -> Vec<ChoiceTree> {
        let plain = self.with(|items| remove(items, &self.chunk));
        let gone = &self.view.tree.at(self.path).items()[self.chunk.clone()];
        let total = gone.iter().map(ChoiceTree::int).fold(0, i64::saturating_add);
        let counted = self.lower(plain.clone(), &list.len, self.len());
        let changed = |change: &dyn Fn(&mut ChoiceTree)| {
            let mut tree = counted.clone();
            change(tree.at_mut(self.path));
            tree
        };
        let mut ways = Vec::new();
        if list.is_distinct() && matches!(list.item, Shape::Atom(..)) {
            // Closing the gaps among the values keeps a permutation one, in the same order.
            let mut gone: Vec<i64> = gone.iter().map(ChoiceTree::int).collect();
            gone.sort_unstable();
            let closed =
                |value: i64| value.saturating_sub(gone.partition_point(|&gap| gap < value) as i64);
            ways.push(changed(&|tree| {
                tree.items_mut().iter_mut().for_each(|item| item.update(closed))
            }));
        }
        ways.extend(list.sum.iter().map(|sum| self.lower(counted.clone(), sum, total)));
        if let (Some(slot), Shape::Atom(bounds, _)) = (list.index, &list.item)
            && bounds.high.uses(slot)
        {
            // Such items are parents, which move up with the positions that they name.
            ways.push(changed(&|tree| {
                tree.items_mut()
                    .iter_mut()
                    .for_each(|item| item.update(|it| self.moved(it.saturating_sub(1)) + 1))
            }));
        }
        if list.width.is_some() && gone[0].len() == self.extent {
            ways.push(changed(&|grid| remove_columns(grid, &self.chunk)));
        }
        ways.extend(self.coupled(plain, &list.len));
        if total != 0 && self.chunk.len() == 1 {
            // The removed item is added to a neighbour, which keeps the sum.
            ways.push(changed(&|tree| {
                if let Some(item) = tree.items_mut().get_mut(self.chunk.start.saturating_sub(1)) {
                    item.update(|value| value.saturating_add(total));
                }
            }));
        }
        ways
    }

    /// The vertices go with their edges, or are contracted into their neighbours.
    fn vertices(&self, rules: &Graph) -> Vec<ChoiceTree> {
        let Ok(graph) = GraphBuilder::new(rules, &self.view.env(self.path).numbers) else {
            return Vec::new();
        };
        let trees = self.view.tree.at(self.path);
        let ends = |edge: &ChoiceTree| [0, 1].map(|end| edge.at(&[end]).int() - graph.first).into();
        let edges: Vec<Edge> = trees.iter().map(ends).collect();
        let is_gone = |vertex: i64| self.chunk.contains(&(vertex as usize));
        let way = |merged_into: HashMap<i64, i64>| {
            let survivor = |vertex| {
                if is_gone(vertex) { merged_into.get(&vertex).copied() } else { Some(vertex) }
            };
            let mut seen = HashSet::new();
            let kept = edges.iter().zip(trees.iter()).filter_map(|(&(old_from, old_to), tree)| {
                let (from, to) = (self.moved(survivor(old_from)?), self.moved(survivor(old_to)?));
                let key = if rules.directed { (from, to) } else { upward((from, to)) };
                let stays = (from != to || old_from == old_to) && (rules.multi || seen.insert(key));
                stays.then(|| graph.tree((from, to), tree.items().get(2).cloned()))
            });
            let kept: Vec<ChoiceTree> = kept.collect();
            let lost = (edges.len() - kept.len()) as i64;
            let mut tree = self.with(|edges| *edges = ChoiceTree::List(kept));
            for (path, field) in self.view.fields_around(self.path) {
                if rules.edges.uses(field.slot) && !rules.vertices.uses(field.slot) {
                    tree.at_mut(&path).update(|count| count.saturating_sub(lost));
                }
            }
            self.coupled(tree, &rules.vertices).swap_remove(0)
        };
        vec![way(nearest_staying(&edges, is_gone)), way(HashMap::new())]
    }
}

/// For each vertex that goes, the nearest one that stays, if any is connected to it.
fn nearest_staying(edges: &[Edge], is_gone: impl Fn(i64) -> bool) -> HashMap<i64, i64> {
    let (mut beside, mut queue) = (HashMap::<i64, Vec<i64>>::new(), VecDeque::new());
    for (from, to) in edges.iter().flat_map(|&(from, to)| [(from, to), (to, from)]) {
        match (is_gone(from), is_gone(to)) {
            (true, true) => beside.entry(from).or_default().push(to),
            (false, true) => queue.push_back((to, from)),
            _ => {}
        }
    }
    let mut merged_into = HashMap::new();
    while let Some((vertex, survivor)) = queue.pop_front() {
        merged_into.entry(vertex).or_insert(survivor);
        queue.extend(beside.remove(&vertex).into_iter().flatten().map(|next| (next, survivor)));
    }
    merged_into
}

fn remove(tree: &mut ChoiceTree, chunk: &Range<usize>) {
    if let Some(items) = tree.list_mut() {
        items.drain(chunk.clone());
    }
}

fn remove_columns(grid: &mut ChoiceTree, chunk: &Range<usize>) {
    grid.items_mut().iter_mut().for_each(|row| remove(row, chunk));
}
