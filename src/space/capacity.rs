//! How many different items there can be, so that too long a `distinct` list is refused at once.

use super::domain::Domain;
use super::env::Env;
use super::expr::{Bounds, Numbers};
use super::shape::{AtomKind, Field, List, Shape, Tuple};

/// No `distinct` list of this shape has more items. It is `i64::MAX` where no limit is known.
pub fn capacity(list: &List, env: &Env) -> i64 {
    let mut counter = Counter { env, open: list.index.into_iter().collect() };
    let of_key = |parts: &Vec<usize>| match &list.item {
        Shape::Tuple(tuple) if !parts.is_empty() => counter.parts(tuple, parts.iter().copied()),
        item => counter.count(item),
    };
    list.distinct.iter().map(of_key).min().unwrap_or(i64::MAX)
}

struct Counter<'a> {
    env: &'a Env,
    /// The slots that differ from item to item.
    open: Vec<usize>,
}

impl Counter<'_> {
    fn is_fixed(&self, bounds: &Bounds) -> bool {
        !self.open.iter().any(|&slot| bounds.uses(slot))
    }

    fn parts(&mut self, tuple: &Tuple, parts: impl Iterator<Item = usize>) -> i64 {
        let pools = tuple.fields.iter().flat_map(|field| &field.pools).map(|pool| pool.slot);
        self.open.extend(tuple.fields.iter().flat_map(Field::slots).chain(pools));
        parts.map(|at| self.count(&tuple.fields[at].shape)).fold(1, i64::saturating_mul)
    }

    fn count(&mut self, shape: &Shape) -> i64 {
        let numbers = &self.env.numbers;
        match shape {
            Shape::Atom(_, AtomKind::Stepped(step))
                if self.open.iter().any(|&it| step.uses(it)) =>
            {
                i64::MAX
            }
            Shape::Atom(bounds, kind) if self.is_fixed(bounds) => {
                let capacity = Domain::of(bounds, kind, numbers).map_or(u64::MAX, Domain::capacity);
                capacity.try_into().unwrap_or(i64::MAX)
            }
            Shape::Pick(pick) if !self.open.contains(&pick.slot) => {
                self.env.pools[pick.slot].len().max(1) as i64
            }
            Shape::Tuple(tuple) => self.parts(tuple, 0..tuple.fields.len()),
            Shape::OneOf(one_of) => {
                let counts = one_of.options.iter().map(|option| match option {
                    Shape::Atom(bounds, _)
                        if self.is_fixed(bounds) && is_empty(bounds, numbers) =>
                    {
                        0
                    }
                    _ => self.count(option),
                });
                counts.fold(0, i64::saturating_add)
            }
            Shape::List(list) if list.width.is_none() && self.is_fixed(&list.len) => {
                let Ok((shortest, longest @ ..64)) = list.len.lengths(numbers) else {
                    return i64::MAX;
                };
                self.open.extend(list.index);
                let each = self.count(&list.item);
                (shortest..=longest)
                    .map(|len| each.saturating_pow(len as u32))
                    .fold(0, i64::saturating_add)
            }
            _ => i64::MAX,
        }
    }
}

fn is_empty(bounds: &Bounds, numbers: &Numbers) -> bool {
    let ends = bounds.low.eval(numbers).zip(bounds.high.eval(numbers));
    ends.is_some_and(|(low, high)| low > high)
}
