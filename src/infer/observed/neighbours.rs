//! Neighbouring numbers of a row that are in order, or that differ.

use super::Observer;
use crate::infer::expr::{Comparison, Expr, Relation};
use crate::infer::prose::{Cue, Sentence};
use crate::infer::ranges::can_state;
use crate::infer::rule::{Claim, Source};
use crate::infer::structure::{Id, Quantity, ROOT};

/// So many rows must keep an order before it is taken for a rule, by how likely that rule is.
const ROWS_IF_EXPECTED: usize = 2;
const ROWS_IF_PLAUSIBLE: usize = 3;
const ROWS_OTHERWISE: usize = 6;

fn compare(left: Id, relation: Relation, right: Id) -> Comparison<Quantity> {
    Comparison::new(Expr::value(left), relation, Expr::value(right))
}

impl Observer<'_> {
    /// Rules such as `l <= r` between two numbers of a row that have the same range.
    pub(super) fn add_neighbours(&mut self, tuple: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let parts = structure.children(tuple);
        // Four numbers are often two corners, of which the first is the lower.
        let distances = if parts.len() == 4 && tuple != ROOT { 1..=2 } else { 1..=1 };
        let pairs = distances.flat_map(|distance| parts.iter().zip(parts.iter().skip(distance)));
        for (&first, &second) in pairs {
            let is_plain =
                |id| structure.is_int(id) && !(statement.is_present() && structure.is_count(id));
            let highest = |id| self.stated.highest(Quantity::Value(id));
            if is_plain(first)
                && is_plain(second)
                && highest(first) == highest(second)
                && !self.findings.relates(first, second)
            {
                self.add_order_of_pair(tuple, first, second);
                self.add_unequal_pair(tuple, first, second);
                if !self.findings.relates(first, second) {
                    self.add_two_things(tuple, first, second);
                }
            }
        }
    }

    fn add_order_of_pair(&mut self, tuple: Id, first: Id, second: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let orders = [
            compare(first, Relation::Less, second),
            compare(first, Relation::AtMost, second),
            compare(second, Relation::AtMost, first),
        ];
        let holds = |it: &Comparison<Quantity>| structure.obeys(it) && can_state(structure, it);
        let Some(order) = orders.into_iter().find(holds) else { return };
        let is_rising = order.left == Expr::value(first);
        let is_bounded = [first, second].iter().all(|&id| self.is_bounded(Quantity::Value(id)));
        let is_named = is_bounded && self.context.names.is_named(first);
        let is_interval =
            tuple != ROOT && statement.has(Cue::Interval) && !statement.has(Cue::Graph);
        let (rows_needed, source) = if !statement.is_present() {
            (ROWS_IF_EXPECTED, Source::Chance)
        } else if is_interval && is_rising && !is_named {
            (ROWS_IF_EXPECTED, Source::Examples)
        } else if is_named && !self.is_in_doubt {
            // A statement that names and bounds both would have given their order.
            return;
        } else if is_rising && !is_bounded {
            (ROWS_IF_PLAUSIBLE, Source::Chance)
        } else {
            (ROWS_OTHERWISE, Source::Chance)
        };
        if structure[tuple].seen.len() >= rows_needed {
            self.findings.add(Claim::Compare(order), source);
        }
    }

    /// A row that numbers two things, which the statement does not bound, relates two different ones.
    fn add_two_things(&mut self, tuple: Id, first: Id, second: Id) {
        let structure = self.context.structure;
        let is_index = |id: Id| {
            self.findings.all.iter().any(|it| match &it.claim {
                Claim::Compare(bound) => {
                    it.source == Source::Examples
                        && bound.left == Expr::value(id)
                        && bound
                            .right
                            .vars()
                            .iter()
                            .any(|var| structure.tuple_of(var.node()) != Some(tuple))
                }
                _ => false,
            })
        };
        let unequal = compare(first, Relation::Unequal, second);
        if structure[tuple].seen.len() >= ROWS_IF_PLAUSIBLE
            && is_index(first)
            && is_index(second)
            && !self.context.statement.has(Cue::Grid)
            && structure.obeys(&unequal)
        {
            self.findings.add(Claim::Compare(unequal), Source::Examples);
        }
    }

    /// Reads "a and b are distinct", or "two different cities" of an edge.
    fn add_unequal_pair(&mut self, tuple: Id, first: Id, second: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let Some(at) = self.context.stating(Cue::Distinct, first) else { return };
        let (sentence, source) = (&statement.sentences[at], Source::Sentence(at));
        // A sentence such as `(a, b) != (c, d)` has given its rule already.
        let is_spent = self
            .findings
            .all
            .iter()
            .any(|it| it.source == source && matches!(it.claim, Claim::Differ(_)));
        let names_both = [first, second].iter().all(|&id| self.context.mentions(sentence, id));
        let is_of_edge = tuple != ROOT
            && statement.has(Cue::Graph)
            && self.context.named_in(sentence).is_empty();
        let unequal = compare(first, Relation::Unequal, second);
        if sentence.section.is_about_input()
            && !is_spent
            && (names_both || is_of_edge)
            && structure.obeys(&unequal)
            && can_state(structure, &unequal)
        {
            self.findings.add(Claim::Compare(unequal), source);
        }
    }

    /// "a, b and c are distinct" also holds between those that are no neighbours.
    pub(super) fn add_all_unequal(&mut self, tuple: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let insists = |(_, it): &(usize, &Sentence)| {
            it.has(Cue::Distinct)
                && it.has(Cue::Asserts)
                && !it.has(Cue::Allows)
                && it.comparisons.is_empty()
        };
        for (at, sentence) in statement.about_input().filter(insists) {
            let mut named = self.context.named_in(sentence);
            named.retain(|&id| {
                structure.is_int(id)
                    && structure[id].parent == Some(tuple)
                    && !structure.is_count(id)
            });
            for (first, second) in
                named.iter().flat_map(|first| named.iter().map(move |second| (*first, *second)))
            {
                let unequal = compare(first, Relation::Unequal, second);
                if first < second && structure.obeys(&unequal) {
                    self.findings.add(Claim::Compare(unequal), Source::Sentence(at));
                }
            }
        }
    }
}
