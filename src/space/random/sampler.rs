//! One attempt to draw an input.

use fastrand::Rng;

use crate::space::choices::{ChoiceTree, MOST_VALUES};
use crate::space::condition::{Relation, Test};
use crate::space::definition::Space;
use crate::space::distribution::Distribution;
use crate::space::domain::Domain;
use crate::space::fit::Fitter;
use crate::space::shape::{Field, OneOf, Shape, Summary, Tuple};

/// A repair puts a value on the very edge of a condition, so it is first drawn anew so many times.
const REDRAWS: usize = 2;

/// How long the lists are to be, where their bounds leave a choice.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub longest: i64,
    /// About how many values the lists within a list may share.
    pub room: i64,
    /// However little room is left, a list may be this long.
    pub always_allowed: i64,
    /// Whether each list is as long as it may be.
    pub is_largest: bool,
}

impl Sizes {
    pub fn tiny(longest: i64) -> Self {
        Self { longest, room: longest, always_allowed: longest, is_largest: false }
    }

    pub fn up_to(values: i64, depth: u32) -> Self {
        let always_allowed = values.min(5 + values / 16).min(12);
        let longest = root(values, depth).max(always_allowed);
        Self { longest, room: values, always_allowed, is_largest: false }
    }

    pub fn largest() -> Self {
        let most = MOST_VALUES as i64;
        Self { longest: most, room: most / 10 * 9, always_allowed: 1, is_largest: true }
    }

    /// For the next attempt, after one that was too large.
    pub fn reduced(self, depth: u32) -> Self {
        let longest = (self.longest / 8).clamp(1, root(MOST_VALUES as i64 / 4, depth));
        Self {
            longest,
            room: self.room / 4,
            always_allowed: self.always_allowed.min(longest),
            ..self
        }
    }

    pub fn grown(self, doublings: u32) -> Self {
        let longest = self.longest.max(self.always_allowed.max(1) << doublings);
        Self { longest, always_allowed: longest, ..self }
    }
}

/// The length at which `depth` lists within each other hold so many values.
pub fn root(values: i64, depth: u32) -> i64 {
    match depth {
        0 | 1 => values.max(1),
        _ => ((values as f64 + 0.5).powf(1.0 / f64::from(depth)) as i64).max(1),
    }
}

/// How many lengths that can vary lie within each other.
pub fn depth(shape: &Shape) -> u32 {
    let within = || shape.children().into_iter().map(depth).max().unwrap_or(0);
    match shape {
        Shape::Atom(..) | Shape::Pick(_) => 0,
        Shape::Graph(_) => 1,
        Shape::Tuple(_) | Shape::OneOf(_) => within(),
        Shape::List(list) => within() + u32::from(!list.len.is_constant()),
    }
}

/// A condition such as `sum(tests.n) <= 200000`, which the items of a list are drawn to keep.
#[derive(Clone, Copy)]
pub struct Cap<'a> {
    pub summary: &'a Summary,
    pub most: i64,
}

pub struct Sampler<'a> {
    space: &'a Space,
    pub rng: &'a mut Rng,
    pub fitter: Fitter,
    pub sizes: Sizes,
    /// The one distribution of all values, if they share one.
    shared_distribution: Option<Distribution>,
    /// How many values it has set out to draw, which is more than an input may hold if it gave up.
    pub wanted: i64,
    drawn: i64,
    last: i64,
}

impl<'a> Sampler<'a> {
    pub fn new(space: &'a Space, rng: &'a mut Rng, sizes: Sizes) -> Self {
        // An overflow or a tie across arguments needs them all to be extreme in the same way.
        let shared_distribution = match rng.u8(..16) {
            0 => Some(Distribution::Large(0)),
            1..5 => Some(Distribution::any(rng)),
            _ => None,
        };
        let fitter = Fitter::new(space.new_env());
        Self { space, rng, fitter, sizes, shared_distribution, wanted: 0, drawn: 0, last: 0 }
    }

    pub fn arguments(&mut self) -> Option<ChoiceTree> {
        self.tuple(&self.space.root, None)
    }

    /// About how many values it has drawn and fitted.
    pub fn work(&self) -> i64 {
        self.drawn.max(self.fitter.work as i64)
    }

    pub fn int(&mut self, bounds: (i64, i64), distribution: Distribution) -> i64 {
        self.last = distribution.int(self.rng, bounds, self.last);
        self.last
    }

    pub fn size(&mut self, (low, high): (i64, i64)) -> i64 {
        let slack = if self.sizes.is_largest { 0 } else { 2 };
        let high = high.min(self.sizes.longest.max(low.saturating_add(slack)));
        match self.rng.u8(..10) {
            _ if self.sizes.is_largest => high,
            0 | 1 => high,
            _ => self.rng.i64(low..=high),
        }
    }

    /// Counts `len` more values, each of which will have at least `within` in it.
    pub fn reserve(&mut self, len: i64, within: i64) -> Option<usize> {
        self.wanted = self.drawn.saturating_add(len.saturating_mul(within.saturating_add(1)));
        if self.wanted > MOST_VALUES as i64 {
            return None;
        }
        self.drawn += len;
        Some(len as usize)
    }

    pub fn drawn(&self) -> i64 {
        self.drawn
    }

    /// The arguments have no `distribution` from outside.
    fn tuple(&mut self, tuple: &Tuple, distribution: Option<Distribution>) -> Option<ChoiceTree> {
        let mut trees = vec![ChoiceTree::Int(0); tuple.fields.len()];
        self.fitter.settle(tuple, &mut trees, 0).ok()?;
        for (step, &at) in tuple.order.iter().enumerate() {
            let field = &tuple.fields[at];
            for _ in 0..=if field.shape.is_scalar() { REDRAWS } else { 0 } {
                let own = match distribution {
                    _ if let Some(shared_distribution) = self.shared_distribution => {
                        shared_distribution
                    }
                    None => Distribution::any(self.rng),
                    Some(outer) if self.rng.bool() => outer,
                    Some(_) => Distribution::Uniform,
                };
                let tree = self.field(tuple, field, own)?;
                trees[at] = if distribution.is_none() {
                    self.fitter.field(field, &tree).ok()?
                } else if !tuple.conditions.is_empty() {
                    self.fitter.again(|fitter| fitter.field(field, &tree)).ok()?
                } else {
                    // The whole argument is fitted in the end.
                    self.fitter.env.bind(field, &tree);
                    tree
                };
                if self.fitter.broken(tuple.due_at(step + 1)).is_none() {
                    break;
                }
            }
            self.fitter.settle(tuple, &mut trees, step + 1).ok()?;
        }
        Some(ChoiceTree::List(trees))
    }

    fn field(
        &mut self,
        tuple: &Tuple,
        field: &Field,
        distribution: Distribution,
    ) -> Option<ChoiceTree> {
        let is_size = |slot: usize| self.space.is_size[slot];
        match &field.shape {
            Shape::Atom(bounds, kind) if is_size(field.slot) => {
                let domain = Domain::of(bounds, kind, &self.fitter.env.numbers).ok()?;
                let mut size = self.size(domain.ends());
                // Otherwise the first factor of `n * m <= 10^5` would take it all every time.
                if self.sizes.is_largest && is_first_factor(tuple, field) && self.rng.u8(..3) > 0 {
                    size = (size as f64).powf(self.rng.f64()) as i64;
                }
                Some(ChoiceTree::Int(domain.nearest(size)))
            }
            // An integer often bounds the others, so it gets their largest in the largest inputs.
            shape @ Shape::Atom(..) if self.sizes.is_largest && self.drawn == 0 => {
                self.shape(shape, Distribution::Large(0))
            }
            Shape::List(list) => {
                let gives_size = field.summaries.iter().any(|summary| is_size(summary.slot));
                let distribution = if gives_size { Distribution::Small(4) } else { distribution };
                self.list(list, distribution, self.cap(tuple, field)).map(|items| list.tree(items))
            }
            shape => self.shape(shape, distribution),
        }
    }

    fn cap<'s>(&self, tuple: &Tuple, field: &'s Field) -> Option<Cap<'s>> {
        let cap = |test: &Test| {
            let Test::Numbers(Relation::AtMost | Relation::Equal, sum, most) = test else {
                return None;
            };
            let summary = field.summaries.iter().find(|summary| summary.is_sum_named_by(sum))?;
            let most = most.eval(&self.fitter.env.numbers).filter(|_| !most.uses(summary.slot))?;
            Some(Cap { summary, most: most.try_into().ok()? })
        };
        tuple
            .conditions
            .iter()
            .filter_map(|condition| cap(&condition.test))
            .min_by_key(|cap| cap.most)
    }

    pub fn shape(&mut self, shape: &Shape, distribution: Distribution) -> Option<ChoiceTree> {
        match shape {
            Shape::Atom(bounds, kind) => {
                let domain = Domain::of(bounds, kind, &self.fitter.env.numbers).ok()?;
                let value = self.int(domain.ends(), distribution);
                Some(ChoiceTree::Int(domain.nearest(value)))
            }
            Shape::Tuple(tuple) => self.tuple(tuple, Some(distribution)),
            Shape::List(list) => self.list(list, distribution, None).map(|items| list.tree(items)),
            Shape::Graph(graph) => self.graph(graph, distribution).map(ChoiceTree::List),
            Shape::OneOf(one_of) => {
                // The kinds of query have to mix, however their values are drawn.
                let way = if self.rng.u8(..3) == 0 { distribution } else { Distribution::Uniform };
                let count = one_of.options.len();
                let first = way.int(self.rng, (0, count as i64 - 1), 0) as usize;
                (first..count).chain(0..first).find_map(|index| {
                    Some(OneOf::tree(index, self.shape(&one_of.options[index], distribution)?))
                })
            }
            Shape::Pick(pick) => {
                let last = self.fitter.env.pools[pick.slot].len().checked_sub(1)?;
                let index = self.int((0, last as i64), distribution);
                Some(self.fitter.env.pools[pick.slot][index as usize].clone())
            }
        }
    }
}

/// Whether a condition bounds the product of `field` and one that is drawn later.
fn is_first_factor(tuple: &Tuple, field: &Field) -> bool {
    tuple.conditions.iter().any(|condition| {
        let last = condition.due.checked_sub(1).map(|step| tuple.fields[tuple.order[step]].slot);
        matches!(&condition.test, Test::Numbers(Relation::AtMost, product, _)
            if product.degree() > 1 && product.uses(field.slot) && last != Some(field.slot))
    })
}
