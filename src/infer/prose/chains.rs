//! Reads chains of comparisons, such as `1 ≤ l, r ≤ n, l ≠ r`.

use super::formula::{Formula, Measure, Reference, expression};
use super::tokens::{COMPARISONS, Kind, Token, is_at};
use crate::infer::expr::{Comparison, Expr, Relation};

/// A chain makes a comparison of each pair of neighbours, so its lists are kept short.
const MOST_LISTED: usize = 12;

/// The comparisons that begin at `start`, and where they end.
pub fn read(tokens: &[Token], start: usize) -> Option<(Vec<Comparison<Reference>>, usize)> {
    let (mut left, mut at) = operands(tokens, start)?;
    // In "n, 1 ≤ n", the first name only introduces the value.
    if left.iter().skip(1).any(is_bound) || (left.len() > 1 && is_bound(&left[0])) {
        return None;
    }

    let (mut comparisons, mut signs_so_far) = (Vec::new(), 0);
    while is_at(tokens, at, COMPARISONS) {
        let sign = tokens[at].text.as_str();
        let Some((mut right, end)) = phrase(tokens, at + 1).or_else(|| operands(tokens, at + 1))
        else {
            break;
        };
        let goes_on = is_at(tokens, end, COMPARISONS);
        // Commas list the subjects of one bound, or else they end the chain and begin another.
        let is_one_list =
            signs_so_far == 0 && left.iter().all(is_bound) && !right.iter().any(is_bound);
        let mut next_chain = if is_one_list { Vec::new() } else { right.split_off(1) };
        for pair in left.iter().flat_map(|left| right.iter().map(move |right| [left, right])) {
            comparisons.push(comparison(sign, pair.map(Clone::clone)));
        }
        (left, signs_so_far, at) = (right, signs_so_far + 1, end);
        if !next_chain.is_empty() && goes_on {
            next_chain.drain(..next_chain.iter().rposition(is_bound).unwrap_or(0));
            (left, signs_so_far) = (next_chain, 0);
        }
    }
    (!comparisons.is_empty()).then_some((comparisons, at))
}

/// Whether an operand can only be a bound, and so is no subject of one.
fn is_bound(operand: &Formula) -> bool {
    match operand {
        Expr::Binary(_, sides) => sides[0] == Expr::Const(0),
        _ => operand.vars().is_empty(),
    }
}

fn comparison(sign: &str, [left, right]: [Formula; 2]) -> Comparison<Reference> {
    match sign {
        "<" => Comparison::new(left, Relation::Less, right),
        "≤" => Comparison::new(left, Relation::AtMost, right),
        ">" => Comparison::new(right, Relation::Less, left),
        "≥" => Comparison::new(right, Relation::AtMost, left),
        "=" => Comparison::new(left, Relation::Equal, right),
        _ => Comparison::new(left, Relation::Unequal, right),
    }
}

/// Expressions with commas between them, and where they end.
fn operands(tokens: &[Token], start: usize) -> Option<(Vec<Formula>, usize)> {
    let (first, mut end) = expression(tokens, start)?;
    let mut all = vec![first];
    while is_at(tokens, end, ",") && all.len() < MOST_LISTED {
        let skipped = tokens[end..].iter().take_while(|it| it.is(", …")).count();
        let Some((next, after)) = expression(tokens, end + skipped) else { break };
        all.push(next);
        end = after;
    }
    Some((all, end))
}

/// Words that stand between two signs, as in `1 ≤ 가격 ≤ 100`. They become a name.
fn phrase(tokens: &[Token], start: usize) -> Option<(Vec<Formula>, usize)> {
    let is_word = |token: &&Token| token.is_korean() || token.kind == Kind::Name;
    let words: Vec<_> = tokens.get(start..)?.iter().take_while(is_word).take(8).collect();
    let end = start + words.len();
    let is_formula = expression(tokens, start).is_some_and(|(_, own_end)| own_end >= end);
    if words.is_empty() || is_formula || !is_at(tokens, end, "≤ < =") {
        return None;
    }
    let has =
        |list: &str| words.iter().any(|word| list.split(' ').any(|it| word.text.ends_with(it)));
    let measures = [("길이", Measure::Length), ("개수", Measure::Count), ("합 총합", Measure::Sum)];
    let named = measures.into_iter().find(|(nouns, _)| has(nouns));
    let measure = named.map_or(Measure::Itself, |(_, measure)| measure);
    let name = words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
    Some((vec![Expr::Var(Reference::new(name, measure))], end))
}
