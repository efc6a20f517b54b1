//! Which sums a list of integers can have, and how to change its items to reach one.

use super::choices::{ChoiceTree, MOST_VALUES};
use super::error::Fallible;
use super::expr::Numbers;
use super::shape::{AtomKind, List, Shape};

/// The arithmetic of a list of integers with a `sum`.
pub struct Sums {
    pub least_item: i64,
    most_item: i64,
    pub least_sum: i64,
    pub most_sum: i64,
    distinct: bool,
}

impl Sums {
    pub fn of(list: &List, numbers: &Numbers) -> Fallible<Option<Self>> {
        let (Some(sum), Shape::Atom(item, AtomKind::Int)) = (&list.sum, &list.item) else {
            return Ok(None);
        };
        let ((least_item, most_item), (least_sum, most_sum)) =
            (item.eval(numbers)?, sum.eval(numbers)?);
        Ok(Some(Self { least_item, most_item, least_sum, most_sum, distinct: list.is_distinct() }))
    }

    pub fn allows(&self, total: i128) -> bool {
        (self.least_sum.into()..=self.most_sum.into()).contains(&total)
    }

    /// The least and the most that `len` items can add up to. The first is larger if there are too few.
    pub fn possible(&self, len: i64) -> (i128, i128) {
        let len = i128::from(len);
        let spread = if self.distinct { len * (len - 1) / 2 } else { 0 };
        (len * i128::from(self.least_item) + spread, len * i128::from(self.most_item) - spread)
    }

    /// The length nearest to `proposed` at which the sum can be met.
    pub fn nearest_len(&self, proposed: i64, (shortest, longest): (i64, i64)) -> Option<i64> {
        let longest = longest.min(MOST_VALUES as i64);
        // The gap is convex in the length, so the lengths without one lie around its lowest point.
        let best = first_where(shortest, longest, |len| self.gap(len + 1) >= self.gap(len));
        if shortest > longest || self.gap(best) > 0 {
            return None;
        }
        let first = first_where(shortest, best, |len| self.gap(len) <= 0);
        let last = first_where(best, longest, |len| self.gap(len + 1) > 0);
        Some(proposed.clamp(first, last))
    }

    /// By how much `len` items miss the allowed sums. It is 0 or less where they can have one.
    fn gap(&self, len: i64) -> i128 {
        let (least, most) = self.possible(len);
        least.max(self.least_sum.into()) - most.min(self.most_sum.into())
    }

    /// Raises the last items or lowers the first, which keeps the choice tree simplest. Distinct items
    /// move in the order of their size, each up to the place that the one before has left.
    pub fn reach(&self, items: &mut [ChoiceTree]) {
        let total: i128 = items.iter().map(|item| i128::from(item.int())).sum();
        let mut missing = total.clamp(self.least_sum.into(), self.most_sum.into()) - total;
        if missing == 0 {
            return;
        }
        let mut order: Vec<&mut ChoiceTree> = items.iter_mut().collect();
        if self.distinct {
            order.sort();
        }
        let (mut end, step) = if missing > 0 {
            (i128::from(self.most_item), -1)
        } else {
            (i128::from(self.least_item), 1)
        };
        if missing > 0 {
            order.reverse();
        }
        for item in order {
            let room = end - i128::from(item.int());
            let change = if step < 0 { room.min(missing) } else { room.max(missing) };
            *item = ChoiceTree::Int((i128::from(item.int()) + change) as i64);
            missing -= change;
            end += if self.distinct { step } else { 0 };
            if missing == 0 {
                break;
            }
        }
    }
}

/// The first number from `low` on that passes `test`, or else `high`. All after it have to pass too.
fn first_where(mut low: i64, mut high: i64, test: impl Fn(i64) -> bool) -> i64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if test(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

#[cfg(test)]
mod tests;
