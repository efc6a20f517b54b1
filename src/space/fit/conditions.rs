//! Repairs a tuple that breaks a condition, by changing one of its fields at a time.

use super::Fitter;
use crate::message::space;
use crate::space::choices::{ChoiceTree, MOST_VALUES};
use crate::space::condition::{Condition, Test};
use crate::space::domain::Domain;
use crate::space::error::Fallible;
use crate::space::recognize;
use crate::space::shape::{Field, Shape, Tuple};
use crate::space::solve::turning_points;

/// Meeting one condition can break another, so repairs could go on for ever.
const MOST_REPAIRS: usize = 16;
/// Where no turning point meets every condition, the values this near to the present one are tried.
const NEARBY: i128 = 36;

/// The conditions that a repair works on.
struct Goal<'a> {
    /// The one that it is to meet.
    broken: &'a Test,
    /// All that can be tested so far, of which it is to break few.
    all: Vec<&'a Test>,
}

/// The distance from the broken condition, and then that from all of them. Less is better.
type Score = (u128, u128);

const MET: Score = (0, 0);

impl Fitter {
    /// Makes the conditions hold that are due when `done` fields of the order have values.
    pub fn settle(&mut self, tuple: &Tuple, trees: &mut [ChoiceTree], done: usize) -> Fallible<()> {
        let Some(first) = self.broken(tuple.due_at(done)) else { return Ok(()) };
        if self.is_checking {
            return Err(first.error(space::condition_broken(&first.text)));
        }
        let most_work = self.most_work;
        self.most_work = most_work.min(self.work + self.work_of_repair);
        let repaired = self.repair(tuple, trees, done, first);
        self.most_work = most_work;
        repaired
    }

    /// Meets the `first` broken condition, and then each one that is broken after that.
    fn repair(
        &mut self,
        tuple: &Tuple,
        trees: &mut [ChoiceTree],
        done: usize,
        first: &Condition,
    ) -> Fallible<()> {
        let unmet = |broken: &Condition| broken.error(space::condition_unmet(&broken.text));
        let due = || tuple.conditions.iter().filter(|condition| condition.due <= done);
        let (mut broken, mut last_changed) = (first, None);
        for _ in 0..MOST_REPAIRS {
            let goal = Goal { broken: &broken.test, all: due().map(|it| &it.test).collect() };
            let Some((step, tree)) = self.best_change(tuple, trees, done, &goal, last_changed)
            else {
                break;
            };
            (trees[tuple.order[step]], last_changed) = (tree, Some(step));
            for &at in &tuple.order[step..done] {
                let refitted = self.again(|fitter| fitter.field(&tuple.fields[at], &trees[at]));
                trees[at] = refitted.map_err(|error| {
                    if self.is_over_work_limit() { unmet(broken) } else { error }
                })?;
            }
            match self.broken(due()) {
                Some(next) => broken = next,
                None => return Ok(()),
            }
        }
        Err(unmet(broken))
    }

    /// The last of `conditions` that does not hold.
    pub fn broken<'a>(
        &self,
        conditions: impl Iterator<Item = &'a Condition>,
    ) -> Option<&'a Condition> {
        conditions.filter(|condition| self.env.distance(&condition.test) > 0).last()
    }

    fn score(&self, goal: &Goal<'_>) -> Score {
        let all = goal.all.iter().map(|test| self.env.distance(test));
        (self.env.distance(goal.broken), all.fold(0, u128::saturating_add))
    }

    /// A field, by its place in the order, and its new tree. Later fields are tried first, since
    /// fewer others depend on them.
    fn best_change(
        &mut self,
        tuple: &Tuple,
        trees: &[ChoiceTree],
        done: usize,
        goal: &Goal<'_>,
        last_changed: Option<usize>,
    ) -> Option<(usize, ChoiceTree)> {
        let (mut best_score, mut best) = ((self.score(goal).0, 0), None);
        for (step, &at) in tuple.order[..done].iter().enumerate().rev() {
            let (field, tree) = (&tuple.fields[at], &trees[at]);
            for proposed in self.proposals(field, tree, goal) {
                let Ok(changed) = self.again(|fitter| fitter.field(field, &proposed)) else {
                    continue;
                };
                let score = self.score(goal);
                self.env.bind(field, tree);
                if score == MET {
                    return Some((step, changed));
                }
                // The field that was changed last would mostly just be changed back.
                if score < best_score && last_changed != Some(step) {
                    (best_score, best) = (score, Some((step, changed)));
                }
            }
        }
        best
    }

    /// Trees for `field` that may come nearer to the goal.
    fn proposals<'a>(
        &mut self,
        field: &Field,
        tree: &'a ChoiceTree,
        goal: &Goal<'_>,
    ) -> impl Iterator<Item = ChoiceTree> + use<'a> {
        let mut trees = Vec::new();
        let is_used = goal.broken.uses(field.slot);
        let is_compared = is_used && field.is_compared;
        for test in goal.broken.comparisons().into_iter().filter(|_| is_compared) {
            if let Test::Values { sides, are_equal: true } = test {
                let values = sides.iter().map(|side| side.value(&self.env.values));
                trees.extend(values.filter_map(|value| recognize::tree(&field.shape, value).ok()));
            }
        }
        if is_used {
            trees.extend(self.with_best_measure(field, tree, goal));
        }
        if let Shape::List(list) = &field.shape {
            for summary in field.summaries.iter().filter(|it| goal.broken.uses(it.slot)) {
                let target =
                    self.best_value(summary.slot, Domain::between((-i64::MAX, i64::MAX)), goal);
                trees.push(self.with_summary(list, summary, &tree.items(), target.into()));
            }
        }
        // A value that is one of a few is changed by trial.
        let is_one_of_few = field.shape.is_scalar() && field.shape.range().is_none();
        let nudges = (is_compared || (is_used && is_one_of_few)).then(|| tree.nudges());
        trees.into_iter().chain(nudges.into_iter().flatten())
    }

    /// The tree with the best value, or the best length.
    fn with_best_measure(
        &mut self,
        field: &Field,
        tree: &ChoiceTree,
        goal: &Goal<'_>,
    ) -> Option<ChoiceTree> {
        if let Some((bounds, kind)) = field.shape.range() {
            let domain = Domain::of(bounds, kind, &self.env.numbers).ok()?;
            return Some(ChoiceTree::Int(self.best_value(field.slot, domain, goal)));
        }
        if field.shape.is_number() {
            let value = self.best_value(field.slot, Domain::between((-i64::MAX, i64::MAX)), goal);
            return recognize::tree(&field.shape, &value.into()).ok();
        }
        let (shortest, longest) = field.shape.count()?.lengths(&self.env.numbers).ok()?;
        let lengths = (shortest, longest.min(MOST_VALUES as i64).max(shortest));
        let len = self.best_value(field.slot, Domain::between(lengths), goal);
        Some(tree.resized(len as usize))
    }

    /// The number for `slot` with the best score, and of those the nearest to its present one.
    fn best_value(&mut self, slot: usize, domain: Domain, goal: &Goal<'_>) -> i64 {
        let now = self.env.numbers[slot];
        let points = turning_points(&goal.all, &mut self.env.numbers, slot, domain.ends());
        let mut best_of = |points: &mut dyn Iterator<Item = i128>| {
            let within =
                points.map(|point| point.clamp(domain.low.into(), domain.high.into()) as i64);
            let mut members: Vec<i64> =
                within.flat_map(|it| [domain.floor(it), domain.ceil(it)]).collect();
            members.sort_unstable();
            members.dedup();
            let rank = |value: i64| {
                self.env.numbers[slot] = value.into();
                (self.score(goal), now.abs_diff(value.into()), value.unsigned_abs(), value)
            };
            members.into_iter().map(rank).min().expect("there is always a point")
        };
        let around =
            |point: i128, reach: i128| point.saturating_sub(reach)..=point.saturating_add(reach);
        let mut best = best_of(&mut points.into_iter().flat_map(|point| around(point, 2)));
        if best.0 != MET {
            best = best.min(best_of(&mut around(now, NEARBY)));
        }
        self.env.numbers[slot] = now;
        let (.., value) = best;
        value
    }
}
