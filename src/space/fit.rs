//! Makes any tape legal, changing as little as it can. A legal tape stays as it is.

use std::collections::HashSet;

use super::enumerate::Odometer;
use super::expr::describe;
use super::shape::{Field, List, Look, Shape};
use super::{Fallible, MOST_VALUES, Space, SpaceError, Tape, fault, render};

pub const SIMPLEST: &Tape = &Tape::Int(0);

pub struct Fitter<'a> {
    space: &'a Space,
    pub env: Vec<i64>,
    values_left: usize,
    /// The first thing that had to be changed, if anyone asks.
    objection: Option<Option<String>>,
}

impl<'a> Fitter<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self {
            space,
            env: vec![0; space.names.is_size.len()],
            values_left: MOST_VALUES,
            objection: None,
        }
    }

    pub fn arguments(mut self, wish: &Tape) -> Fallible<Tape> {
        let fitted = self.space.arguments.iter().enumerate().map(|(line, field)| {
            let wish = wish.items().get(line).unwrap_or(SIMPLEST);
            self.field(field, wish).map_err(|error| SpaceError { line: Some(line), ..error })
        });
        fitted.collect::<Fallible<_>>().map(Tape::List)
    }

    /// Why `tape` is not legal, if it is not.
    pub fn objection(mut self, tape: &Tape) -> Option<String> {
        self.objection = Some(None);
        self.space.arguments.iter().zip(tape.items()).find_map(|(field, tape)| {
            let error = self.field(field, tape).err().map(|error| error.message);
            Some(format!("{}: {}", field.name, self.objection.clone().flatten().or(error)?))
        })
    }

    pub fn object(&mut self, is_wrong: bool, why: impl FnOnce() -> String) {
        if let Some(first @ None) = self.objection.as_mut().filter(|_| is_wrong) {
            *first = Some(why());
        }
    }

    pub fn field(&mut self, field: &Field, wish: &Tape) -> Fallible<Tape> {
        let tape = self.shape(&field.shape, wish)?;
        self.env[field.slot] = measure(&tape);
        Ok(tape)
    }

    pub fn shape(&mut self, shape: &Shape, wish: &Tape) -> Fallible<Tape> {
        match shape {
            Shape::Atom(bounds, look) => {
                let (low, high) = bounds.eval(&self.env)?;
                let value = wish.int().clamp(low, high);
                self.object(value != wish.int(), || {
                    let [wish, low, high] =
                        [wish.int(), low, high].map(|int| render::atom(look, int));
                    format!("{wish} is outside {low}..{high}")
                });
                Ok(Tape::Int(value))
            }
            Shape::Tuple(fields) => {
                let wishes = wish.items().iter().chain(std::iter::repeat(SIMPLEST));
                fields
                    .iter()
                    .zip(wishes)
                    .map(|(field, wish)| self.field(field, wish))
                    .collect::<Fallible<_>>()
                    .map(Tape::List)
            }
            Shape::List(list) => self.list(list, wish.items()).map(Tape::List),
            Shape::Graph(graph) => self.graph(graph, wish.items()).map(Tape::List),
        }
    }

    /// Counts `len` more values against the limit for one input.
    pub fn spend(&mut self, len: i64, span: &std::ops::Range<usize>) -> Fallible<usize> {
        let Some(left) = self.values_left.checked_sub(len as usize) else {
            return fault(span, format!("an input may hold at most {MOST_VALUES} values"));
        };
        self.values_left = left;
        Ok(len as usize)
    }

    fn list(&mut self, list: &List, wishes: &[Tape]) -> Fallible<Vec<Tape>> {
        if let Some((slot, widths)) = &list.width {
            let (low, high) = widths.lengths(&self.env)?;
            self.env[*slot] = wishes.first().map_or(0, measure).clamp(low, high);
        }
        let lengths = list.len.lengths(&self.env)?;
        let mut len = (wishes.len() as i64).clamp(lengths.0, lengths.1);
        self.object(len != wishes.len() as i64, || {
            format!("its length is {}, not {}", wishes.len(), describe(lengths))
        });
        let sums = Sums::of(list, &self.env)?;
        if let Some(sums) = &sums {
            len = sums
                .nearest_len(len, lengths)
                .map_or_else(|| fault(&list.span, "no list of this length has this sum"), Ok)?;
            let total: i128 = wishes.iter().map(|wish| i128::from(wish.int())).sum();
            let is_off = !(sums.wanted.0.into()..=sums.wanted.1.into()).contains(&total);
            self.object(is_off, || format!("its sum is {total}, not {}", describe(sums.wanted)));
        }

        let len = self.spend(len, &list.span)?;
        let wishes = wishes.iter().chain(std::iter::repeat(SIMPLEST)).take(len);
        let mut items =
            wishes.map(|wish| self.shape(&list.item, wish)).collect::<Fallible<Vec<_>>>()?;
        if list.distinct {
            self.make_distinct(list, &mut items);
            if (items.len() as i64) < lengths.0 {
                return fault(&list.span, format!("there are not {} distinct items", lengths.0));
            }
        }
        if let Some(sums) = sums {
            sums.reach(&mut items);
        }
        if list.sorted && !items.is_sorted() {
            self.object(true, || "it is not sorted".into());
            items.sort();
        }
        Ok(items)
    }

    /// Replaces each repeat with the simplest item that is unused, or drops it where there is none.
    fn make_distinct(&mut self, list: &List, items: &mut Vec<Tape>) {
        let mut used = HashSet::with_capacity(items.len());
        let is_repeat: Vec<bool> = items.iter().map(|item| !used.insert(item.clone())).collect();
        let mut odometer = Odometer::default();
        let mut is_repeat = is_repeat.into_iter();
        items.retain_mut(|item| {
            if is_repeat.next() == Some(false) {
                return true;
            }
            self.object(true, || format!("{} is there twice", render::value(&list.item, item)));
            let unused = std::iter::from_fn(|| odometer.next_of(&list.item, &mut self.env))
                .find(|spare| used.insert(spare.clone()));
            unused.map(|spare| *item = spare).is_some()
        });
    }
}

/// What a name stands for in later bounds.
pub fn measure(tape: &Tape) -> i64 {
    match tape {
        Tape::Int(value) => *value,
        Tape::List(items) => items.len() as i64,
    }
}

/// The arithmetic of a list of integers with a `sum`.
pub struct Sums {
    pub item: (i64, i64),
    pub wanted: (i64, i64),
    distinct: bool,
}

impl Sums {
    pub fn of(list: &List, env: &[i64]) -> Fallible<Option<Self>> {
        let (Some(sum), Shape::Atom(item, Look::Int)) = (&list.sum, &list.item) else {
            return Ok(None);
        };
        Ok(Some(Self { item: item.eval(env)?, wanted: sum.eval(env)?, distinct: list.distinct }))
    }

    /// The least and the most that `len` items can add up to. The first is larger if there are too few.
    pub fn possible(&self, len: i64) -> (i128, i128) {
        let len = i128::from(len);
        let spread = if self.distinct { len * (len - 1) / 2 } else { 0 };
        (len * i128::from(self.item.0) + spread, len * i128::from(self.item.1) - spread)
    }

    fn nearest_len(&self, wish: i64, (shortest, longest): (i64, i64)) -> Option<i64> {
        let longest = longest.min(MOST_VALUES as i64);
        let can_reach = |len: &i64| {
            let (least, most) = self.possible(*len);
            least.max(self.wanted.0.into()) <= most.min(self.wanted.1.into())
        };
        (wish..=longest)
            .find(can_reach)
            .or_else(|| (shortest..wish.min(longest + 1)).rev().find(can_reach))
    }

    /// Raises the last items or lowers the first, which keeps the tape simplest. Distinct items
    /// move in the order of their size, each up to the place that the one before has left.
    fn reach(&self, items: &mut [Tape]) {
        let total: i128 = items.iter().map(|item| i128::from(item.int())).sum();
        let mut missing = total.clamp(self.wanted.0.into(), self.wanted.1.into()) - total;
        if missing == 0 {
            return;
        }
        let mut order: Vec<&mut Tape> = items.iter_mut().collect();
        if self.distinct {
            order.sort();
        }
        let (mut end, step) =
            if missing > 0 { (i128::from(self.item.1), -1) } else { (i128::from(self.item.0), 1) };
        if missing > 0 {
            order.reverse();
        }
        for item in order {
            let room = end - i128::from(item.int());
            let change = if step < 0 { room.min(missing) } else { room.max(missing) };
            *item = Tape::Int((i128::from(item.int()) + change) as i64);
            missing -= change;
            end += if self.distinct { step } else { 0 };
            if missing == 0 {
                break;
            }
        }
    }
}
