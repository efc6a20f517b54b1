//! Makes each item of a list differ from the one before it.

use super::Fitter;
use crate::message::space;
use crate::space::choices::ChoiceTree;
use crate::space::error::{Fallible, error_at};
use crate::space::keys::are_equal;
use crate::space::shape::List;
use crate::space::{recognize, render};

impl Fitter {
    pub(super) fn separate_neighbours(
        &mut self,
        list: &List,
        items: &mut [ChoiceTree],
    ) -> Fallible<()> {
        let is_repeat = |pair: &[ChoiceTree]| are_equal(&list.item, &pair[0], &pair[1]);
        let Some(first) = items.windows(2).position(is_repeat) else { return Ok(()) };
        self.refuse(|| {
            let value = recognize::shown(&render::value(&list.item, &items[first]));
            space::equal_neighbours(first + 1, first + 2, value)
        })?;

        // The walk starts at an end that is fixed, since its first item never changes.
        let mut walk: Vec<usize> = (0..items.len()).collect();
        if let [None, Some(_)] = list.ends {
            walk.reverse();
        }
        let ends_fixed = list.ends.iter().all(Option::is_some);
        let steps = walk.len() - usize::from(ends_fixed);
        for step in 1..steps {
            let (at, before) = (walk[step], &items[walk[step - 1]]);
            let after = walk.get(step + 1).map(|&next| &items[next]);
            let fixed_after = after.filter(|_| step + 1 == steps);
            let is_allowed = |item: &ChoiceTree| {
                let mut neighbours = std::iter::once(before).chain(fixed_after);
                neighbours.all(|neighbour| !are_equal(&list.item, neighbour, item))
            };
            if is_allowed(&items[at]) {
                continue;
            }
            self.env.enter(list, at);
            let Some(other) = self.other_item(list, &items[at], is_allowed, after) else {
                return error_at(&list.span, space::neighbours_cannot_differ());
            };
            items[at] = other;
        }
        Ok(())
    }

    /// An allowed item near `item`. If it can, it upsets no count and differs from the one `after` it.
    fn other_item(
        &mut self,
        list: &List,
        item: &ChoiceTree,
        is_allowed: impl Fn(&ChoiceTree) -> bool,
        after: Option<&ChoiceTree>,
    ) -> Option<ChoiceTree> {
        let drawbacks = |other: &ChoiceTree| {
            let is_counted = list.counts.iter().any(|(atom, _)| *atom == other.int());
            (is_counted, after.is_some_and(|after| are_equal(&list.item, after, other)))
        };
        let mut others = Vec::new();
        for nudged in item.nudges() {
            let Ok(other) = self.again(|fitter| fitter.item(list, &nudged)) else { continue };
            if !is_allowed(&other) {
                continue;
            }
            if drawbacks(&other) == (false, false) {
                return Some(other);
            }
            others.push(other);
        }
        others.into_iter().min_by_key(drawbacks)
    }
}
