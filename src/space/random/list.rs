//! Draws the items of a list.

use fastrand::Rng;

use super::sampler::{Cap, Sampler, depth, root};
use crate::space::capacity::capacity;
use crate::space::choices::ChoiceTree;
use crate::space::counts::Counts;
use crate::space::distribution::Distribution;
use crate::space::domain::Domain;
use crate::space::shape::{AtomKind, List, Shape, Width};
use crate::space::sums::Sums;

/// How the items of a list share a total, such as the room for values.
#[derive(Clone, Copy)]
enum Split {
    Even,
    /// The first takes all that the others can do without.
    Greedy,
    Random,
}

impl Split {
    /// The part of `left` for an item that has `others` after it.
    fn share(self, rng: &mut Rng, left: i64, others: i64) -> i64 {
        let (even, most) = ((left / (others + 1)).max(0), left.saturating_sub(others).max(0));
        match self {
            Self::Even => even,
            Self::Greedy => most.max(even),
            Self::Random => rng.i64(0..=even.saturating_mul(2)).min(most.max(even)),
        }
    }
}

impl Sampler<'_> {
    pub(super) fn list(
        &mut self,
        list: &List,
        distribution: Distribution,
        cap: Option<Cap<'_>>,
    ) -> Option<Vec<ChoiceTree>> {
        let len = self.length(list)?;
        let mut items = match (&list.item, Sums::of(list, &self.fitter.env.numbers).ok()?) {
            _ if len == 0 => Vec::new(),
            (_, Some(sums)) if self.rng.u8(..8) > 0 => self.shares(len, &sums),
            (
                Shape::Atom(bounds, AtomKind::Int | AtomKind::Float { .. } | AtomKind::Choice(_)),
                _,
            ) if list.is_distinct() && list.index.is_none() && cap.is_none() => {
                self.distinct(len, bounds.eval(&self.fitter.env.numbers).ok()?, distribution)
            }
            _ => self.items(list, len, distribution, cap)?,
        };
        if !list.counts.is_empty() {
            self.place_counted(list, &mut items);
        }
        match self.rng.u8(..12) {
            _ if list.index.is_some() || list.border.is_some() => {}
            0 => items.sort(),
            1 => items.sort_by(|a, b| b.cmp(a)),
            2 if cap.is_some() => self.rng.shuffle(&mut items),
            3 if list.item.is_scalar() && !list.is_distinct() && self.rng.u8(..3) == 0 => {
                // A palindrome.
                for at in 0..len / 2 {
                    items[len - 1 - at] = items[at].clone();
                }
            }
            _ => {}
        }
        Some(items)
    }

    /// It draws a grid's width too.
    fn length(&mut self, list: &List) -> Option<usize> {
        let (shortest, longest) = list.len.lengths(&self.fitter.env.numbers).ok()?;
        let longest = longest.min(capacity(list, &self.fitter.env));
        let mut len = (shortest <= longest).then(|| self.size((shortest, longest)))?;
        if let Some(Width { bounds: widths, slot }) = &list.width {
            let widths @ (_, widest) = widths.lengths(&self.fitter.env.numbers).ok()?;
            let mut width = self.size(widths);
            let counts = Counts::of(list, &self.fitter.env.numbers).ok()?;
            (len, width) = counts.grown(list, (len, width), (longest, widest));
            self.fitter.env.numbers[*slot] = if list.is_symmetric { len } else { width }.into();
        }
        let within = list.item.count().and_then(|count| count.low.eval(&self.fitter.env.numbers));
        // The names within an item have no values yet, and the index is among them.
        let within = within.filter(|_| list.index.is_none()).unwrap_or(0);
        self.reserve(len, within.clamp(0, i64::MAX.into()) as i64)
    }

    /// The items share the room for values, and what a condition allows their sum to be.
    fn items(
        &mut self,
        list: &List,
        len: usize,
        distribution: Distribution,
        cap: Option<Cap<'_>>,
    ) -> Option<Vec<ChoiceTree>> {
        let (outer, depth) = (self.sizes, depth(&list.item));
        let splits = [Split::Even, Split::Greedy, Split::Random];
        let split = splits[self.rng.usize(..if outer.is_largest { 2 } else { 3 })];
        let (start, mut cap_left) = (self.drawn(), cap.map_or(0, |cap| cap.most));
        let mut items = Vec::with_capacity(len);
        for position in 0..len {
            self.fitter.env.enter(list, position);
            let others = (len - 1 - position) as i64;
            let quota = cap.map(|cap| (cap.summary, split.share(self.rng, cap_left, others)));
            if depth > 0 {
                let room = split.share(self.rng, outer.room - (self.drawn() - start), others);
                let allowed = quota.map_or(i64::MAX, |(sum, quota)| root(quota, sum.body.degree()));
                let longest = root(room, depth).max(outer.always_allowed).min(allowed);
                (self.sizes.room, self.sizes.longest) = (room, longest);
            }
            let mut item = self.shape(&list.item, distribution)?;
            if let Some((summary, quota)) = quota {
                if summary.of_item(&list.item, &item) > quota.into() {
                    self.fitter.steer(&list.item, summary, &mut item, quota.into());
                }
                let taken = summary.of_item(&list.item, &item).try_into().unwrap_or(i64::MAX);
                cap_left = cap_left.saturating_sub(taken);
            }
            items.push(item);
        }
        self.sizes = outer;
        Some(items)
    }

    /// Puts the counted values anywhere, where fitting would keep the first ones.
    fn place_counted(&mut self, list: &List, items: &mut [ChoiceTree]) -> Option<()> {
        let Shape::Atom(bounds, kind) = list.cell() else { return None };
        let domain = Domain::of(bounds, kind, &self.fitter.env.numbers).ok()?;
        let mut counts = Counts::of(list, &self.fitter.env.numbers).ok()?;
        let mut cells = counts.free_cells(list, items);
        for count in &mut counts.entries {
            let most = count.most.min(cells.len() as i64).max(count.least);
            count.most = if self.rng.bool() { most } else { self.rng.i64(count.least..=most) };
        }
        self.rng.shuffle(&mut cells);
        counts.meet(&mut cells, domain)
    }

    fn distinct(
        &mut self,
        len: usize,
        (low, high): (i64, i64),
        distribution: Distribution,
    ) -> Vec<ChoiceTree> {
        if high.abs_diff(low) > 4 * len as u64 {
            return (0..len)
                .map(|_| ChoiceTree::Int(self.int((low, high), distribution)))
                .collect();
        }
        let mut all: Vec<_> = (low..=high).map(ChoiceTree::Int).collect();
        self.rng.shuffle(&mut all);
        all.truncate(len);
        all
    }

    /// Splits a sum: evenly over all splits, or by throwing each unit, which spreads it flatter.
    fn shares(&mut self, len: usize, sums: &Sums) -> Vec<ChoiceTree> {
        let (least, most) = sums.possible(len as i64);
        let highest = most.clamp(sums.least_sum.into(), sums.most_sum.into()) as i64;
        let lowest = least.clamp(sums.least_sum.into(), highest.into()) as i64;
        let total =
            i128::from(if self.rng.bool() { highest } else { self.rng.i64(lowest..=highest) });
        let spare =
            (total - i128::from(sums.least_item) * len as i128).clamp(0, i64::MAX.into()) as i64;
        let mut shares = vec![0; len];
        if spare > 8 * len as i64 + 100 {
            let mut cuts: Vec<i64> =
                (1..len).map(|_| self.rng.i64(0..=spare)).chain([0, spare]).collect();
            cuts.sort_unstable();
            shares = cuts.windows(2).map(|pair| pair[1] - pair[0]).collect();
        } else {
            // Pólya's urn: where a unit may follow an earlier one, every split is equally likely.
            let is_urn = self.rng.u8(..3) > 0;
            let mut urn: Vec<usize> = (0..len).collect();
            for _ in 0..spare {
                let slot = urn[self.rng.usize(..urn.len())];
                shares[slot] += 1;
                urn.extend(is_urn.then_some(slot));
            }
        }
        shares
            .into_iter()
            .map(|share| ChoiceTree::Int(sums.least_item.saturating_add(share)))
            .collect()
    }
}
