//! Lengths and sums that equal another value.

use super::Observer;
use crate::infer::expr::{Comparison, Expr, Relation};
use crate::infer::prose::Cue;
use crate::infer::ranges::can_state;
use crate::infer::rule::{Claim, Source};
use crate::infer::structure::{Id, Quantity};

impl Observer<'_> {
    pub(super) fn add_equal_lengths(&mut self) {
        let structure = self.context.structure;
        for id in structure.ids() {
            let list = structure.list(id);
            if structure.is_text(id)
                || list.is_some_and(|list| list.count.is_none() && !list.is_tree)
            {
                self.add_length(id);
            }
            if let Some(list) = list {
                self.add_sum(id, list.item);
                if let Some(count) = &list.count {
                    self.add_twin_count(id, count);
                }
            }
        }
    }

    fn is_equated(&self, quantity: Quantity) -> bool {
        let is_about_it = |it: &&Comparison<Quantity>| it.vars().contains(&&quantity);
        self.findings.comparisons().filter(is_about_it).any(|it| it.relation == Relation::Equal)
    }

    fn add_length(&mut self, id: Id) {
        let (structure, own) = (self.context.structure, Quantity::Length(id));
        let others = structure.ids().filter(|&other| {
            other != id && structure.tuple_of(other).is_some() && structure.sees(id, other)
        });
        // A value that counts nothing yet is the likeliest to give this length.
        let mut numbers: Vec<Id> =
            others.clone().filter(|&other| structure.is_int(other)).collect();
        let is_mentioned = |other: Id| {
            self.context
                .statement
                .mentions
                .counts
                .iter()
                .any(|it| !it.counts_lines && self.context.names.nodes(&it.name) == [other])
        };
        numbers.sort_by_key(|&other| {
            (structure.is_count(other), !is_mentioned(other), other > id, id.abs_diff(other))
        });
        let lengths = others.filter(|&other| {
            other < id && (structure.is_text(other) || structure.list(other).is_some())
        });
        let sizes: Vec<_> = numbers
            .into_iter()
            .map(Expr::value)
            .chain(lengths.map(|it| structure.length(it)))
            .chain(
                structure
                    .list_of(id)
                    .filter(|_| !structure.is_text(id))
                    .map(|_| Expr::Var(Quantity::Position(id))),
            )
            .collect();

        let equalities = [0, -1].into_iter().flat_map(|offset| {
            sizes.iter().map(move |size| {
                Comparison::new(Expr::Var(own), Relation::Equal, size.clone().plus(offset))
            })
        });
        let Some(equality) =
            equalities.into_iter().find(|it| structure.obeys(it) && can_state(structure, it))
        else {
            return;
        };
        let Some((shortest, longest)) = structure.extremes(own) else { return };
        let is_to_length = matches!(equality.right.vars()[..], [Quantity::Length(_)]);
        let statement = self.context.statement;
        let is_square = equality.right.vars().iter().all(|var| structure.contains(var.node(), id));
        let sentence =
            self.context.stating(Cue::SameLength, id).filter(|_| is_to_length && !is_square);
        let is_meant = (is_square
            && (statement.has(Cue::Square)
                || statement.with_story().any(
                    |(_, it)| matches!(&it.dimensions, Some([rows, columns]) if rows == columns),
                )))
            || (structure.is_program && !is_to_length);
        let source = match sentence {
            _ if self.is_equated(own) => return,
            Some(at) => Source::Sentence(at),
            None if longest < 2 => return,
            None if is_meant || self.stated.highest(own).is_none() => Source::Examples,
            // The statement gives this length a range of its own.
            None if shortest == longest || (structure[id].seen.len() < 3 && !self.is_in_doubt) => {
                return;
            }
            None if is_to_length && !is_square && statement.has(Cue::SameLength) => {
                Source::Examples
            }
            None => Source::Chance,
        };
        self.findings.add(Claim::Compare(equality), source);
    }

    fn add_sum(&mut self, list: Id, item: Id) {
        let (structure, sum) = (self.context.structure, Quantity::Sum { list, of: item });
        if !structure.is_int(item) || structure[list].seen.len() < 2 || self.is_equated(sum) {
            return;
        }
        // A count, or one less than it, is the sum too often by chance, unless a sum is spoken of.
        let is_cued = self.context.statement.input_has(Cue::Sum);
        let is_total =
            |&other: &Id| structure.is_int(other) && (is_cued || !structure.is_count(other));
        let offsets: &[i128] = if is_cued { &[0, -1] } else { &[0] };
        let totals = (0..list).filter(is_total).map(Expr::value);
        let totals = totals.flat_map(|total| offsets.iter().map(move |&it| total.clone().plus(it)));
        let mut equalities =
            totals.map(|total| Comparison::new(Expr::Var(sum), Relation::Equal, total));
        if let Some(equality) =
            equalities.find(|it| structure.obeys(it) && can_state(structure, it))
        {
            self.findings.add(Claim::Compare(equality), Source::Examples);
        }
    }

    /// Where two values are equal in every example, either may be the count, so they are kept equal.
    fn add_twin_count(&mut self, list: Id, count: &Expr<Quantity>) {
        let (structure, names) = (self.context.structure, self.context.names);
        let [&Quantity::Value(own)] = count.vars()[..] else { return };
        let mentions = &self.context.statement.mentions.counts;
        let is_confirmed = mentions.iter().any(|it| names.nodes(&it.name) == [own]);
        for twin in (0..list).filter(|&it| {
            it != own && structure.is_int(it) && structure[it].parent == structure[own].parent
        }) {
            let equality = Comparison::new(
                Expr::value(own.min(twin)),
                Relation::Equal,
                Expr::value(own.max(twin)),
            );
            if !is_confirmed && structure.obeys(&equality) {
                self.findings.add(Claim::Compare(equality), Source::Examples);
            }
        }
    }
}
