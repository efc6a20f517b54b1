//! Gives each value that still lacks a bound the range that the examples have.

use crate::infer::expr::{Comparison, Expr, Relation};
use crate::infer::ranges::Ranges;
use crate::infer::rule::{Claim, Findings, Source};
use crate::infer::structure::{Id, LARGEST, Quantity, Shape, Structure};

/// Where there is no statement, the last stage of a search goes this many times as high.
const WIDENING: i128 = 10;

/// `has_unread` says that the statement has rules that were not understood, which may be lower bounds.
pub fn add_seen_ranges(structure: &Structure, findings: &mut Findings, has_unread: bool) {
    let mut ranges = Ranges::of(structure, findings);
    for id in structure.ids() {
        let quantity = match &structure[id].shape {
            Shape::Int | Shape::Float { .. } => Quantity::Value(id),
            Shape::Text => Quantity::Length(id),
            Shape::List(list) if list.count.is_none() => Quantity::Length(id),
            _ => continue,
        };
        let (low, high) = range(structure, quantity, &ranges, has_unread);
        let constant = |amount: i128| match structure[id].shape {
            Shape::Float { digits } => Expr::real(amount as f64 / 10_f64.powi(digits as i32)),
            _ => Expr::Const(amount),
        };
        let lower = ranges.lowest(quantity).is_none().then(|| (constant(low), Expr::Var(quantity)));
        let upper =
            ranges.highest(quantity).is_none().then(|| (Expr::Var(quantity), constant(high)));
        let is_new = lower.is_some() || upper.is_some();
        for (left, right) in lower.into_iter().chain(upper) {
            findings.add(
                Claim::Compare(Comparison::new(left, Relation::AtMost, right)),
                Source::SeenRange,
            );
        }
        if is_new {
            ranges = Ranges::of(structure, findings);
        }
    }
}

/// The range that was seen. It is widened only down to 1, since an illegal input would fail right code.
fn range(
    structure: &Structure,
    quantity: Quantity,
    ranges: &Ranges,
    has_unread: bool,
) -> (i128, i128) {
    let id = quantity.node();
    let stated_low = ranges.lowest(quantity);
    let Some((low, high)) = structure.extremes(quantity) else {
        let low = stated_low.unwrap_or(1).min(ranges.highest(quantity).unwrap_or(LARGEST));
        return (low, low);
    };
    if let Some(clock) = clock_range(structure, id) {
        return (clock.0.min(low), clock.1.max(high));
    }
    let is_field = structure.is_field(id);
    let is_fixed = low == high
        && ranges.highest(quantity).is_none()
        && (structure[id].seen.len() > 1 || quantity == Quantity::Length(id));
    let is_float = matches!(structure[id].shape, Shape::Float { .. });
    let is_counted = structure.is_count(id)
        || (structure.is_program && structure.list(id).is_some_and(|list| list.takes_lines));
    let is_unknown =
        has_unread && !is_counted && structure.is_int(id) && ranges.highest(quantity).is_none();
    let keeps_low =
        is_unknown || (is_field && structure.is_int(id)) || is_float || (is_fixed && !is_counted);
    (if keeps_low { low } else { low.min(1) }, high)
}

/// Minutes and seconds, which follow a colon, go from 0 to 59.
fn clock_range(structure: &Structure, id: Id) -> Option<(i128, i128)> {
    let Shape::Format { template, parts } = &structure[structure[id].parent?].shape else {
        return None;
    };
    let place = parts.iter().position(|&part| part == id)?;
    let field = template.split_inclusive('}').nth(place)?;
    (field == ":{:02}").then_some((0, 59))
}

/// Raises each upper bound that only the examples give.
pub fn with_wider_ranges(structure: &Structure, findings: &Findings) -> Findings {
    let mut wide = findings.clone();
    for finding in wide.all.iter_mut().filter(|it| it.source == Source::SeenRange) {
        let Claim::Compare(Comparison {
            left: Expr::Var(quantity),
            right: Expr::Const(high @ 1..),
            ..
        }) = &mut finding.claim
        else {
            continue;
        };
        let varies = structure.extremes(*quantity).is_some_and(|(low, high)| low < high);
        let is_field = structure.is_field(quantity.node());
        if varies && !is_field {
            *high = (*high * WIDENING).min(LARGEST);
        }
    }
    wide
}
