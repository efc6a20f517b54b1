//! Makes rules of the bounds in a statement whose subjects have names.

mod numbers;

use numbers::{add_cases, add_kinds_of_number, add_powers};

use super::context::Context;
use super::expr::{Comparison, Expr, Relation};
use super::prose::{Cue, Measure, Reference, Restriction, Section, Sentence};
use super::ranges::{Ranges, can_state};
use super::rule::{Claim, Findings, Property, Source};
use super::structure::{Quantity, Structure};

/// A comparison of lists or of names that recur stands for one of each combination, up to this many.
const MOST_COMBINATIONS: usize = 32;
/// A float's range holds no larger power of ten, so a longer number gets no more digits.
const MOST_DIGITS: f64 = 308.0;

pub fn add(context: &Context<'_>, findings: &mut Findings) {
    for (at, sentence) in context.statement.about_input() {
        if sentence.comparisons.iter().any(|it| names_a_length(context, it)) {
            findings.understood.insert(at);
        }
        for comparison in sentence.comparisons.iter().filter(|it| is_about_known(context, it)) {
            if !add_comparison(context, comparison, at, findings)
                && !only_explains(sentence, comparison)
            {
                findings.failed.insert(at);
            }
        }
        add_kinds_of_number(context, sentence, at, findings);
        add_cases(context, sentence, at, findings);
    }
    // The story also has formulas that bound no input, so it only fills what is still missing.
    let ranges = Ranges::of(context.structure, findings);
    for (at, sentence) in context.statement.about_input() {
        add_powers(context, sentence, at, &ranges, findings);
        add_unequal_pairs(context, at, findings);
    }
    for (at, sentence) in
        context.statement.with_story().filter(|(_, it)| it.section == Section::Story)
    {
        let is_missing = |comparison: &&Comparison<Reference>| {
            let all = combinations(context, comparison).unwrap_or_default();
            let is_open =
                |var: &&Quantity| ranges.highest(**var).is_none() || ranges.lowest(**var).is_none();
            comparison.relation.is_order() && all.iter().any(|it| it.vars().iter().any(is_open))
        };
        for comparison in sentence.comparisons.iter().filter(is_missing) {
            add_comparison(context, comparison, at, findings);
        }
    }
}

fn names_a_length(context: &Context<'_>, comparison: &Comparison<Reference>) -> bool {
    let vars = comparison.vars();
    comparison.relation == Relation::Equal
        && matches!(vars[..], [noun, name] if noun.is_noun && context.names.is_alias(&name.name))
}

/// Whether a comparison that gave no rule is none, as in "if a_i = 0" or "a road of length c".
fn only_explains(sentence: &Sentence, comparison: &Comparison<Reference>) -> bool {
    let vars = comparison.vars();
    let is_of_any_item =
        |var: &&Reference| var.indices.iter().all(|it| ["i", "j"].contains(&&**it));
    let is_case = comparison.relation == Relation::Equal
        && vars.iter().all(is_of_any_item)
        && !matches!(sentence.restriction, Restriction::Certain(_));
    let is_condition = sentence.text.starts_with("If ") && sentence.comparisons[0] == *comparison;
    is_case || is_condition || sentence.has(Cue::Allows) || vars.iter().all(|var| var.is_noun)
}

/// Whether every name in it is known, but for an index beside a known one.
fn is_about_known(context: &Context<'_>, comparison: &Comparison<Reference>) -> bool {
    let is_known = |var: &Reference| context.names.resolve(context.structure, var).is_some();
    let is_item = |var: &&Reference| is_known(var) && !var.indices.is_empty();
    let vars = comparison.vars();
    let has_item = vars.iter().any(is_item);
    !vars.is_empty() && vars.iter().all(|var| is_known(var) || (has_item && var.name == "i"))
}

/// Tells whether all of it could be used.
fn add_comparison(
    context: &Context<'_>,
    comparison: &Comparison<Reference>,
    at: usize,
    findings: &mut Findings,
) -> bool {
    let structure = context.structure;
    if let (Some(left), Some(right)) = (comparison.left.as_var(), comparison.right.as_var())
        && left.name == right.name
        && left.measure == right.measure
        && left.indices.last() != right.indices.last()
        && context.names.locate(structure, left) == context.names.locate(structure, right)
    {
        let mut nodes = context.names.locate(structure, left).into_iter();
        return nodes.all(|id| {
            super::observed::add_order_of_items(structure, id, comparison.relation, at, findings)
        });
    }
    // Two long numbers are strings here, and their lengths do not give their order.
    let is_string = |var: &&Reference| {
        var.measure == Measure::Itself
            && context.names.locate(structure, var).iter().any(|&id| structure.is_text(id))
    };
    if comparison.vars().into_iter().filter(is_string).count() > 1 {
        return false;
    }
    // Nor does the least that such a number may be give its length.
    if structure.is_program
        && comparison.left == Expr::Const(0)
        && comparison.right.as_var().is_some_and(|it| is_string(&it))
    {
        return true;
    }
    let all = combinations(context, comparison).unwrap_or_default();
    // Kinds of query may share a name, and then only some combinations occur together.
    let possible: Vec<_> = all.iter().filter_map(|it| together(structure, it)).collect();
    let mut is_used = !possible.is_empty();
    for comparison in possible {
        let is_of_value = comparison.vars().len() == 1;
        is_used &= (is_of_value && add_long_number(structure, &comparison, at, findings))
            || without_abs(comparison)
                .into_iter()
                .all(|it| add_if_obeyed(structure, it, at, findings));
    }
    is_used
}

/// Adds a comparison that every case obeys and that `[input]` can say. Tells whether it is such.
fn add_if_obeyed(
    structure: &Structure,
    comparison: Comparison<Quantity>,
    at: usize,
    findings: &mut Findings,
) -> bool {
    // A list such as `p_2, …, p_n` has its first item at the index 2.
    let shifted = comparison.substitute(&mut |var| match var {
        Quantity::Position(_) => Expr::Var(*var).plus(1),
        _ => Expr::Var(*var),
    });
    let Some(comparison) = [comparison, shifted].into_iter().find(|it| structure.obeys(it)) else {
        return false;
    };
    if comparison.vars().is_empty() || comparison.left == comparison.right {
        // A range for a length that was taken to be fixed shows that it is not.
        findings.understood.insert(at);
        return comparison.relation == Relation::Equal;
    }
    // The fields of a formatted string have bounds of their own, from which its length follows.
    if matches!(comparison.vars()[..], [&Quantity::Length(id)] if structure.is_format(id)) {
        findings.understood.insert(at);
        return true;
    }
    let is_usable = can_state(structure, &comparison);
    if is_usable {
        findings.add(Claim::Compare(comparison), Source::Sentence(at));
    }
    is_usable
}

/// The comparisons of quantities that one of names stands for. `None` where a name is unknown.
fn combinations(
    context: &Context<'_>,
    comparison: &Comparison<Reference>,
) -> Option<Vec<Comparison<Quantity>>> {
    let structure = context.structure;
    let vars = comparison.vars();
    let position = || {
        let leaf = vars.iter().find_map(|var| context.names.locate(structure, var).pop())?;
        let item = structure.lineage(leaf).find(|&id| structure.list_of(id).is_some())?;
        Some(vec![Expr::Var(Quantity::Position(item)).plus(-i128::from(!structure.is_program))])
    };
    let meanings = |var: &Reference| {
        context.names.resolve(structure, var).or_else(|| position().filter(|_| var.name == "i"))
    };
    let mut choices: Vec<Vec<Expr<Quantity>>> = vec![Vec::new()];
    for var in &vars {
        let meanings = meanings(var)?;
        let longer = choices.iter().flat_map(|chosen| {
            meanings.iter().map(|it| [&chosen[..], std::slice::from_ref(it)].concat())
        });
        choices = longer.take(MOST_COMBINATIONS).collect();
    }
    let bind = |chosen: Vec<Expr<Quantity>>| {
        let mut chosen = chosen.into_iter();
        comparison.substitute(&mut |_| chosen.next().unwrap_or(Expr::Const(0)))
    };
    Some(choices.into_iter().map(bind).collect())
}

/// The comparison in a form whose values occur together. The length of a grid's rows is known
/// outside the grid as its width.
fn together(
    structure: &Structure,
    comparison: &Comparison<Quantity>,
) -> Option<Comparison<Quantity>> {
    let innermost = comparison
        .vars()
        .into_iter()
        .max_by_key(|var| structure.lineage(var.node()).count())
        .copied();
    let is_alone = comparison.vars().len() == 1;
    let by_width = comparison.substitute(&mut |&var| match (var, structure.list_of(var.node())) {
        (Quantity::Length(row), Some(grid))
            if !is_alone && super::observed::is_grid(structure, grid) =>
        {
            let is_own_length = Some(var) == innermost
                && can_state(structure, comparison)
                && structure.sides(comparison).is_some();
            Expr::Var(if is_own_length { Quantity::Length(row) } else { Quantity::Width(grid) })
        }
        _ => Expr::Var(var),
    });
    structure.sides(&by_width).is_some().then_some(by_width)
}

/// `|x| <= 5` becomes `-5 <= x` and `x <= 5`.
fn without_abs(comparison: Comparison<Quantity>) -> Vec<Comparison<Quantity>> {
    match &comparison.left {
        Expr::Abs(inner) if inner.as_var().is_some() && comparison.relation.is_order() => vec![
            Comparison::new(
                comparison.right.clone().negated(),
                comparison.relation,
                (**inner).clone(),
            ),
            Comparison::new((**inner).clone(), comparison.relation, comparison.right.clone()),
        ],
        _ => vec![comparison],
    }
}

/// Reads `n <= 10^100`, where `n` is kept as a string, as a bound on its digits.
fn add_long_number(
    structure: &Structure,
    comparison: &Comparison<Quantity>,
    at: usize,
    findings: &mut Findings,
) -> bool {
    let (Some(&Quantity::Length(id)), Some(limit)) =
        (comparison.left.as_var(), comparison.right.as_real())
    else {
        return false;
    };
    if limit < 1e15 || !structure.is_text(id) {
        return false;
    }
    let longest_seen = structure.extremes(Quantity::Length(id)).map_or(0, |(_, high)| high);
    let digits = (limit.log10().min(MOST_DIGITS) as i128).max(longest_seen);
    let length = || Expr::Var(Quantity::Length(id));
    findings.add(
        Claim::Compare(Comparison::new(length(), Relation::AtMost, Expr::Const(digits))),
        Source::Sentence(at),
    );
    findings.add(Claim::Letters(id, ('0'..='9').collect()), Source::Sentence(at));
    if !structure.texts(id).any(|text| text.len() > 1 && text.starts_with('0')) {
        findings.add(Claim::Is(id, Property::NoLeadingZero), Source::Sentence(at));
    }
    let is_positive = Claim::Compare(Comparison::new(Expr::Const(1), Relation::AtMost, length()));
    if findings.claims().any(|it| *it == is_positive) && structure.tuple_of(id).is_some() {
        findings.add(Claim::Is(id, Property::NotZero), Source::Sentence(at));
    }
    true
}

/// Reads `(x, y) != (r, c)`.
fn add_unequal_pairs(context: &Context<'_>, at: usize, findings: &mut Findings) {
    let structure = context.structure;
    let patterns = context
        .statement
        .mentions
        .patterns
        .iter()
        .filter(|it| it.sentence == at && it.tag.is_none());
    let nodes = |names: &[String]| {
        names.iter().map(|name| context.names.nodes(name).pop()).collect::<Option<Vec<_>>>()
    };
    let sides: Vec<_> = patterns.filter_map(|it| nodes(&it.parts)).collect();
    let ([left, right], true) = (&sides[..], context.statement.sentences[at].text.contains('≠'))
    else {
        return;
    };
    let pairs: Vec<_> = left.iter().zip(right).map(|(&left, &right)| [left, right]).collect();
    if left != right && structure.always_differ(&pairs) {
        findings.failed.remove(&at);
        findings.add(Claim::Differ(pairs), Source::Sentence(at));
    }
}
