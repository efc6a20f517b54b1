//! Makes the input of a design at a given size.

use fastrand::Rng;

use super::pattern::{Pattern, Place};
use super::{Design, Part, Walls};
use crate::space::capacity::capacity;
use crate::space::choices::{ChoiceTree, MOST_VALUES};
use crate::space::condition::{Relation, Test};
use crate::space::definition::Space;
use crate::space::domain::Domain;
use crate::space::fit::Fitter;
use crate::space::graph::GraphBuilder;
use crate::space::shape::{Field, Graph, List, OneOf, Shape, Tuple};

/// Fitting may add a few values, so a design leaves some room below the limit.
const ROOM: i64 = MOST_VALUES as i64 / 10 * 9;

/// The most that the length with priority may be, and the most that any other may.
#[derive(Clone, Copy, PartialEq)]
struct Caps {
    priority: i64,
    others: i64,
}

const UNCAPPED: Caps = Caps { priority: i64::MAX, others: i64::MAX };

impl Space {
    /// Builds the input in which no length exceeds `size`, nor a lone number that grows with it.
    /// Returns `None` where the constraints leave no such input.
    pub fn designed(&self, design: &Design, size: i64) -> Option<ChoiceTree> {
        let mut builder = Builder::new(self, self.caps(design, size), size, false);
        let proposed = builder.tuple(&self.root, &design.parts, None)?;
        self.fit(&proposed).ok()
    }

    /// The size beyond which the design's input grows no more.
    pub fn largest_size(&self, design: &Design) -> i64 {
        let sketch = self.sketch(design, self.caps(design, i64::MAX));
        if sketch.longest > 0 { sketch.longest } else { sketch.largest_lone }.max(1)
    }

    /// Whether some length stays below its bound, since one input holds only so many values.
    pub fn is_capped(&self, design: &Design) -> bool {
        self.sketch(design, UNCAPPED).values > ROOM
    }

    /// Whether every length can be at its bound in one input.
    pub(super) fn has_room_for_all(&self, design: &Design) -> bool {
        self.sketch(design, UNCAPPED).fits()
    }

    pub(super) fn longest_with_priority(&self, design: &Design) -> i64 {
        self.sketch(design, UNCAPPED).priority_length
    }

    /// Whether all that still grows at `size` goes on growing until near the largest size. If not,
    /// the times up to `size` promise more than the largest input will take.
    pub fn grows_alike_beyond(&self, design: &Design, size: i64) -> bool {
        let ends = self.sketch(design, self.caps(design, i64::MAX)).ends;
        let early = size.saturating_add(1)..self.largest_size(design) / 2;
        !ends.iter().any(|end| early.contains(end))
    }

    /// Lowers the other lengths until the largest input has room, and then that with priority. Smaller
    /// inputs keep those caps, so that their times tell of the largest.
    fn caps(&self, design: &Design, size: i64) -> Caps {
        let fits = |caps| self.sketch(design, caps).fits();
        let others = last_that_fits(i64::MAX, |others| fits(Caps { others, ..UNCAPPED })).min(size);
        Caps { priority: last_that_fits(size, |priority| fits(Caps { priority, others })), others }
    }

    /// Walks through one item of each list, to learn how large the whole would be.
    fn sketch(&self, design: &Design, caps: Caps) -> Sketch {
        let mut builder = Builder::new(self, caps, caps.priority, true);
        if builder.tuple(&self.root, &design.parts, None).is_none() {
            builder.sketch.is_impossible = true;
        }
        builder.sketch
    }
}

/// The largest number from 1 to `most` that passes `test`, or else 1.
fn last_that_fits(most: i64, test: impl Fn(i64) -> bool) -> i64 {
    if test(most) {
        return most;
    }
    let (mut low, mut high) = (1, most);
    while low + 1 < high {
        let middle = low.midpoint(high);
        if test(middle) { low = middle } else { high = middle }
    }
    low
}

#[derive(Default)]
struct Sketch {
    values: i64,
    longest: i64,
    priority_length: i64,
    largest_lone: i64,
    /// The sizes at which a length or a lone number stops growing.
    ends: Vec<i64>,
    /// Whether a bound has no value, or a sum over a list is too large for its condition.
    is_impossible: bool,
}

impl Sketch {
    fn fits(&self) -> bool {
        self.values <= ROOM && !self.is_impossible
    }
}

struct Builder<'a> {
    space: &'a Space,
    fitter: Fitter,
    rng: Rng,
    caps: Caps,
    size: i64,
    /// Whether it makes only the first item of each list.
    is_sketching: bool,
    sketch: Sketch,
    /// How many items the one in hand stands for, and how long the latest list is.
    copies: i64,
    latest_len: i64,
}

impl<'a> Builder<'a> {
    fn new(space: &'a Space, caps: Caps, size: i64, is_sketching: bool) -> Self {
        let (fitter, rng, sketch) =
            (Fitter::new(space.new_env()), Rng::with_seed(0), Sketch::default());
        Self { space, fitter, rng, caps, size, is_sketching, sketch, copies: 1, latest_len: 0 }
    }

    /// `place` is that of the item around it, if there is one.
    fn tuple(&mut self, tuple: &Tuple, parts: &[Part], place: Option<Place>) -> Option<ChoiceTree> {
        let mut trees = vec![ChoiceTree::Int(0); tuple.fields.len()];
        let mut place = place;
        for (step, &at) in tuple.order.iter().enumerate() {
            let field = &tuple.fields[at];
            trees[at] = self.field(field, &parts[at], place)?;
            self.fitter.env.bind(field, &trees[at]);
            // Rows differ once their first values do.
            place = place.map(|it| Place { unique: None, ..it });
            if self.is_sketching && field.shape.count().is_some() {
                self.note_sketched_list(tuple, field);
            } else if !self.is_sketching || tuple.fields.iter().all(|it| it.summaries.is_empty()) {
                // What cannot be repaired here is left to the fitting of the whole.
                _ = self.fitter.again(|fitter| fitter.settle(tuple, &mut trees, step + 1));
            }
        }
        Some(ChoiceTree::List(trees))
    }

    /// Gives the names of a list of one item the values that they would have for the whole.
    fn note_sketched_list(&mut self, tuple: &Tuple, field: &Field) {
        let numbers = &mut self.fitter.env.numbers;
        numbers[field.slot] = self.latest_len.into();
        for summary in &field.summaries {
            for condition in &tuple.conditions {
                if let Test::Numbers(Relation::AtMost, sum, most) = &condition.test
                    && summary.is_sum_named_by(sum)
                {
                    let whole = numbers[summary.slot].saturating_mul(self.latest_len.into());
                    self.sketch.is_impossible |=
                        most.eval(numbers).is_some_and(|most| whole > most);
                }
            }
        }
    }

    fn field(&mut self, field: &Field, part: &Part, place: Option<Place>) -> Option<ChoiceTree> {
        match &field.shape {
            Shape::Atom(bounds, kind) if self.space.is_size[field.slot] => {
                let domain = Domain::of(bounds, kind, &self.fitter.env.numbers).ok()?;
                Some(ChoiceTree::Int(domain.nearest(self.length(part, domain.ends()))))
            }
            shape => self.shape(shape, part, place),
        }
    }

    fn length(&mut self, part: &Part, bounds: (i64, i64)) -> i64 {
        let Some(extent) = part.extent else { return bounds.0 };
        let cap = if part.has_priority { self.caps.priority } else { self.caps.others };
        let length = extent.length(bounds, cap);
        self.sketch.longest = self.sketch.longest.max(bounds.1.min(cap));
        self.sketch.ends.extend(self.is_sketching.then_some(bounds.1.min(cap)));
        if part.has_priority {
            self.sketch.priority_length = length;
        }
        length
    }

    fn shape(&mut self, shape: &Shape, part: &Part, place: Option<Place>) -> Option<ChoiceTree> {
        match shape {
            Shape::Atom(bounds, kind) => {
                let domain = Domain::of(bounds, kind, &self.fitter.env.numbers).ok()?;
                Some(ChoiceTree::Int(domain.nearest(self.value(part, domain.ends(), place))))
            }
            Shape::Tuple(tuple) => self.tuple(tuple, &part.within, place),
            Shape::List(list) => {
                let items = self.list(list, part, place)?;
                // A condition on the list around it may add up the lengths, so a sketch keeps those.
                if self.is_sketching && place.is_some() && matches!(list.item, Shape::Atom(..)) {
                    return Some(ChoiceTree::zeros(self.latest_len.min(ROOM + 1) as usize));
                }
                Some(list.tree(items))
            }
            Shape::Graph(graph) => self.graph(graph, part).map(ChoiceTree::List),
            Shape::OneOf(one_of) => {
                let (count, shared) =
                    (one_of.options.len(), place.map(|it| Place { unique: None, ..it }));
                let first = self.value(part, (0, count as i64 - 1), shared) as usize;
                (first..count).chain(0..first).find_map(|at| {
                    Some(OneOf::tree(at, self.shape(&one_of.options[at], &part.within[at], place)?))
                })
            }
            Shape::Pick(pick) => {
                let last = self.fitter.env.pools[pick.slot].len().checked_sub(1)?;
                let at = self.value(part, (0, last as i64), place);
                Some(self.fitter.env.pools[pick.slot][at as usize].clone())
            }
        }
    }

    fn value(&mut self, part: &Part, bounds: (i64, i64), place: Option<Place>) -> i64 {
        let pattern = part.pattern.unwrap_or(Pattern::Random);
        if let Some(place) = place {
            return pattern.value(bounds, place, &mut self.rng);
        }
        self.sketch.largest_lone = self.sketch.largest_lone.max(bounds.1);
        self.sketch.ends.extend(self.is_sketching.then_some(bounds.1));
        // Where there are only numbers, their growth is all that a size can mean.
        let must_grow = pattern == Pattern::Highest && !self.space.has_lists();
        if must_grow { Pattern::Random } else { pattern }.lone_value(bounds, self.size)
    }

    /// `outer` is the list's own place. A string that has to be unique ends in the digits of its rank.
    fn list(&mut self, list: &List, part: &Part, outer: Option<Place>) -> Option<Vec<ChoiceTree>> {
        let (shortest, longest) = list.len.lengths(&self.fitter.env.numbers).ok()?;
        let longest = longest.min(capacity(list, &self.fitter.env)).max(shortest);
        let ending = self.unique_ending(list, &part.within[0], outer);
        let len = self.length(part, (shortest, longest)).max(ending.len() as i64).min(longest);
        if let Some(width) = &list.width {
            let widths = width.bounds.lengths(&self.fitter.env.numbers).ok()?;
            let columns =
                if list.is_symmetric { len } else { self.length(&part.within[0], widths) };
            self.fitter.env.numbers[width.slot] = columns.into();
        }
        let mut shuffled: Vec<i64> = Vec::new();
        if list.is_distinct() && !self.is_sketching {
            shuffled.extend(0..len.min(ROOM));
            self.rng.shuffle(&mut shuffled);
        }
        let mut items = self.items(len, |builder, at| {
            builder.fitter.env.enter(list, at as usize);
            let unique =
                list.is_distinct().then(|| shuffled.get(at as usize).copied().unwrap_or(0));
            builder.shape(&list.item, &part.within[0], Some(Place { at, len, unique }))
        })?;
        for (item, digit) in items.iter_mut().rev().zip(ending) {
            *item = ChoiceTree::Int(digit);
        }
        if let Some(walls @ (Walls::OfFirstValue | Walls::OfSecondValue)) = part.walls {
            self.add_walls(list, walls, &mut items)?;
        }
        Some(items)
    }

    /// The digits of the rank of a flat list within a distinct one, the lowest first.
    fn unique_ending(&self, list: &List, item: &Part, outer: Option<Place>) -> Vec<i64> {
        let (Shape::Atom(bounds, kind), Some(place @ Place { unique: Some(shuffled), .. })) =
            (&list.item, outer)
        else {
            return Vec::new();
        };
        let Ok(domain) = Domain::of(bounds, kind, &self.fitter.env.numbers) else {
            return Vec::new();
        };
        let base = domain.capacity().clamp(2, 1 << 32) as i64;
        let count = (place.len - 1).max(1).ilog(base) + 1;
        let rank = item.pattern.unwrap_or(Pattern::Random).rank(place, shuffled);
        (0..count).map(|digit| domain.low.saturating_add(rank / base.pow(digit) % base)).collect()
    }

    /// Makes `len` items, or only the first in a sketch.
    fn items(
        &mut self,
        len: i64,
        mut item: impl FnMut(&mut Self, i64) -> Option<ChoiceTree>,
    ) -> Option<Vec<ChoiceTree>> {
        let outer_copies = self.copies;
        let added = if self.is_sketching { self.copies.saturating_mul(len) } else { len };
        self.sketch.values = self.sketch.values.saturating_add(added);
        if !self.is_sketching && self.sketch.values > MOST_VALUES as i64 {
            return None;
        }
        self.copies = added;
        let made = if self.is_sketching { len.min(1) } else { len };
        let items = (0..made).map(|at| item(self, at)).collect();
        (self.copies, self.latest_len) = (outer_copies, len);
        items
    }

    /// Makes every other row a wall, with a gap at the end where the one before has none.
    fn add_walls(&self, grid: &List, walls: Walls, rows: &mut [ChoiceTree]) -> Option<()> {
        let Shape::Atom(bounds, _) = grid.cell() else { return Some(()) };
        let (low, high) = bounds.eval(&self.fitter.env.numbers).ok()?;
        let second = high.min(low.saturating_add(1));
        let (wall, open) = if walls == Walls::OfFirstValue { (low, second) } else { (second, low) };
        let width = self.fitter.env.numbers[grid.width.as_ref()?.slot] as usize;
        for (at, row) in rows.iter_mut().enumerate().filter(|_| !self.is_sketching) {
            let gap = if at % 4 == 1 { width.saturating_sub(1) } else { 0 };
            let cell =
                |column| ChoiceTree::Int(if at % 2 == 0 || column == gap { open } else { wall });
            *row = ChoiceTree::packed((0..width).map(cell).collect());
        }
        Some(())
    }

    fn graph(&mut self, rules: &Graph, part: &Part) -> Option<Vec<ChoiceTree>> {
        let mut graph = GraphBuilder::new(rules, &self.fitter.env.numbers).ok()?;
        let len = self.length(part, graph.lengths(&self.fitter.env.numbers).ok()?);
        let made = if self.is_sketching || len > MOST_VALUES as i64 { 0 } else { len as usize };
        let edges = part.graph?.edges(&mut graph, made, &mut self.rng);
        self.items(len, |builder, at| {
            let place = Some(Place { at, len, unique: None });
            let weight = match &rules.weight {
                Some(weight) => Some(builder.shape(weight, &part.within[0], place)?),
                None => None,
            };
            let (from, to) = edges.get(at as usize).copied().unwrap_or_default();
            let edge = if rules.acyclic { (from.min(to), from.max(to)) } else { (from, to) };
            Some(graph.tree(edge, weight))
        })
    }
}

impl Space {
    pub fn has_lists(&self) -> bool {
        self.root.fields.iter().any(|field| field.shape.holds(&|it| it.count().is_some()))
    }
}
