//! Words each finding as a rule that a user can check.

use super::Rule;
use super::expr::{Comparison, Relation};
use super::labels::{self, label};
use super::prose::Statement;
use super::rule::{Claim, Finding, Property, Source};
use super::structure::{Id, Quantity, Structure};
use super::write::{alphabet, literal};
use crate::message::{Message, infer};
use crate::text::display::truncate;

pub fn rules<'a>(
    structure: &Structure,
    statement: &Statement,
    findings: impl Iterator<Item = &'a Finding>,
) -> Vec<Rule> {
    let mut waiting: Vec<&Finding> = findings.collect();
    let mut rules = Vec::new();
    while !waiting.is_empty() {
        let Finding { claim, source } = waiting.remove(0);
        let text = words(structure, claim, |first| chain(structure, first, *source, &mut waiting));
        let sentence = if let Source::Sentence(at) = source {
            Some(statement.sentences[*at].text.clone())
        } else {
            None
        };
        rules.push(Rule { text, sentence });
    }
    rules
}

/// Joins `1 <= n` with the comparisons of the same source that go on from it, and takes those out.
fn chain(
    structure: &Structure,
    first: &Comparison<Quantity>,
    source: Source,
    waiting: &mut Vec<&Finding>,
) -> String {
    let name_of = |&var: &Quantity| labels::quantity(structure, var);
    let (mut text, mut last) = (first.text(&name_of), first.clone());
    while last.relation.is_order() && last.right.as_var().is_some() {
        let goes_on = |(at, finding): (usize, &&Finding)| match &finding.claim {
            Claim::Compare(next)
                if finding.source == source
                    && next.left == last.right
                    && next.relation != Relation::Unequal =>
            {
                Some((at, next.clone()))
            }
            _ => None,
        };
        let Some((at, next)) = waiting.iter().enumerate().find_map(goes_on) else { break };
        waiting.remove(at);
        text += &format!(" {} {}", next.relation.sign(), next.right.text(&name_of));
        last = next;
    }
    text
}

fn words(
    structure: &Structure,
    claim: &Claim,
    chain_from: impl FnOnce(&Comparison<Quantity>) -> String,
) -> Message {
    let name = |id: &Id| label(structure, *id);
    match claim {
        Claim::Compare(first) => Message::verbatim(chain_from(first)),
        Claim::Among(id, values) => {
            let values = values.iter().map(literal).collect::<Vec<_>>().join(", ");
            infer::among(name(id), truncate(&values, 60))
        }
        Claim::Letters(id, letters) => infer::letters(name(id), truncate(&alphabet(letters), 60)),
        Claim::Distinct { list, parts } if parts.is_empty() => infer::distinct(name(list)),
        Claim::Distinct { list, parts } => {
            infer::distinct_in(name(list), parts.iter().map(name).collect::<Vec<_>>().join(", "))
        }
        Claim::Sorted { list, by, is_descending } => {
            let key = by
                .as_ref()
                .map_or_else(|| name(list), |part| format!("{}.{}", name(list), name(part)));
            if *is_descending { infer::descending(key) } else { infer::ascending(key) }
        }
        Claim::Occurs { within, cell, is_once: true } => {
            infer::occurs_once(name(within), literal(cell))
        }
        Claim::Occurs { within, cell, .. } => infer::occurs(name(within), literal(cell)),
        Claim::End { within, cell, is_last: false } => {
            infer::begins_with(name(within), literal(cell))
        }
        Claim::End { within, cell, .. } => infer::ends_with(name(within), literal(cell)),
        Claim::Border { grid, cell } => infer::border(name(grid), literal(cell)),
        Claim::Differ(pairs) => Message::verbatim(labels::differing(structure, pairs)),
        Claim::Picked { id, from } => infer::picked(name(id), name(from)),
        Claim::Graph { list, vertices, first } => {
            let last =
                vertices.clone().plus(first - 1).text(&|&var| labels::quantity(structure, var));
            infer::graph(name(list), first, last)
        }
        Claim::Is(id, property) => {
            let say: fn(String) -> Message = match property {
                Property::Prime => infer::prime,
                Property::NoLeadingZero => infer::no_leading_zero,
                Property::NotZero => infer::not_zero,
                Property::Balanced => infer::balanced,
                Property::AdjacentDiffer => infer::adjacent_differ,
                Property::Grid => infer::grid,
                Property::Symmetric => infer::symmetric,
                Property::ZeroDiagonal => infer::zero_diagonal,
                Property::SearchTree => infer::search_tree,
                Property::Connected => infer::connected,
                Property::Acyclic => infer::acyclic,
                Property::Directed => infer::directed,
                Property::Ascending => infer::edges_ascend,
                Property::Rooted => infer::rooted,
                Property::NoLoops => infer::no_loops,
                Property::NoParallelEdges => infer::no_parallel_edges,
            };
            say(name(id))
        }
    }
}
