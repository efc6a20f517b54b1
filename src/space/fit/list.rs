//! Fits a list: first its length, then each item, and then the rules that hold among the items.

use super::Fitter;
use crate::message::space;
use crate::space::capacity::capacity;
use crate::space::cells::cells;
use crate::space::choices::{ChoiceTree, SIMPLEST};
use crate::space::counts::Counts;
use crate::space::domain::Domain;
use crate::space::error::{Fallible, error_at};
use crate::space::expr::describe;
use crate::space::layout::looks_like;
use crate::space::shape::{List, Notation, Shape, Width};
use crate::space::sums::Sums;
use crate::space::{binary_tree, brackets, recognize, render};

impl Fitter {
    pub(super) fn list(
        &mut self,
        list: &List,
        proposals: &[ChoiceTree],
    ) -> Fallible<Vec<ChoiceTree>> {
        let lengths = list.len.lengths(&self.env.numbers)?;
        let sums = Sums::of(list, &self.env.numbers)?;
        let counts = Counts::of(list, &self.env.numbers)?;
        let mut len = self.length(list, proposals, lengths, &counts)?;
        if let Some(sums) = &sums {
            let Some(nearest) = sums.nearest_len(len, lengths) else {
                return error_at(&list.span, space::impossible_sum());
            };
            len = nearest;
            let total: i128 = proposals.iter().map(|proposed| i128::from(proposed.int())).sum();
            self.refuse_if(!sums.allows(total), || {
                space::wrong_sum(total, describe((sums.least_sum, sums.most_sum)))
            })?;
        }

        let len = self.count_values(len, &list.span)?;
        let mut items = Vec::with_capacity(len);
        for position in 0..len {
            self.env.enter(list, position);
            let proposed = proposals.get(position).unwrap_or(SIMPLEST);
            items.push(match list.has_fixed_cells() {
                true => self.grid_row(list, len, proposed, &items)?,
                false => self.item(list, proposed)?,
            });
        }
        self.avoid_leading_zero(list, &mut items)?;
        self.fix_ends(list, &mut items)?;
        if list.is_distinct() {
            self.make_distinct(list, &mut items)?;
            if (items.len() as i64) < lengths.0 {
                return error_at(&list.span, space::too_few_distinct(lengths.0));
            }
        }
        if let Some(sums) = sums {
            sums.reach(&mut items);
        }
        self.meet_counts(list, counts, &mut items)?;
        self.arrange(list, &mut items)?;
        if list.adjacent_differ {
            self.separate_neighbours(list, &mut items)?;
        }
        if !self.is_checking && has_conflicting_rules(list) {
            let checked = self.checking(|fitter| fitter.again(|fitter| fitter.list(list, &items)));
            return checked.or_else(|_| error_at(&list.span, space::rival_rules()));
        }
        Ok(items)
    }

    /// The nearest length that leaves room for the list's rules. It sets a grid's width too.
    fn length(
        &mut self,
        list: &List,
        proposals: &[ChoiceTree],
        lengths: (i64, i64),
        counts: &Counts,
    ) -> Fallible<i64> {
        let ((shortest, longest), proposed) = (lengths, proposals.len() as i64);
        let mut len = proposed.clamp(shortest, longest);
        self.refuse_if(len != proposed, || space::wrong_length(proposed, describe(lengths)))?;
        if let Some(Width { bounds: widths, slot }) = &list.width {
            let widths = widths.lengths(&self.env.numbers)?;
            let (rows, columns) = self.grid_size(list, proposals, lengths, widths, counts)?;
            self.env.numbers[*slot] = columns.into();
            return Ok(rows);
        }
        if !self.is_checking {
            len = len.max(counts.fewest_cells().min(longest));
        }
        if list.is_balanced && len % 2 == 1 {
            self.refuse(space::not_balanced)?;
            if shortest == longest {
                return error_at(&list.span, space::odd_brackets(len));
            }
            len += if len > shortest { -1 } else { 1 };
        }
        if list.is_distinct() && !self.is_checking {
            len = len.min(capacity(list, &self.env));
            if len < shortest {
                return error_at(&list.span, space::too_few_distinct(shortest));
            }
        }
        Ok(len)
    }

    pub(super) fn item(&mut self, list: &List, proposed: &ChoiceTree) -> Fallible<ChoiceTree> {
        let item = self.shape(&list.item, proposed)?;
        let Some(terminator) = &list.terminator else { return Ok(item) };
        if !looks_like(terminator, &list.item, &item) {
            return Ok(item);
        }
        self.refuse(|| space::looks_like_terminator(terminator))?;
        let mut others = item.nudges().filter_map(|nudged| self.refit(&list.item, &nudged).ok());
        match others.find(|other| !looks_like(terminator, &list.item, other)) {
            Some(other) => Ok(other),
            None => error_at(&list.span, space::looks_like_terminator(terminator)),
        }
    }

    fn avoid_leading_zero(&mut self, list: &List, items: &mut [ChoiceTree]) -> Fallible<()> {
        let (Some(zero), [first, _, ..]) = (list.leading_zero, items) else { return Ok(()) };
        if first.int() == zero {
            self.refuse(space::leading_zero)?;
            let mut others = first.nudges().filter_map(|other| self.shape(&list.item, &other).ok());
            let Some(other) = others.find(|other| other.int() != zero) else {
                return error_at(&list.span, space::leading_zero());
            };
            drop(others);
            *first = other;
        }
        Ok(())
    }

    fn fix_ends(&self, list: &List, items: &mut [ChoiceTree]) -> Fallible<()> {
        let (Shape::Atom(_, kind), true) = (list.cell(), list.ends != [None; 2]) else {
            return Ok(());
        };
        let mut cells = cells(list, items);
        for (at, end) in [0, cells.len().saturating_sub(1)].into_iter().zip(list.ends) {
            if let (Some(cell), Some(end)) = (cells.get_mut(at), end) {
                let wanted = || recognize::shown(&render::atom(kind, end));
                self.refuse_if(cell.int() != end, || space::wrong_end(at + 1, wanted()))?;
                **cell = ChoiceTree::Int(end);
            }
        }
        Ok(())
    }

    fn meet_counts(
        &self,
        list: &List,
        mut counts: Counts,
        items: &mut [ChoiceTree],
    ) -> Fallible<()> {
        let (Shape::Atom(bounds, kind), [_, ..]) = (list.cell(), &list.counts[..]) else {
            return Ok(());
        };
        items.iter().for_each(|item| counts.add(item));
        let Some(unmet) = counts.first_unmet() else { return Ok(()) };
        self.refuse(|| {
            let value = recognize::shown(&render::atom(kind, unmet.value));
            space::wrong_count(value, unmet.seen, describe((unmet.least, unmet.most)))
        })?;
        let domain = Domain::of(bounds, kind, &self.env.numbers)?;
        let mut free = counts.free_cells(list, items);
        let met = counts.meet(&mut free, domain);
        met.map_or_else(|| error_at(&list.span, space::impossible_counts()), Ok)
    }

    /// Applies the rules that are about the order of the items.
    fn arrange(&self, list: &List, items: &mut [ChoiceTree]) -> Fallible<()> {
        if let Some(order) = &list.order {
            let compare = |a: &ChoiceTree, b: &ChoiceTree| order.compare(&list.item, a, b);
            if !items.is_sorted_by(|a, b| compare(a, b).is_le()) {
                self.refuse(space::not_sorted)?;
                items.sort_by(compare);
            }
        }
        if list.is_balanced {
            self.refuse_if(brackets::balance(items), space::not_balanced)?;
        }
        if let Notation::BinaryTree { is_search_tree } = list.notation {
            self.refuse_if(binary_tree::connect(items), space::node_without_parent)?;
            self.refuse_if(is_search_tree && binary_tree::sort(items), space::not_a_search_tree)?;
        }
        Ok(())
    }
}

/// Whether meeting one of its rules can break another, so that the result has to be checked.
fn has_conflicting_rules(list: &List) -> bool {
    let moves_items = list.is_distinct() || list.sum.is_some() || list.order.is_some();
    let depends_on_place =
        list.index.is_some() || list.leading_zero.is_some() || list.adjacent_differ;
    // A counted value may lie outside the bounds of the cells.
    !list.counts.is_empty()
        || list.ends != [None; 2]
        || (moves_items && depends_on_place)
        || (moves_items && list.terminator.is_some())
}
