//! Makes rules of the bounds whose subject is a noun, such as "each height is at most 100".
//!
//! Such a bound goes to every value that lacks one and that it may be about. Too narrow a range
//! only weakens a search, and too wide a one would accuse a right solver.

use super::context::Context;
use super::expr::{Comparison, Expr};
use super::prose::{Cue, Measure, Reference, Sentence};
use super::ranges::{Ranges, can_state};
use super::rule::{Claim, Findings, Source};
use super::structure::{Id, LARGEST, Quantity, ROOT, Shape, Structure};

/// Returns the values that share a bound with others, so that it may not be theirs.
pub fn add(context: &Context<'_>, findings: &mut Findings) -> Vec<Id> {
    let named = Ranges::of(context.structure, findings);
    let (mut settled, mut uncertain) = (Vec::new(), Vec::new());
    let promise = context.statement.largest_answer.map(|(at, _)| at);
    for (at, sentence) in context.statement.about_input().filter(|(at, _)| Some(*at) != promise) {
        for (subject, comparisons) in subjects(context, sentence) {
            let has_upper = comparisons.iter().any(|it| it.left.vars().contains(&subject));
            let is_open = |quantity: &Quantity| match has_upper {
                true => named.highest(*quantity).is_none() && !settled.contains(quantity),
                false => named.lowest(*quantity).is_none(),
            };
            if !has_upper && subject.measure == Measure::Sum {
                continue;
            }
            let bind = |target: Quantity| {
                Some((target, bound_to(context, subject, &comparisons, target)?))
            };
            let matches = |tier: Vec<Quantity>, looks_ahead: bool| {
                let in_reach = tier.into_iter().filter(|it| {
                    is_open(it) && (looks_ahead || is_introduced(context, it.node(), at))
                });
                Some(in_reach.filter_map(bind).collect::<Vec<_>>()).filter(|it| !it.is_empty())
            };
            let search = |looks_ahead| {
                tiers(context.structure, subject.measure)
                    .into_iter()
                    .find_map(|tier| matches(tier, looks_ahead))
            };
            // A value may be described before its name is given.
            let Some(targets) =
                search(false).or_else(|| search(true).filter(|it| has_upper && it.len() == 1))
            else {
                if has_upper && !subject.is_noun && !findings.understood.contains(&at) {
                    findings.failed.insert(at);
                }
                continue;
            };
            match targets[..] {
                [(only, _)] if has_upper => settled.push(only),
                _ if has_upper => uncertain.extend(targets.iter().map(|(it, _)| it.node())),
                _ => {}
            }
            for (target, comparisons) in targets {
                let is_new = |it: &Comparison<Quantity>| {
                    it.left.vars().contains(&&target) || named.lowest(target).is_none()
                };
                comparisons
                    .into_iter()
                    .filter(is_new)
                    .for_each(|it| findings.add(Claim::Compare(it), Source::Sentence(at)));
            }
        }
    }
    uncertain
}

fn is_about_answer(subject: &Reference) -> bool {
    ["answer", "result"].contains(&&*subject.name) || subject.name.contains("정답")
}

/// Each unknown subject of a sentence, with the comparisons in which nothing else is unknown.
fn subjects<'a>(
    context: &Context<'_>,
    sentence: &'a Sentence,
) -> Vec<(&'a Reference, Vec<&'a Comparison<Reference>>)> {
    let mut subjects: Vec<(&Reference, Vec<_>)> = Vec::new();
    for comparison in &sentence.comparisons {
        let mut unknown = comparison.vars();
        unknown.retain(|var| context.names.resolve(context.structure, var).is_none());
        let [subject] = unknown[..] else { continue };
        let is_side =
            [&comparison.left, &comparison.right].iter().any(|side| side.as_var() == Some(subject));
        if !is_side
            || context.statement.mentions.index_names.contains(&subject.name)
            || is_about_answer(subject)
        {
            continue;
        }
        match subjects.iter_mut().find(|(known, _)| *known == subject) {
            Some((_, all)) => all.push(comparison),
            None => subjects.push((subject, vec![comparison])),
        }
    }
    subjects
}

/// The comparisons with `target` as their subject, if the cases obey them all.
fn bound_to(
    context: &Context<'_>,
    subject: &Reference,
    comparisons: &[&Comparison<Reference>],
    target: Quantity,
) -> Option<Vec<Comparison<Quantity>>> {
    let structure = context.structure;
    let allows_negative =
        comparisons.iter().any(|it| it.left.as_real().is_some_and(|low| low < 0.0));
    if allows_negative && structure.is_count(target.node()) {
        return None;
    }
    let bind = |comparison: &&Comparison<Reference>| {
        let mut is_whole = true;
        let bound = comparison.substitute(&mut |var| {
            let meaning = if var == subject {
                Some(Expr::Var(target))
            } else {
                context.names.resolve(structure, var).and_then(|mut it| it.pop())
            };
            is_whole &= meaning.is_some();
            meaning.unwrap_or(Expr::Const(0))
        });
        let bound = without_type_limit(structure, bound);
        let is_circular = bound.vars().iter().filter(|var| ***var == target).count() > 1;
        (is_whole && !is_circular && structure.obeys(&bound) && can_state(structure, &bound))
            .then_some(bound)
    };
    // Some statements call numbers positive although an example has a 0. The lower bound of 1 is
    // then left out, so that the upper bound can still be used.
    let is_loose = |it: &&Comparison<Reference>| it.left == Expr::Const(1) && comparisons.len() > 1;
    let kept = comparisons.iter().filter(|it| {
        !is_loose(it)
            || (bind(it).is_some() || structure.extremes(target).is_some_and(|(low, _)| low < 0))
    });
    kept.map(bind).collect()
}

/// "Every number fits in 64 bits" also promises that their sums do. So a bound at the end of that
/// type becomes 10^9, unless a case has a larger number.
fn without_type_limit(structure: &Structure, bound: Comparison<Quantity>) -> Comparison<Quantity> {
    let side = |side: &Expr<Quantity>| match side {
        Expr::Const(limit) if (LARGEST..=LARGEST + 1).contains(&limit.saturating_abs()) => {
            Expr::Const(limit.signum() * 1_000_000_000)
        }
        _ => side.clone(),
    };
    Some(Comparison::new(side(&bound.left), bound.relation, side(&bound.right)))
        .filter(|it| structure.obeys(it))
        .unwrap_or(bound)
}

/// What a measure may be about, in groups from the likeliest to the least.
fn tiers(structure: &Structure, measure: Measure) -> Vec<Vec<Quantity>> {
    let each = |test: &dyn Fn(Id) -> bool, of: fn(Id) -> Quantity| {
        structure.ids().filter(|&id| test(id)).map(of).collect::<Vec<_>>()
    };
    let is_size = |id: Id| {
        let is_lone_argument = !structure.is_program && structure.tuple_of(id) == Some(ROOT);
        structure.is_count(id)
            || (structure.is_int(id) && is_lone_argument && structure[id].name.len() == 1)
    };
    let counts = each(&is_size, Quantity::Value);
    let values = each(
        &|id| structure.is_number(id) && !is_size(id) && !structure.is_field(id),
        Quantity::Value,
    );
    let lone_values =
        each(&|id| structure.is_int(id) && structure.tuple_of(id) == Some(ROOT), Quantity::Value);
    let texts = each(&|id| structure.is_text(id), Quantity::Length);
    let lists =
        each(&|id| structure.list(id).is_some_and(|list| list.count.is_none()), Quantity::Length);
    let sum = |of: Id| Some(Quantity::Sum { list: structure.list_around(of)?, of });
    let sums = |all: &[Quantity]| all.iter().filter_map(|it| sum(it.node())).collect::<Vec<_>>();
    match measure {
        // The sides of a grid are alike, though only one of them counts lines.
        Measure::Itself if values.iter().all(|it| structure.tuple_of(it.node()) == Some(ROOT)) => {
            vec![[values, counts].concat()]
        }
        Measure::Itself => vec![values, counts],
        Measure::Count | Measure::Sides => {
            vec![[counts, lists].concat(), lone_values, texts, values]
        }
        Measure::Length | Measure::Bars if structure.is_program => {
            vec![texts, values, [lists, counts].concat()]
        }
        Measure::Length | Measure::Bars => vec![texts, [lists, counts].concat(), values],
        Measure::Digits => vec![texts],
        Measure::Sum => vec![sums(&counts), sums(&texts), sums(&values)],
    }
}

/// Whether a program's description has come to this value by the sentence `at`.
fn is_introduced(context: &Context<'_>, id: Id, at: usize) -> bool {
    let (structure, statement) = (context.structure, context.statement);
    if !structure.is_program || statement.sentences[at].section != super::prose::Section::Input {
        return true;
    }
    let so_far = || statement.about_input().take_while(|(own, _)| *own <= at).map(|(_, it)| it);
    let is_at_first_line = so_far().any(|it| it.has(Cue::FirstLine))
        && !so_far().any(|it| it.has(Cue::LaterLine))
        && statement.input_has(Cue::LaterLine);
    let Shape::Tuple(root) = &structure[ROOT].shape else { return true };
    let is_on_first_line =
        root.lines.iter().take(1).flatten().any(|&part| structure.contains(part, id));
    (is_on_first_line || !is_at_first_line)
        && context.names.first_after(at).is_none_or(|next| id < next)
}
