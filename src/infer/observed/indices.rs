//! Numbers that stay below a size, as the number of a vertex or a place in a list does.

use super::Observer;
use crate::infer::expr::{Comparison, Expr, Relation};
use crate::infer::ranges::can_state;
use crate::infer::rule::{Claim, Source};
use crate::infer::structure::{Id, Quantity};

/// A size, and the number that the first of so many things has.
pub struct Numbering {
    pub size: Expr<Quantity>,
    pub first: i128,
}

impl Numbering {
    fn last(&self) -> Expr<Quantity> {
        self.size.clone().plus(self.first - 1)
    }
}

impl Observer<'_> {
    pub(super) fn add_indices(&mut self) {
        let structure = self.context.structure;
        for id in structure.ids().filter(|&id| structure.is_int(id) && !structure.is_count(id)) {
            let value = Quantity::Value(id);
            let has_as_vertex = |claim: &Claim| match claim {
                Claim::Graph { list, .. } => structure.leaves(*list)[..2].contains(&id),
                _ => false,
            };
            if structure.is_field(id)
                || self.findings.claims().any(has_as_vertex)
                || self.is_bounded(value)
                || self.findings.options(id).is_some()
            {
                continue;
            }
            // A few values cannot tell two sizes apart, so they stay below both.
            let has_few = structure[id].seen.len() < 4 && structure.list_around(id).is_some();
            let mut numberings = self.numberings(&[id]);
            numberings.truncate(if has_few { 2 } else { 1 });
            // The last part of a row is more often a weight, which the stated bound is about.
            let is_last = structure
                .tuple_of(id)
                .is_none_or(|row| structure.children(row).last() == Some(&id));
            let source = if self.stated.highest(value).is_some()
                && is_last
                && structure.list_around(id).is_some()
            {
                Source::Chance
            } else {
                Source::Examples
            };
            for numbering in numberings {
                let low = Comparison::new(
                    Expr::Const(numbering.first),
                    Relation::AtMost,
                    Expr::Var(value),
                );
                let high = Comparison::new(Expr::Var(value), Relation::AtMost, numbering.last());
                self.findings.add(Claim::Compare(low), source);
                self.findings.add(Claim::Compare(high), source);
            }
        }
    }

    /// The numberings that hold all values of these leaves, the likeliest first.
    pub(super) fn numberings(&self, leaves: &[Id]) -> Vec<Numbering> {
        let (structure, leaf) = (self.context.structure, leaves[0]);
        let own_list = structure.list_around(leaf);
        let own_size = own_list.map(|list| structure.length(list));
        let is_in_scope = |&id: &Id| {
            structure.tuple_of(id).is_some() && structure.sees(leaf, id) && !leaves.contains(&id)
        };
        // A value that has some stated bound is an index only of what surely is a size.
        let is_unbounded =
            leaves.iter().all(|&it| self.stated.highest(Quantity::Value(it)).is_none());
        let may_be_size = |id: Id| {
            let is_called_so = ["n", "N", "m", "M", "V"].contains(&&*structure[id].name);
            is_called_so
                || structure.is_count(id)
                || (is_unbounded && (own_list.is_some() || !self.context.statement.is_present()))
        };
        let size_of = |id: Id| match structure.list(id) {
            // The values of one row do not number each other.
            _ if structure.is_int(id) => (id < leaf
                && may_be_size(id)
                && (own_list.is_none()
                    || structure.list_around(id) != own_list
                    || structure.is_count(id)))
            .then_some(Expr::value(id)),
            Some(list) if list.count.is_none() => Some(structure.length(id)),
            _ => structure.is_text(id).then(|| structure.length(id)),
        };
        // A size that counts nothing in the layout, such as the number of vertices, is there for this.
        let is_count =
            |size: &Expr<Quantity>| size.vars().iter().any(|var| structure.is_count(var.node()));
        let mut scored = Vec::new();
        for size in structure.ids().filter(is_in_scope).filter_map(size_of) {
            let numbered = |first| Numbering { size: size.clone(), first };
            let mut firsts = if self.starts_at_zero(&size) { [0, 1] } else { [1, 0] }.into_iter();
            let Some((first, fullness)) =
                firsts.find_map(|first| Some((first, self.fullness(leaves, &numbered(first))?)))
            else {
                continue;
            };
            // A list's own length numbers its items only if nothing else does.
            let rank = (
                Some(&size) == own_size.as_ref(),
                (1000.0 * (1.0 - fullness)) as u32 + 400 * u32::from(is_count(&size)),
            );
            scored.push((rank, numbered(first)));
        }
        scored.sort_by_key(|(rank, _)| *rank);
        let best_kind = scored.first().map(|((is_own, _), _)| *is_own);
        scored
            .into_iter()
            .filter(|((is_own, _), _)| Some(*is_own) == best_kind)
            .map(|(_, it)| it)
            .collect()
    }

    /// Whether some list has 0 among numbers that all stay below the size.
    fn starts_at_zero(&self, size: &Expr<Quantity>) -> bool {
        let structure = self.context.structure;
        structure
            .ids()
            .filter(|&id| structure.is_int(id) && structure.list_around(id).is_some())
            .any(|id| {
                let value = Quantity::Value(id);
                structure.extremes(value).is_some_and(|(low, high)| low == 0 && high > 1)
                    && structure.obeys(&Comparison::new(
                        Expr::Var(value),
                        Relation::Less,
                        size.clone(),
                    ))
            })
    }

    /// How near the values come to the last number, from 0 to 1. `None` where one is outside, or where
    /// all stay so low that the size has nothing to do with them.
    fn fullness(&self, leaves: &[Id], numbering: &Numbering) -> Option<f64> {
        let structure = self.context.structure;
        let mut shares = Vec::new();
        for &leaf in leaves {
            let within = Comparison::new(Expr::value(leaf), Relation::AtMost, numbering.last());
            for (value, last) in
                structure.sides(&within).filter(|_| can_state(structure, &within))?
            {
                if !(numbering.first..=last).contains(&value) {
                    return None;
                }
                shares.push(
                    (value + 1 - numbering.first) as f64 / (last + 1 - numbering.first) as f64,
                );
            }
        }
        let (highest, mean) = (
            shares.iter().copied().reduce(f64::max)?,
            shares.iter().sum::<f64>() / shares.len() as f64,
        );
        (highest >= 0.2).then_some((highest + mean) / 2.0)
    }
}
