//! Builds a choice tree from a row of picks, such that every legal tree has exactly one row.

use super::brackets::OpenBrackets;
use super::cells::GridSize;
use super::choices::{ChoiceTree, MOST_VALUES};
use super::counts::Counts;
use super::domain::{Domain, is_prime};
use super::env::Env;
use super::graph::{GraphBuilder, has_cycle};
use super::keys::{UsedKeys, are_equal};
use super::shape::{AtomKind, Graph, List, OneOf, Shape, Tuple, Width};
use super::sums::Sums;

/// The `rank`th simplest integer within the bounds: 0, 1, -1, 2 and so on, as far as they allow.
fn nth_simplest((low, high): (i64, i64), rank: u64) -> i64 {
    let (start, rank) = (i128::from(0.clamp(low, high)), i128::from(rank));
    let (below, above) = (start - i128::from(low), i128::from(high) - start);
    let both = below.min(above);
    let offset = match rank {
        rank if rank > 2 * both => (rank - both) * (above - below).signum(),
        rank if rank % 2 == 1 => (rank + 1) / 2,
        rank => -rank / 2,
    };
    (start + offset) as i64
}

/// Its methods give `None` where the picks lead to no legal input.
pub struct TreeBuilder<'a> {
    /// Chooses a rank from 0 up to the one that it is given.
    pick: &'a mut dyn FnMut(u64) -> u64,
    env: &'a mut Env,
    values: usize,
    /// How many atoms it has made, whether or not they took a pick.
    pub made: usize,
    tests_conditions: bool,
    /// Whether it has met a rule that it does not follow, so that the tree may be illegal.
    pub needs_check: bool,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(pick: &'a mut dyn FnMut(u64) -> u64, env: &'a mut Env) -> Self {
        Self { pick, env, values: 0, made: 0, tests_conditions: true, needs_check: false }
    }

    pub fn without_conditions(&mut self) -> &mut Self {
        self.tests_conditions = false;
        self
    }

    fn int(&mut self, (low, high): (i64, i64)) -> i64 {
        self.made += 1;
        if low == high { low } else { nth_simplest((low, high), (self.pick)(high.abs_diff(low))) }
    }

    fn member(&mut self, domain: Domain) -> Option<i64> {
        if domain.step == 1 {
            return Some(self.int(domain.ends())).filter(|&it| !domain.only_primes || is_prime(it));
        }
        let (start, step) = (i128::from(domain.nearest(0)), i128::from(domain.step));
        let steps_to = |end: i64| ((i128::from(end) - start) / step) as i64;
        let steps = self.int((steps_to(domain.low), steps_to(domain.high)));
        Some((start + step * i128::from(steps)) as i64)
    }

    fn index(&mut self, count: usize) -> Option<usize> {
        (count > 0).then(|| self.int((0, count as i64 - 1)) as usize)
    }

    fn len(&mut self, bounds: (i64, i64)) -> Option<usize> {
        let len = self.int(bounds) as usize;
        self.values = self.values.saturating_add(len);
        (self.values <= MOST_VALUES).then_some(len)
    }

    pub fn tuple(&mut self, tuple: &Tuple) -> Option<ChoiceTree> {
        let mut trees = vec![ChoiceTree::Int(0); tuple.fields.len()];
        self.test(tuple, 0)?;
        for (step, &at) in tuple.order.iter().enumerate() {
            trees[at] = self.shape(&tuple.fields[at].shape)?;
            self.env.bind(&tuple.fields[at], &trees[at]);
            self.test(tuple, step + 1)?;
        }
        Some(ChoiceTree::List(trees))
    }

    fn test(&self, tuple: &Tuple, done: usize) -> Option<()> {
        let hold = || tuple.due_at(done).all(|condition| self.env.distance(&condition.test) == 0);
        (!self.tests_conditions || hold()).then_some(())
    }

    /// `item`, with these of its parts built anew.
    pub fn parts(
        &mut self,
        tuple: &Tuple,
        parts: &[usize],
        item: &ChoiceTree,
    ) -> Option<ChoiceTree> {
        let mut trees = item.items().to_vec();
        for &at in &tuple.order {
            if parts.contains(&at) {
                trees[at] = self.shape(&tuple.fields[at].shape)?;
            }
            self.env.bind(&tuple.fields[at], &trees[at]);
        }
        Some(ChoiceTree::List(trees))
    }

    pub fn shape(&mut self, shape: &Shape) -> Option<ChoiceTree> {
        match shape {
            Shape::Atom(bounds, kind) => {
                self.member(Domain::of(bounds, kind, &self.env.numbers).ok()?).map(ChoiceTree::Int)
            }
            Shape::Tuple(tuple) => self.tuple(tuple),
            Shape::List(list) => self.list(list),
            Shape::Graph(graph) => self.graph(graph),
            Shape::OneOf(one_of) => {
                self.needs_check |= one_of.may_overlap;
                let index = self.index(one_of.options.len())?;
                Some(OneOf::tree(index, self.shape(&one_of.options[index])?))
            }
            Shape::Pick(pick) => {
                let index = self.index(self.env.pools[pick.slot].len())?;
                Some(self.env.pools[pick.slot][index].clone())
            }
        }
    }

    fn list(&mut self, list: &List) -> Option<ChoiceTree> {
        let len = self.len(list.len.lengths(&self.env.numbers).ok()?)?;
        self.needs_check |= list.is_binary_tree()
            || list.is_symmetric
            || list.ends != [None; 2]
            || list.terminator.is_some()
            || list.leading_zero.is_some();
        if list.is_balanced {
            return self.brackets(list, len);
        }
        if let Some(Width { bounds: widths, slot }) = list.width.as_ref().filter(|_| len > 0) {
            let (low, high) = widths.lengths(&self.env.numbers).ok()?;
            let width = if list.is_symmetric { len as i64 } else { self.int((low, high)) };
            self.env.numbers[*slot] = width.into();
        }
        let sums = Sums::of(list, &self.env.numbers).ok()?;
        let mut counts = Counts::of(list, &self.env.numbers).ok()?;
        let (mut items, mut used, mut total) = (Vec::new(), UsedKeys::new(list, len), 0);
        for position in 0..len {
            self.env.enter(list, position);
            let item = match &list.item {
                Shape::Atom(
                    bounds,
                    AtomKind::Int | AtomKind::Float { .. } | AtomKind::Choice(_),
                ) => {
                    let ends =
                        match list.fixed_atom(GridSize { rows: 1, columns: len }, 0, position) {
                            Some(atom) => (atom, atom),
                            None => bounds.eval(&self.env.numbers).ok()?,
                        };
                    let left = (len - 1 - position) as i64;
                    let ends = narrowed(list, ends, items.last(), left, sums.as_ref(), total)?;
                    ChoiceTree::Int(self.int(ends))
                }
                _ if list.has_fixed_cells() => self.grid_row(list, len, &items)?,
                shape => self.shape(shape)?,
            };
            total += i128::from(item.int());
            if !list.counts.is_empty() {
                counts.add(&item);
            }
            let in_order = list.order.as_ref().zip(items.last());
            let in_order =
                in_order.is_none_or(|(it, last)| it.compare(&list.item, last, &item).is_le());
            let is_repeat = list.adjacent_differ
                && items.last().is_some_and(|last| are_equal(&list.item, last, &item));
            items.push(item);
            if !in_order || is_repeat || counts.is_exceeded() || !used.claim(&items, position) {
                return None;
            }
        }
        let is_met = sums.is_none_or(|sums| sums.allows(total)) && counts.first_unmet().is_none();
        is_met.then_some(ChoiceTree::List(items))
    }

    fn grid_row(&mut self, grid: &List, rows: usize, above: &[ChoiceTree]) -> Option<ChoiceTree> {
        let width = self.env.numbers[grid.width.as_ref()?.slot] as i64;
        let size = GridSize { rows, columns: self.len((width, width))? };
        let cell =
            |column| grid.fixed_cell(size, above, column).or_else(|| self.shape(grid.cell()));
        (0..size.columns).map(cell).collect::<Option<_>>().map(ChoiceTree::List)
    }

    fn brackets(&mut self, list: &List, len: usize) -> Option<ChoiceTree> {
        let Shape::Atom(_, AtomKind::Choice(alphabet)) = &list.item else { return None };
        if len % 2 == 1 {
            return None;
        }
        let (mut open, mut letters) = (OpenBrackets::default(), Vec::new());
        for left in (1..=len).rev() {
            let openers = (0..alphabet.len() as i64).step_by(2).filter(|_| open.may_open(left));
            let options: Vec<i64> = openers.chain(open.closer()).collect();
            let letter = options[self.index(options.len())?];
            open.add(letter);
            letters.push(ChoiceTree::Int(letter));
        }
        Some(ChoiceTree::List(letters))
    }

    fn graph(&mut self, rules: &Graph) -> Option<ChoiceTree> {
        self.needs_check |= rules.rooted;
        let mut graph = GraphBuilder::new(rules, &self.env.numbers).ok()?;
        let len = self.len(graph.lengths(&self.env.numbers).ok()?)?;
        let (mut edges, mut trees) = (Vec::new(), Vec::new());
        for left in (0..len).rev() {
            let from = self.int((0, graph.n - 1));
            let edge = (from, self.int((if rules.ascending { from } else { 0 }, graph.n - 1)));
            graph.add(edge, left).ok()?;
            let weight =
                if let Some(weight) = &rules.weight { Some(self.shape(weight)?) } else { None };
            edges.push(edge);
            trees.push(graph.tree(edge, weight));
        }
        (!rules.acyclic || !has_cycle(&edges)).then_some(ChoiceTree::List(trees))
    }
}

/// The bounds of an item within what the list's order and sum leave, so that few picks lead to no
/// input. The items before it add up to `total`, and `left` more come after it.
fn narrowed(
    list: &List,
    (low, high): (i64, i64),
    last: Option<&ChoiceTree>,
    left: i64,
    sums: Option<&Sums>,
    total: i128,
) -> Option<(i64, i64)> {
    let (mut low, mut high) = (i128::from(low), i128::from(high));
    if let Some(order) = &list.order {
        let gap = i128::from(list.is_distinct());
        // With an index, the later items have other bounds.
        let room = if list.index.is_some() { 0 } else { gap * i128::from(left) };
        let last = last.map(|last| i128::from(last.int()));
        (low, high) = match order.is_descending {
            true => (low + room, last.map_or(high, |last| high.min(last - gap))),
            false => (last.map_or(low, |last| low.max(last + gap)), high - room),
        };
    }
    if let Some(sums) = sums {
        let (least, most) = sums.possible(left);
        low = low.max(i128::from(sums.least_sum) - total - most);
        high = high.min(i128::from(sums.most_sum) - total - least);
    }
    (low <= high).then_some((low as i64, high as i64))
}
