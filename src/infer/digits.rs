//! Tells where a program's word that looks like a number is a string of digits.

use super::names::Names;
use super::prose::{Measure, Reference, Statement};
use super::structure::{Id, LARGEST, Quantity, ROOT, Shape, Structure};
use crate::text::value::Value;

/// Makes a string of each such leaf.
pub fn retype(structure: &mut Structure, statement: &Statement, names: &Names) {
    for leaf in structure.leaves(ROOT) {
        let is_unsigned = structure.is_int(leaf)
            && structure.amounts(Quantity::Value(leaf)).iter().all(|it| *it >= 0);
        if is_unsigned && !structure.is_count(leaf) && is_string(structure, statement, names, leaf)
        {
            let node = &mut structure.nodes[leaf];
            node.shape = Shape::Text;
            node.seen.iter_mut().for_each(|seen| seen.value = Value::Str(seen.value.to_string()));
        }
    }
}

fn is_string(structure: &Structure, statement: &Statement, names: &Names, leaf: Id) -> bool {
    let is_declared_so = statement
        .mentions
        .declared
        .iter()
        .any(|it| it.is_string && names.nodes(&it.name) == [leaf]);
    let is_alone = structure
        .leaves(ROOT)
        .iter()
        .all(|&other| other == leaf || names.is_named(other) || structure.is_count(other));
    let is_only = structure.leaves(ROOT) == [leaf];
    let (mut has_length, mut is_huge, mut is_related, mut has_value_bound) =
        (false, false, false, false);
    for comparison in statement.about_input().flat_map(|(_, it)| &it.comparisons) {
        let vars = comparison.vars();
        let is_own = |var: &&&Reference| {
            names.locate(structure, var).contains(&leaf)
                || (var.is_noun && is_alone && !names.is_named(leaf))
        };
        let Some(var) = vars.iter().find(is_own) else { continue };
        let upper = comparison.right.as_real();
        // Bars around a number are its absolute value, which needs no lower bound.
        has_length |= var.measure == Measure::Digits
            || (var.measure == Measure::Bars && comparison.left.as_real().is_some());
        has_length |=
            var.measure == Measure::Length && (names.is_named(leaf) || is_only) && vars.len() == 1;
        is_huge |= upper.is_some_and(|it| it > 2.0 * LARGEST as f64);
        is_related |= vars.len() > 1;
        has_value_bound |= var.measure == Measure::Itself && upper.is_some_and(|it| it > 9.0);
    }
    let is_row = !has_value_bound && is_row_of_digits(structure, leaf);
    is_declared_so || has_length || is_row || (is_huge && !is_related)
}

/// Whether the number of digits always equals an earlier value, too often for chance.
pub fn is_row_of_digits(structure: &Structure, leaf: Id) -> bool {
    let widths: Vec<_> =
        structure[leaf].seen.iter().map(|seen| seen.value.to_string().len() as i128).collect();
    let gives_width = |other: Id| {
        let Some(tuple) = structure
            .tuple_of(other)
            .filter(|_| structure.is_int(other) && structure.sees(leaf, other))
        else {
            return false;
        };
        let amounts = structure.amounts(Quantity::Value(other));
        widths
            .iter()
            .enumerate()
            .all(|(index, width)| amounts[structure.owner_in(tuple, leaf, index)] == *width)
    };
    let is_alone_on_line = structure
        .list_of(leaf)
        .and_then(|list| structure.list(list))
        .is_none_or(|list| list.takes_lines);
    structure.is_int(leaf)
        && is_alone_on_line
        && widths.iter().map(|width| width - 1).sum::<i128>() >= 5
        && (0..leaf).any(gives_width)
}
