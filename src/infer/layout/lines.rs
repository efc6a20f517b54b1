//! The counts that an input may use, and the ways to read lines that stand in the same place.

use std::collections::HashMap;

use super::read::amount;
use super::{Count, Hints, Line, MOST_TAGS};
use crate::infer::expr::{Expr, Operator};

/// A cost of 10 is that of one single value. The others are set beside it by how rare they are.
const SCALAR: u32 = 10;
const COUNTED_LIST: u32 = 15;
const FIXED_LIST: u32 = 38;
const OPEN_LIST: u32 = 60;
const TEXT: u32 = 32;
const TAGGED: u32 = 40;

const MOST_SCALARS: usize = 12;

/// A line, with the single values that are in scope there.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub words: &'a [&'a str],
    pub scalars: &'a [Option<i64>],
}

/// The counts that can be made of the values in `slots`, each with what it adds to a cost.
pub fn counts(slots: &[usize]) -> Vec<(Expr<usize>, u32)> {
    let mut counts = Vec::new();
    for &slot in slots {
        let n = || Expr::Var(slot);
        let twice = || Expr::binary(Operator::Mul, Expr::Const(2), n());
        counts.extend([(n(), 0), (n().plus(-1), 8), (n().plus(1), 14), (twice(), 14)]);
        counts.extend([(twice().plus(-1), 24), (twice().plus(-2), 26), (n().plus(-2), 24)]);
        counts.push((Expr::binary(Operator::Mul, Expr::Const(3), n()), 22));
        let power = || Expr::binary(Operator::Pow, Expr::Const(2), n());
        counts.extend([(power(), 22), (power().plus(-1), 24)]);
        for &other in slots.iter().filter(|&&other| other >= slot && other <= slot + 1) {
            counts.push((Expr::binary(Operator::Mul, n(), Expr::Var(other)), 22));
            if other > slot {
                counts.push((Expr::binary(Operator::Add, n(), Expr::Var(other)), 20));
            }
        }
    }
    counts
}

/// The ways to read all of `rows`, each with its cost. `counts` are those that are in scope.
pub fn readings(
    rows: &[Row<'_>],
    counts: &[(Expr<usize>, u32)],
    hints: &Hints,
) -> Vec<(Line, u32)> {
    let Some(first) = rows.first() else { return Vec::new() };
    let width = first.words.len();
    let has_one_width = rows.iter().all(|row| row.words.len() == width);
    let words = rows.iter().flat_map(|row| row.words);
    let numbers = words.clone().filter(|word| word.parse::<f64>().is_ok()).count();
    let (has_words, is_mostly_numbers) =
        (numbers < words.clone().count(), 2 * numbers > words.count());
    let list = |scalars, count| Line::Words { scalars, list: Some(count) };

    let mut readings = Vec::new();
    if has_one_width && width <= MOST_SCALARS {
        readings.push((Line::Words { scalars: width, list: None }, SCALAR * width as u32));
    }
    for scalars in 0..=width.min(3) {
        // A row that begins with single values has its count among them.
        let own = (0..scalars).map(|at| (Expr::Var(first.scalars.len() + at), 8));
        let shared = counts.iter().filter(|(_, cost)| scalars == 0 || (scalars == 1 && *cost == 0));
        for (count, cost) in
            shared.map(|(count, cost)| (count.clone(), cost + 16 * scalars as u32)).chain(own)
        {
            let fits = |row: &Row<'_>| {
                amount(&count, row.scalars, row.words)
                    .is_some_and(|it| it + scalars == row.words.len())
            };
            if rows.iter().all(fits) {
                // A list that never has two items is more likely a single value.
                let is_short = rows.iter().all(|row| row.words.len() <= scalars + 1);
                let cost = SCALAR * scalars as u32 + COUNTED_LIST + cost + 8 * u32::from(is_short);
                readings.push((list(scalars, Count::Of(count)), cost));
            }
        }
    }
    if has_one_width && width > 3 {
        readings.push((
            list(0, Count::Of(Expr::Const(width as i128))),
            FIXED_LIST + width.min(6) as u32,
        ));
    }
    if !has_one_width {
        readings.push((list(0, Count::Open), OPEN_LIST));
    }
    if has_words {
        readings.push((
            Line::Text,
            TEXT + 10 * u32::from(has_one_width) + 30 * u32::from(is_mostly_numbers),
        ));
    }
    let is_declared = rows.iter().all(|row| hints.tags.iter().any(|tag| tag == row.words[0]));
    let is_number =
        |row: &Row<'_>| row.words.last().is_some_and(|word| word.parse::<f64>().is_ok());
    let is_declared = is_declared
        || (hints.has_queries && rows.iter().any(|row| is_number(row) != is_number(first)));
    if rows.len() > 1 && (!has_one_width || is_declared) && tags_decide_width(rows) {
        readings.push((
            Line::Tagged,
            if is_declared { 18 } else { TAGGED - 12 * u32::from(has_words) },
        ));
    }
    readings
}

fn tags_decide_width(rows: &[Row<'_>]) -> bool {
    let mut widths = HashMap::new();
    let agrees = |row: &Row<'_>| {
        let is_tag = row.words[0].len() == 1 || row.words[0].parse::<f64>().is_err();
        let width = row.words.len();
        is_tag
            && width <= MOST_SCALARS
            && *widths.entry(row.words[0].to_owned()).or_insert(width) == width
    };
    let all_agree = rows.iter().all(agrees);
    let numbers = widths.keys().filter_map(|tag| tag.parse::<usize>().ok());
    // Kinds are numbered without gaps, or else they are all words.
    let are_numbered = numbers.clone().filter(|&it| it <= widths.len() + 1).count() == widths.len();
    let are_words = numbers.count() == 0 && widths.len() < rows.len();
    all_agree && widths.len() <= MOST_TAGS && (are_numbered || are_words)
}
