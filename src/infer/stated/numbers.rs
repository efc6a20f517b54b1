//! Makes rules of the kinds of number that a sentence names.

use std::collections::BTreeSet;

use super::add_if_obeyed;
use crate::infer::context::Context;
use crate::infer::expr::{Comparison, Expr, Operator, Relation};
use crate::infer::prose::{Cue, Measure, Reference, Sentence};
use crate::infer::ranges::Ranges;
use crate::infer::rule::{Claim, Findings, Property, Source};
use crate::infer::structure::{Id, Quantity, Seen};

/// Reads "even", "odd", "a multiple of 3", "prime" and "1, 2 or 3".
pub(super) fn add_kinds_of_number(
    context: &Context<'_>,
    sentence: &Sentence,
    at: usize,
    findings: &mut Findings,
) {
    let structure = context.structure;
    let parity = [(Cue::Even, 0), (Cue::Odd, 1)].into_iter().find(|(cue, _)| sentence.has(*cue));
    let step =
        sentence.multiple_of.map(|step| (step, 0)).or(parity.map(|(_, remainder)| (2, remainder)));
    if sentence.has(Cue::Allows)
        || (step.is_none() && sentence.listed.is_empty() && !sentence.has(Cue::Prime))
    {
        return;
    }
    let mut subjects: Vec<_> = sentence
        .names
        .iter()
        .filter_map(|name| context.names.resolve(structure, name))
        .flatten()
        .collect();
    // What is even in a string need not be its length.
    let speaks_of_length = sentence.names.iter().any(|it| it.measure != Measure::Itself)
        || sentence.text.contains("length");
    let is_length = |it: &Expr<Quantity>| matches!(it, Expr::Var(Quantity::Length(_)));
    if !speaks_of_length && subjects.iter().any(is_length) {
        return;
    }
    // In "n numbers, each 0 or 1", the only name is not the subject.
    let names_only_counts = context.named_in(sentence).iter().all(|&id| structure.is_count(id));
    if subjects.is_empty() || (structure.is_program && names_only_counts && step.is_none()) {
        subjects = structure.ids().filter(|&id| structure.is_int(id)).map(Expr::value).collect();
    }
    for subject in subjects {
        if let Some((step, remainder)) = step {
            let rest = Expr::binary(Operator::Rem, subject.clone(), Expr::Const(step));
            add_if_obeyed(
                structure,
                Comparison::new(rest, Relation::Equal, Expr::Const(remainder)),
                at,
                findings,
            );
        }
        let Some(&Quantity::Value(id)) =
            subject.as_var().filter(|var| structure.is_int(var.node()))
        else {
            continue;
        };
        let seen = structure.amounts(Quantity::Value(id));
        let is_listed = |value: &i128| sentence.listed.iter().any(|it| i128::from(*it) == *value);
        if !sentence.listed.is_empty() && seen.iter().all(is_listed) && !structure.is_count(id) {
            add_listed(id, &sentence.listed, at, findings);
        }
        if sentence.has(Cue::Prime) && seen.iter().copied().all(is_small_prime) {
            findings.add(Claim::Is(id, Property::Prime), Source::Sentence(at));
        }
    }
}

/// Reads "t = 1 for a road, and t = 2 for a railway".
pub(super) fn add_cases(
    context: &Context<'_>,
    sentence: &Sentence,
    at: usize,
    findings: &mut Findings,
) {
    let structure = context.structure;
    for id in context.named_in(sentence).into_iter().filter(|&id| structure.is_int(id)) {
        let case = |it: &Comparison<Reference>| match (&it.left, it.relation, &it.right) {
            (Expr::Var(name), Relation::Equal, Expr::Const(value))
                if context.names.locate(structure, name) == [id] =>
            {
                i64::try_from(*value).ok()
            }
            _ => None,
        };
        let cases: BTreeSet<i64> = sentence.comparisons.iter().filter_map(case).collect();
        let is_listed = |seen: &Seen| seen.value.as_i64().is_some_and(|it| cases.contains(&it));
        if cases.len() > 1 && structure[id].seen.iter().all(is_listed) {
            add_listed(id, &Vec::from_iter(cases), at, findings);
        }
    }
}

/// Reads "n is a power of two". The examples tell the base.
pub(super) fn add_powers(
    context: &Context<'_>,
    sentence: &Sentence,
    at: usize,
    ranges: &Ranges,
    findings: &mut Findings,
) {
    let structure = context.structure;
    for id in context
        .named_in(sentence)
        .into_iter()
        .filter(|&id| sentence.has(Cue::Power) && structure.is_int(id))
    {
        let (value, seen) = (Quantity::Value(id), structure.amounts(Quantity::Value(id)));
        let Some((least, most)) = structure.extremes(value) else { continue };
        let range = ranges.lowest(value).unwrap_or(least)..=ranges.highest(value).unwrap_or(most);
        let powers = |base: i64| {
            std::iter::successors(Some(1_i64), move |it| it.checked_mul(base))
                .filter(|it| range.contains(&i128::from(*it)))
                .collect::<Vec<_>>()
        };
        let has_all = |powers: &Vec<i64>| {
            seen.iter().all(|&it| powers.iter().any(|&power| i128::from(power) == it))
        };
        if let Some(powers) = [2, 3, 10].into_iter().map(powers).find(has_all) {
            add_listed(id, &powers, at, findings);
        }
    }
}

/// The ends of the list bound the number too, so that it counts as bounded.
fn add_listed(id: Id, listed: &[i64], at: usize, findings: &mut Findings) {
    let (Some(&low), Some(&high)) = (listed.iter().min(), listed.iter().max()) else { return };
    let value = || Expr::value(id);
    for (left, right) in [(Expr::Const(low.into()), value()), (value(), Expr::Const(high.into()))] {
        findings.add(
            Claim::Compare(Comparison::new(left, Relation::AtMost, right)),
            Source::Sentence(at),
        );
    }
    if high.abs_diff(low) >= listed.len() as u64 {
        findings.add(
            Claim::Among(id, listed.iter().map(|&it| it.into()).collect()),
            Source::Sentence(at),
        );
    }
}

/// Trial division stops early, so a large number with no small factor passes.
fn is_small_prime(number: i128) -> bool {
    number > 1
        && (2..1000)
            .take_while(|factor| factor * factor <= number)
            .all(|factor| number % factor != 0)
}
