//! Finds what a statement asks of an input that the rules do not keep.

use super::context::Context;
use super::expr::{Expr, Relation};
use super::labels::label;
use super::prose::{Clause, Cue, Restriction, Sentence};
use super::rule::{Claim, Finding, Findings, Property, Source};
use super::structure::{Id, Quantity};

/// A sentence that was not understood, or only in part.
#[derive(Debug, Clone, PartialEq)]
pub struct Unread {
    pub sentence: String,
    pub weight: Weight,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It may only explain the task.
    MayRestrict,
    /// It promises that the task can be done, as in "a path always exists".
    PromisesAnswer,
    /// Many of the inferred inputs may be illegal by it.
    Restricts,
}

pub fn all(context: &Context<'_>, findings: &Findings) -> Vec<Unread> {
    let mut all: Vec<Unread> = Vec::new();
    for (at, sentence) in context.statement.sentences.iter().enumerate() {
        let is_new = all.iter().all(|known| known.sentence != sentence.text);
        let weight = weight(context, findings, at, sentence).filter(|_| is_new);
        all.extend(weight.map(|weight| Unread { sentence: sentence.text.clone(), weight }));
    }
    if let Some(sentence) = context.statement.first_past_limit.clone() {
        all.retain(|known| known.sentence != sentence);
        all.push(Unread { sentence, weight: Weight::Restricts });
    }
    all
}

/// `None` where the rules keep all that the sentence asks.
fn weight(
    context: &Context<'_>,
    findings: &Findings,
    at: usize,
    sentence: &Sentence,
) -> Option<Weight> {
    if findings.failed.contains(&at) && sentence.section.is_about_input() {
        return Some(Weight::Restricts);
    }
    if names_only_kept_examples(context, findings, sentence) {
        return None;
    }
    let is_understood = findings.understood.contains(&at);
    let is_alone = matches!(&sentence.restriction, Restriction::Certain(all) if all.len() == 1);
    let of_clause = |clause: &Clause| {
        let is_kept = match (clause.has_bound, sentence.has(Cue::Solution)) {
            _ if clause.has(Cue::Geometry) => false,
            (true, _) => is_understood,
            (false, true) => false,
            (false, false) => {
                (is_alone && is_understood) || has_rule_for(context, findings, clause)
            }
        };
        if promises_answer(context, findings, clause) {
            return Some(Weight::PromisesAnswer);
        }
        (!is_kept).then_some(Weight::Restricts)
    };
    match &sentence.restriction {
        _ if context.statement.largest_answer.is_some_and(|(own, _)| own == at) => None,
        Restriction::None => None,
        Restriction::Possible => (!is_understood).then_some(Weight::MayRestrict),
        Restriction::Certain(clauses) => clauses.iter().filter_map(of_clause).max(),
    }
}

/// Whether the sentence is about one string, which only takes the values that the examples have.
fn names_only_kept_examples(
    context: &Context<'_>,
    findings: &Findings,
    sentence: &Sentence,
) -> bool {
    let named = context.named_in(sentence);
    let Some(&id) = named.first().filter(|&&id| named.iter().all(|&it| it == id)) else {
        return false;
    };
    let is_one_letter = context.structure.extremes(Quantity::Length(id)) == Some((1, 1));
    let keeps_examples = |finding: &Finding| match finding.claim {
        Claim::Among(own, _) => own == id,
        Claim::Letters(own, _) => own == id && is_one_letter,
        _ => false,
    };
    context.structure.is_text(id)
        && context.structure.list_around(id).is_none()
        && findings.all.iter().any(|it| it.source == Source::Examples && keeps_examples(it))
}

fn promises_answer(context: &Context<'_>, findings: &Findings, clause: &Clause) -> bool {
    let has = |wanted: fn(&Claim) -> bool| findings.lasting().any(wanted);
    // A graph that is connected against the direction of its edges may still have no path. Where
    // only two vertices are spoken of, the edges mostly have one.
    let has_path = has(|it| matches!(it, Claim::Is(_, Property::Connected)))
        && clause.has(Cue::Every)
        && !has(|it| matches!(it, Claim::Is(_, Property::Directed)))
        && !context.statement.input_has(Cue::Directed);
    let has_cell = clause.has(Cue::AtLeastOnce) && has(|it| matches!(it, Claim::Occurs { .. }));
    let is_member = clause.has(Cue::Member) && has(|it| matches!(it, Claim::Picked { .. }));
    let is_kept = !clause.has(Cue::Solution) && (has_path || has_cell || is_member);
    let is_other = clause.has(Cue::Unique) || clause.has(Cue::Absent);
    clause.has(Cue::Exists) && !is_other && !clause.has_bound && !is_kept
}

/// Whether there is a rule of the kind that the words of a clause suggest.
fn has_rule_for(context: &Context<'_>, findings: &Findings, clause: &Clause) -> bool {
    let cues_of = |claim: &Claim| -> &[Cue] {
        match claim {
            Claim::Distinct { .. } => &[Cue::Distinct, Cue::Permutation, Cue::Once],
            Claim::Differ(_) => &[Cue::Distinct, Cue::Loops],
            Claim::Is(_, Property::NoParallelEdges) => &[Cue::Distinct],
            Claim::Compare(it) if it.relation == Relation::Unequal => &[Cue::Distinct],
            Claim::Sorted { .. } => &[Cue::Sorted, Cue::Before],
            Claim::Occurs { .. } => &[Cue::Once, Cue::AtLeastOnce],
            Claim::End { .. } => &[Cue::Corner],
            Claim::Border { .. } => &[Cue::Border],
            Claim::Is(_, Property::Connected) => &[Cue::Connected, Cue::Tree, Cue::Exists],
            Claim::Is(_, Property::Acyclic) => &[Cue::Acyclic],
            Claim::Is(_, Property::NoLoops) => &[Cue::Loops],
            Claim::Is(_, Property::Balanced) => &[Cue::Balanced],
            Claim::Is(_, Property::Symmetric) => &[Cue::Symmetric],
            Claim::Is(_, Property::NoLeadingZero) => &[Cue::LeadingZero],
            Claim::Is(_, Property::Prime) => &[Cue::Prime],
            _ => &[],
        }
    };
    // A program's numbers are written without zeros before them.
    let is_of_numbers = clause.has(Cue::LeadingZero)
        && !findings.claims().any(|it| matches!(it, Claim::Letters(..)));
    let is_ordered = clause.has(Cue::Before)
        && findings.all.iter().any(|it| match &it.claim {
            Claim::Compare(order) => it.source == Source::Examples && order.vars().len() == 2,
            _ => false,
        });
    // A string with spaces is drawn as words, with one space between them.
    let structure = context.structure;
    let is_of_words = clause.has(Cue::Spaces)
        && structure.ids().any(|id| structure.texts(id).any(|text| text.contains(' ')));
    let is_of_last_line = clause.has(Cue::Terminator)
        && structure.ids().any(|id| structure.list(id).is_some_and(|it| it.terminator.is_some()));
    is_of_numbers
        || is_of_last_line
        || is_ordered
        || is_of_words
        || findings.lasting().flat_map(cues_of).any(|cue| clause.has(*cue))
}

/// Counts a sentence as not understood where it has a number of lines that the layout lacks.
pub fn note_missing_lines(context: &Context<'_>, findings: &mut Findings) {
    let (structure, counts) = (context.structure, context.statement.mentions.counts.iter());
    for count in counts.filter(|it| it.counts_lines && it.counted.is_none()) {
        let nodes = context.names.nodes(&count.name);
        let is_it = |length: &Expr<Quantity>| match (length.as_linear(), count.scale) {
            (Some((var, times, _)), Some((wanted, _))) => {
                nodes.contains(&var.node()) && times == wanted
            }
            _ => length.vars().iter().any(|var| nodes.contains(&var.node())),
        };
        let mut lengths = structure.ids().filter_map(|id| structure.list(id)?.count.as_ref());
        if !nodes.is_empty() && !lengths.any(is_it) {
            findings.failed.insert(count.sentence);
        }
    }
}

/// The names of the numbers that nothing bounds but the range of the examples. A count is not among
/// them, since a shorter list is rarely illegal.
pub fn unbounded(context: &Context<'_>, findings: &Findings) -> Vec<String> {
    let structure = context.structure;
    let is_bounded = |id: Id| {
        let mut known = findings.all.iter().filter(|it| it.source != Source::SeenRange);
        findings.options(id).is_some()
            || known.any(|it| match &it.claim {
                Claim::Compare(bound) => {
                    it.source != Source::Chance && bound.vars().contains(&&Quantity::Value(id))
                }
                Claim::Graph { list, .. } => structure.leaves(*list)[..2].contains(&id),
                Claim::Picked { id: own, .. } => *own == id,
                _ => false,
            })
    };
    let is_open = |&id: &Id| {
        structure.is_number(id)
            && !structure.is_count(id)
            && !structure.is_field(id)
            && !is_bounded(id)
    };
    let numbers = structure.ids().filter(|_| context.statement.is_present()).filter(is_open);
    numbers.map(|id| label(structure, id)).collect()
}
