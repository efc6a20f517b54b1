//! Changes the items of a list so that its sum, its least or its greatest comes to a given number.

use super::Fitter;
use crate::space::cells::GridSize;
use crate::space::choices::{ChoiceTree, MOST_VALUES};
use crate::space::domain::Domain;
use crate::space::env::measure;
use crate::space::expr::Expr;
use crate::space::recognize;
use crate::space::shape::{Fold, List, Shape, Step, Summary};

/// What is still to be done to bring some numbers to a target.
struct Steering {
    fold: Fold,
    target: i128,
    /// The target less what the numbers come to now.
    missing: i128,
    is_raising: bool,
}

impl Steering {
    fn new(fold: Fold, now: i128, target: i128) -> Self {
        Self { fold, target, missing: target.saturating_sub(now), is_raising: target > now }
    }

    fn is_done(&self) -> bool {
        self.missing == 0 || (self.missing > 0) != self.is_raising
    }

    /// Whether every number has to reach the target, as when the greatest is to be lower.
    fn needs_all(&self) -> bool {
        self.fold != Fold::Sum && (self.fold == Fold::Min) == self.is_raising
    }

    /// What a number should become, if it should change.
    fn wanted(&self, now: i128) -> Option<i128> {
        match self.fold {
            _ if self.is_done() => None,
            Fold::Sum => Some(now.saturating_add(self.missing)),
            _ if self.needs_all() && self.fold.apply(now, self.target) == self.target => None,
            _ => Some(self.target),
        }
    }

    fn note(&mut self, old: i128, new: i128) {
        if self.fold == Fold::Sum {
            self.missing = self.missing.saturating_sub(new.saturating_sub(old));
        } else if !self.needs_all() && self.fold.apply(new, self.target) == new {
            self.missing = 0;
        }
    }
}

impl Fitter {
    /// The last items change first. Where that is not enough for a sum, items go or come.
    pub(super) fn with_summary(
        &mut self,
        list: &List,
        summary: &Summary,
        items: &[ChoiceTree],
        target: i128,
    ) -> ChoiceTree {
        let share = |item: &ChoiceTree| summary.of_item(&list.item, item);
        let mut steering = Steering::new(summary.fold, summary.of_items(&list.item, items), target);
        let mut items = items.to_vec();
        if let Some(width) = &list.width {
            self.env.numbers[width.slot] = GridSize::of(list, &items).columns as i128;
        }
        let mut size: usize = items.iter().map(ChoiceTree::size).sum();
        for (position, item) in items.iter_mut().enumerate().rev() {
            if size > MOST_VALUES || self.is_over_work_limit() {
                break;
            }
            let old = share(item);
            let Some(wanted) = steering.wanted(old) else { continue };
            self.env.enter(list, position);
            size -= item.size();
            self.steer(&list.item, summary, item, wanted);
            size += item.size();
            steering.note(old, share(item));
        }
        let (shortest, longest) = list.len.lengths(&self.env.numbers).unwrap_or_default();
        while !steering.is_done() && !steering.needs_all() && size <= MOST_VALUES {
            let last = items.last().map_or(0, share);
            if last != 0 && (last > 0) != steering.is_raising && summary.fold == Fold::Sum {
                if items.len() as i64 <= shortest {
                    break;
                }
                items.pop();
                steering.note(last, 0);
            } else if (items.len() as i64) < longest && !self.is_over_work_limit() {
                let mut item = items.last().cloned().unwrap_or(ChoiceTree::Int(0));
                self.env.enter(list, items.len());
                self.steer(&list.item, summary, &mut item, steering.wanted(0).unwrap_or(target));
                let missing = steering.missing;
                steering.note(0, share(&item));
                if steering.missing.unsigned_abs() >= missing.unsigned_abs() {
                    break;
                }
                size += item.size();
                items.push(item);
            } else {
                break;
            }
        }
        ChoiceTree::List(items)
    }

    /// Fits `item`, with its share of the summary as near to `wanted` as its bounds allow.
    pub fn steer(&mut self, shape: &Shape, summary: &Summary, item: &mut ChoiceTree, wanted: i128) {
        // Fitting gives the names within the item their values, which its bounds need.
        let Ok(fitted) = self.refit(shape, item) else { return };
        *item = fitted;
        for (at, route) in summary.parts.iter().enumerate().rev() {
            let mut parts = summary.parts_of(shape, item);
            if summary.body.eval(&parts) == Some(wanted) {
                break;
            }
            let now = parts[at];
            let target = part_for(summary, &mut parts, at, wanted);
            let mut proposed = item.clone();
            self.steer_along(
                shape,
                &mut proposed,
                route,
                &mut Steering::new(summary.fold, now, target),
            );
            if let Ok(fitted) = self.refit(shape, &proposed) {
                *item = fitted;
            }
        }
    }

    fn steer_along(
        &mut self,
        shape: &Shape,
        tree: &mut ChoiceTree,
        route: &[Step],
        steering: &mut Steering,
    ) {
        match (route.first(), shape) {
            (Some(&Step::Part(at)), Shape::Tuple(tuple)) => {
                self.steer_along(
                    &tuple.fields[at].shape,
                    tree.at_mut(&[at]),
                    &route[1..],
                    steering,
                );
            }
            (Some(Step::EachItem), Shape::List(list)) => {
                for item in tree.items_mut().iter_mut().rev() {
                    self.steer_along(&list.item, item, &route[1..], steering);
                }
            }
            _ => {
                let old = measure(shape, tree).into();
                let Some(wanted) = steering.wanted(old).filter(|_| !self.is_over_work_limit())
                else {
                    return;
                };
                let wanted = wanted.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
                if let Some(changed) = self.with_measure(shape, tree, wanted) {
                    self.work += 1 + changed.size();
                    *tree = changed;
                    steering.note(old, measure(shape, tree).into());
                }
            }
        }
    }

    /// The tree with the value, or the length, that is nearest to `wanted`.
    fn with_measure(&self, shape: &Shape, tree: &ChoiceTree, wanted: i64) -> Option<ChoiceTree> {
        if let Some((bounds, kind)) = shape.range() {
            let domain = Domain::of(bounds, kind, &self.env.numbers).ok()?;
            return Some(ChoiceTree::Int(domain.floor(wanted)));
        }
        if shape.is_number() {
            return recognize::tree(shape, &wanted.into()).ok();
        }
        let (shortest, longest) = shape.count()?.lengths(&self.env.numbers).ok()?;
        Some(tree.resized(wanted.clamp(shortest, longest) as usize))
    }
}

/// The greatest value of one part at which an item's share is at most `wanted`. The share is taken
/// to rise with the part.
fn part_for(summary: &Summary, parts: &mut [i128], at: usize, wanted: i128) -> i128 {
    if summary.body == Expr::Slot(at) {
        return wanted;
    }
    let (mut low, mut high) = (0, i128::from(i64::MAX));
    while high - low > 1 {
        parts[at] = low.midpoint(high);
        let is_within = summary.body.eval(parts).is_some_and(|share| share <= wanted);
        *(if is_within { &mut low } else { &mut high }) = parts[at];
    }
    low
}
