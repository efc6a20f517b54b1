//! Makes the items of a list differ from each other.

use super::Fitter;
use crate::message::space;
use crate::space::choices::ChoiceTree;
use crate::space::error::Fallible;
use crate::space::keys::UsedKeys;
use crate::space::layout::looks_like;
use crate::space::odometer::Odometer;
use crate::space::shape::{List, Shape};
use crate::space::{binary_tree, render};

/// Where the items come from that take the place of repeats.
struct Spares {
    /// There is an odometer for each key of the list.
    odometers: Vec<Odometer>,
    /// Fitting can turn many spares into one item, so their number is limited.
    tries_left: usize,
}

impl Fitter {
    /// Replaces each repeat with the simplest item that is unused, or drops it where there is none.
    pub(super) fn make_distinct(
        &mut self,
        list: &List,
        items: &mut Vec<ChoiceTree>,
    ) -> Fallible<()> {
        let mut used = UsedKeys::new(list, items.len());
        let mut is_new: Vec<bool> = (0..items.len()).map(|at| used.claim(items, at)).collect();
        let Some(first) = is_new.iter().position(|is_new| !is_new) else { return Ok(()) };
        self.refuse(|| {
            let (shape, item) = match list.is_binary_tree() {
                true => (binary_tree::label_shape(list), items[first].item(binary_tree::LABEL)),
                false => (&list.item, &items[first]),
            };
            space::repeated_item(render::value(shape, item).to_string())
        })?;
        let odometers = || list.distinct.iter().map(|_| Odometer::for_spares()).collect();
        let tries_left = 4 * list.distinct.len() * items.len() + 1000;
        let mut spares = Spares { odometers: odometers(), tries_left };
        for (position, is_new) in is_new.iter_mut().enumerate().filter(|(_, is_new)| !**is_new) {
            if list.index.is_some() {
                self.env.enter(list, position);
                spares.odometers = odometers();
            }
            *is_new = self.replace(list, items, position, &used, &mut spares).is_some()
                && used.claim(items, position);
        }
        let mut is_kept = is_new.into_iter();
        items.retain(|_| is_kept.next() == Some(true));
        Ok(())
    }

    /// Changes the parts in which the item at `position` repeats another, until it repeats none.
    fn replace(
        &mut self,
        list: &List,
        items: &mut [ChoiceTree],
        position: usize,
        used: &UsedKeys<'_>,
        spares: &mut Spares,
    ) -> Option<()> {
        while let Some(key) = used.clash(items, position) {
            let item = &mut items[position];
            spares.tries_left = spares.tries_left.checked_sub(1)?;
            self.work += 1;
            let odometer = &mut spares.odometers[key];
            let spare = match (&list.item, &list.distinct[key][..]) {
                (Shape::Tuple(tuple), parts @ [_, ..]) => {
                    odometer.next_parts(tuple, parts, item, &mut self.env)?
                }
                (shape, _) => odometer.next_of(shape, &mut self.env)?,
            };
            let Ok(spare) = self.refit(&list.item, &spare) else { continue };
            if !list.terminator.as_ref().is_some_and(|line| looks_like(line, &list.item, &spare)) {
                *item = spare;
            }
        }
        Some(())
    }
}
