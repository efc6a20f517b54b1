//! Matches the names in a statement with the values of a layout, and scores how well they agree.

use super::digits::is_row_of_digits;
use super::expr::{Comparison, Expr};
use super::names::Names;
use super::prose::{CountMention, Cue, Declared, Measure, Statement};
use super::structure::{Id, Quantity, ROOT, Shape, Structure};

/// The names, and a score in the units of a layout's cost. A higher score is better.
pub fn align(structure: &Structure, statement: &Statement) -> (Names, i32) {
    let mut names = Names::default();
    let mut score = name_kinds_of_query(structure, statement, &mut names);
    let is_in_query = |&leaf: &Id| names.is_named(leaf);
    let leaves: Vec<_> =
        structure.leaves(ROOT).into_iter().filter(|leaf| !is_in_query(leaf)).collect();
    let declared: Vec<_> =
        statement.mentions.declared.iter().filter(|it| names.nodes(&it.name).is_empty()).collect();

    // Names that are listed together do not have the number of tests among them.
    let is_listed =
        |name: &Declared| declared.iter().any(|it| it.is_adjacent && it.sentence == name.sentence);
    let misfit = |name, leaf| {
        25 * i32::from(
            leaf == leaves[0]
                && is_tests(structure)
                && statement.input_has(Cue::Tests)
                && is_listed(name),
        )
    };
    let fits: Vec<Vec<i32>> = declared
        .iter()
        .map(|name| {
            leaves
                .iter()
                .map(|&leaf| fit(structure, statement, name, leaf) - misfit(*name, leaf))
                .collect()
        })
        .collect();
    let follows = |name: usize, leaf: usize| {
        declared[name].is_adjacent
            && structure.tuple_of(leaves[leaf]).is_some()
            && structure[leaves[leaf]].parent == structure[leaves[leaf - 1]].parent
    };
    let (pairs, total) = best_pairs(&fits, follows);
    for (name, leaf) in pairs {
        names.add_declared(declared[name], leaves[leaf]);
    }
    let unnamed = leaves
        .iter()
        .filter(|&&leaf| !names.is_named(leaf) && structure.tuple_of(leaf) == Some(ROOT))
        .count() as i32;
    score -= 7 * unnamed * i32::from(!declared.is_empty());
    score += total + counts_score(structure, statement, &names) + shape_score(structure, statement);
    (names, score)
}

/// The pairs of a name and a leaf that keep both in order and have the highest sum of `fits`. A pair
/// gains where it `follows` the pair of the name and the leaf before.
fn best_pairs(
    fits: &[Vec<i32>],
    follows: impl Fn(usize, usize) -> bool,
) -> (Vec<(usize, usize)>, i32) {
    type Pairs = (Vec<(usize, usize)>, i32);
    let leaves = fits.first().map_or(0, Vec::len);
    // `above[n]` is the best that the names so far can do with the first `n` leaves.
    let mut above: Vec<Pairs> = vec![Pairs::default(); leaves + 1];
    for (name, fits) in fits.iter().enumerate() {
        let mut row = vec![Pairs::default()];
        for (leaf, fit) in fits.iter().enumerate() {
            let (pairs, sum) = &above[leaf];
            let is_next = pairs.last().is_some_and(|&last| last == (name - 1, leaf - 1))
                && follows(name, leaf);
            let paired = sum + fit + 6 * i32::from(is_next);
            let unpaired =
                if above[leaf + 1].1 >= row[leaf].1 { &above[leaf + 1] } else { &row[leaf] };
            row.push(if paired > unpaired.1 {
                ([&pairs[..], &[(name, leaf)]].concat(), paired)
            } else {
                unpaired.clone()
            });
        }
        above = row;
    }
    above.pop().unwrap_or_default()
}

/// How well a name suits a leaf. It is negative where the name cannot be that leaf's.
fn fit(structure: &Structure, statement: &Statement, name: &Declared, leaf: Id) -> i32 {
    let is_number = structure.is_number(leaf);
    let (mut has_bounds, mut is_measured) = (false, false);
    for comparison in statement.about_input().flat_map(|(_, it)| &it.comparisons) {
        let [var] = comparison.vars()[..] else { continue };
        if !var.is_named(&name.name)
            || !var.is_within(&name.scope)
            || !comparison.relation.is_order()
        {
            continue;
        }
        has_bounds = true;
        is_measured |= var.measure != Measure::Itself;
        let own: Comparison<Quantity> = comparison.substitute(&mut |_| Expr::value(leaf));
        if is_number
            && var.measure == Measure::Itself
            && !structure.obeys(&own)
            && !is_row_of_digits(structure, leaf)
        {
            return -1;
        }
    }
    let is_numeral = structure.texts(leaf).all(|text| text.bytes().all(|it| it.is_ascii_digit()));
    let is_count = statement.mentions.counts.iter().any(|it| it.name == name.name);
    if !is_number && (is_count || (has_bounds && !is_measured && !is_numeral && !name.is_string)) {
        return -1;
    }
    let (is_in_list, is_item) =
        (structure.list_around(leaf).is_some(), structure.list_of(leaf).is_some());
    let is_on_shared_line = structure
        .list_of(leaf)
        .and_then(|list| structure.list(list))
        .is_some_and(|list| !list.takes_lines);
    let mut fit = if has_bounds || is_count { 30 } else { 16 };
    fit += match (is_count, structure.is_count(leaf)) {
        (true, true) => 14,
        (true, false) if is_item => -25,
        _ => 0,
    };
    fit += 5 * i32::from(name.is_amount && structure.is_count(leaf));
    fit += match name.is_indexed {
        true if is_item => 8,
        true if is_in_list => 6,
        true if is_number => -22,
        false if is_on_shared_line => -8,
        _ => 0,
    };
    let is_last = structure
        .tuple_of(leaf)
        .is_some_and(|row| row != ROOT && structure.children(row).last() == Some(&leaf));
    fit += i32::from(name.ends_row && is_last);
    fit + if (name.is_string || is_measured) && !is_number { 8 } else { 0 }
}

/// Rewards each count that the statement mentions and that the layout uses in the same way.
fn counts_score(structure: &Structure, statement: &Statement, names: &Names) -> i32 {
    let mut lists: Vec<Id> = structure.ids().filter(|&id| structure.list(id).is_some()).collect();
    let (mut last, mut matched) = (ROOT, Vec::new());
    let mut score_of = |mention: &CountMention| {
        let &id = names.nodes(&mention.name).first()?;
        let counted = mention.counted.as_ref().and_then(|name| names.nodes(name).first().copied());
        let agreement = |&list_id: &Id| {
            let list = structure.list(list_id)?;
            let count = list.count.as_ref()?;
            let holds_it = counted.is_none_or(|leaf| structure.contains(list_id, leaf));
            if !holds_it || !count.vars().contains(&&Quantity::Value(id)) {
                return None;
            }
            let has_scale =
                count.as_linear().map(|(_, times, plus)| (times, plus)) == mention.scale;
            let is_scaled = count.as_var().is_none();
            // "N+1번째 줄" and a last item `a_{n-1}` may both mean n, but "n+1 integers" cannot.
            let is_of_items = !mention.counts_lines && mention.counted.is_none();
            Some(
                10 + 6 * i32::from(list.takes_lines == mention.counts_lines)
                    + 2 * i32::from(list_id > last)
                    - 14 * i32::from(list_id < last && mention.counts_lines)
                    - 12 * i32::from(!has_scale && (is_scaled || is_of_items)),
            )
        };
        let scores = lists
            .iter()
            .enumerate()
            .filter_map(|(at, list)| Some((agreement(list)?, std::cmp::Reverse(at))));
        let Some((score, std::cmp::Reverse(at))) = scores.max() else {
            let is_left_out = mention.counts_lines && counted.is_none() && !matched.contains(&id);
            return Some(if is_left_out { -15 } else { 0 });
        };
        last = lists.remove(at);
        matched.push(id);
        Some(score)
    };
    let score: i32 = statement.mentions.counts.iter().filter_map(&mut score_of).sum();
    // A count that no sentence mentions may fit the examples by chance, and more so if it is no plain name.
    let doubt = |&list: &Id| match structure.length(list) {
        Expr::Var(Quantity::Value(id)) if matched.contains(&id) => 10,
        Expr::Binary(..) if statement.is_present() => 16,
        _ => 0,
    };
    score - lists.iter().map(doubt).sum::<i32>()
}

/// Whether the input is one list of lines, with its count before it or with none.
fn is_tests(structure: &Structure) -> bool {
    let parts = structure.children(ROOT);
    match parts[..] {
        [count, list] => {
            structure.length(list) == Expr::value(count)
                && structure.list(list).is_some_and(|it| it.takes_lines)
        }
        [list] => structure.list(list).is_some_and(|it| it.takes_lines && it.count.is_none()),
        _ => false,
    }
}

/// Rewards several tests where the statement has them, and punishes a column of mixed types.
fn shape_score(structure: &Structure, statement: &Statement) -> i32 {
    let has_kinds = structure.nodes.iter().any(|node| matches!(node.shape, Shape::OneOf(_)));
    let has_stray_kinds = has_kinds && statement.is_present() && !statement.has(Cue::Queries);
    let is_mixed = |&leaf: &Id| {
        let is_number = |text: &str| text.parse::<i64>().is_ok_and(|it| it.to_string() == text);
        let has_word = structure
            .texts(leaf)
            .any(|text| text.len() > 1 && text.bytes().all(|it| it.is_ascii_alphabetic()));
        has_word && structure.texts(leaf).any(is_number)
    };
    let mixed = structure.leaves(ROOT).iter().filter(|leaf| is_mixed(leaf)).count() as i32;
    25 * i32::from(is_tests(structure) && statement.input_has(Cue::Tests))
        - 20 * mixed
        - 30 * i32::from(has_stray_kinds)
}

/// Names the parts of each kind of query that the statement spells out, such as `1 p x`.
fn name_kinds_of_query(structure: &Structure, statement: &Statement, names: &mut Names) -> i32 {
    let mut score = 0;
    for id in structure.ids() {
        let Shape::Tuple(tuple) = &structure[id].shape else { continue };
        let parts = structure.children(id);
        let mut patterns = statement.mentions.patterns.iter();
        let pattern = patterns
            .find(|it| it.tag.is_some() && it.tag == tuple.tag && it.parts.len() == parts.len());
        for (name, &part) in pattern.iter().flat_map(|it| it.parts.iter().zip(&parts)) {
            names.add(name, part, 0);
            score += 36;
        }
    }
    score
}
