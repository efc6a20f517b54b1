//! Decides which lists may have rules among their items, and finds those that are sorted.

use std::cmp::Ordering;

use super::Observer;
use super::distinct::is_distinct;
use crate::infer::expr::Relation;
use crate::infer::prose::Cue;
use crate::infer::rule::{Claim, Findings, Property, Source};
use crate::infer::structure::{Id, Quantity, Shape, Structure, real};
use crate::text::value::Value;

/// Beside a statement that does not give it, a rule needs examples that chance would give less often.
pub(super) const TELLING_CHANCE: f64 = 0.05;
/// With no statement, a rule needs only examples that could have broken it.
const ANY_CHANCE: f64 = 0.999;
/// A few items are sorted too often to count as evidence at all.
const CHANCE_OF_FEW_SORTED: f64 = 0.1;

/// Reads `a_i < a_{i+1}` or `a_i != a_j`, where `id` is an item or a part of one.
/// Tells whether the cases obey it.
pub fn add_order_of_items(
    structure: &Structure,
    id: Id,
    relation: Relation,
    at: usize,
    findings: &mut Findings,
) -> bool {
    let Some(list) = structure.list_around(id) else { return false };
    let (groups, by) = (structure.grouped(list, id), structure.tuple_of(id).map(|_| id));
    let direction = direction(&groups).filter(|_| relation.is_order());
    let needs_distinct = matches!(relation, Relation::Less | Relation::Unequal);
    if (relation.is_order() && direction.is_none())
        || relation == Relation::Equal
        || (needs_distinct && !is_distinct(structure, list, &[id]))
    {
        return false;
    }
    let sorted = direction.map(|is_descending| Claim::Sorted { list, by, is_descending });
    let distinct =
        needs_distinct.then(|| Claim::Distinct { list, parts: by.into_iter().collect() });
    sorted.into_iter().chain(distinct).for_each(|claim| findings.add(claim, Source::Sentence(at)));
    true
}

impl Observer<'_> {
    pub(super) fn add_orders(&mut self) {
        let structure = self.context.structure;
        for id in structure.ids() {
            let is_graph = |list| self.findings.graph(list).is_some();
            match &structure[id].shape {
                Shape::List(list) if !is_graph(id) => self.add_orders_of_list(id, list.item),
                Shape::Tuple(_) if !structure.list_of(id).is_some_and(is_graph) => {
                    self.add_neighbours(id);
                    self.add_all_unequal(id);
                }
                Shape::Text => self.add_distinct_letters(id),
                _ => {}
            }
            self.add_adjacent_differ(id);
        }
    }

    fn add_orders_of_list(&mut self, list: Id, item: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let is_tests = structure.is_program
            && structure.list_around(list).is_none()
            && statement.input_has(Cue::Tests);
        let is_row_of_grid =
            structure.list_of(list).is_some_and(|grid| self.findings.is(grid, Property::Grid));
        if is_tests || self.is_map(list, item) || (is_row_of_grid && !statement.is_present()) {
            return;
        }
        self.add_distinct(list, item, is_row_of_grid);
        self.add_sorted(list, item, is_row_of_grid && !structure.is_format(item));
    }

    /// Whether the rows make a picture, so that none has to do with another as a whole.
    fn is_map(&self, list: Id, row: Id) -> bool {
        let structure = self.context.structure;
        let is_of_times = structure.list(row).is_some_and(|row| structure.is_format(row.item));
        let has_marked_cell = self
            .findings
            .claims()
            .any(|it| matches!(it, Claim::Occurs { within, .. } if *within == list));
        self.findings.is(list, Property::Grid)
            && !is_of_times
            && (has_marked_cell || self.context.statement.has(Cue::Grid))
    }

    /// The source of a rule that the examples obey, or `None` if they too may well do so by chance.
    pub(super) fn weigh(
        &self,
        cue: Cue,
        id: Id,
        chance: f64,
        only_if_stated: bool,
    ) -> Option<Source> {
        let statement = self.context.statement;
        if let Some(sentence) = self.context.stating(cue, id) {
            return Some(Source::Sentence(sentence));
        }
        let is_bounded = self.context.structure.leaves(id).iter().all(|&leaf| {
            self.is_bounded(Quantity::Value(leaf)) || self.is_bounded(Quantity::Length(leaf))
        });
        let is_telling = match statement.is_present() {
            false => chance < ANY_CHANCE,
            true => chance < TELLING_CHANCE && (self.is_in_doubt || !is_bounded),
        };
        (is_telling && !only_if_stated && !self.context.allows(cue, id)).then_some(Source::Chance)
    }

    /// A story may speak of sorted things that are not the input, so its word alone proves little.
    fn unless_only_in_passing(&self, source: Source, id: Id) -> Source {
        let Source::Sentence(at) = source else { return source };
        let sentence = &self.context.statement.sentences[at];
        let is_of_input = sentence.section.is_about_input()
            || sentence.has(Cue::Given)
            || sentence.has(Cue::Promises)
            || self.context.mentions(sentence, id);
        if is_of_input { source } else { Source::Chance }
    }

    /// Takes the first column by which the list is sorted.
    fn add_sorted(&mut self, list: Id, item: Id, only_if_stated: bool) {
        let structure = self.context.structure;
        if structure.list(list).is_some_and(|it| it.is_tree) {
            return;
        }
        let mut keys = if structure.is_tuple(item) { structure.children(item) } else { vec![item] };
        keys.retain(|&key| structure.children(key).is_empty() || structure.is_format(key));
        for key in keys {
            let groups = structure.grouped(list, key);
            let Some(is_descending) = direction(&groups) else { continue };
            // A row of times has a start and then an end.
            let is_period = structure.is_format(key) && structure.list_of(list).is_some();
            let source = match is_period {
                true => Some(Source::Examples),
                false => self.weigh(Cue::Sorted, key, chance_of_sorted(&groups), only_if_stated),
            };
            let Some(source) = source.map(|it| self.unless_only_in_passing(it, key)) else {
                continue;
            };
            let by = (key != item).then_some(key);
            let strictly = self.context.stating(Cue::Strictly, key).map(Source::Sentence);
            if let Some(source) = strictly.or(is_period.then_some(Source::Examples))
                && is_distinct(structure, list, &[key])
            {
                self.findings
                    .add(Claim::Distinct { list, parts: by.into_iter().collect() }, source);
            }
            return self.findings.add(Claim::Sorted { list, by, is_descending }, source);
        }
    }
}

/// How often the values of each group would be in order if they were shuffled.
fn chance_of_sorted(groups: &[Vec<&Value>]) -> f64 {
    let distinct = |group: &Vec<&Value>| 1 + group.windows(2).filter(|it| it[0] != it[1]).count();
    let orders: f64 = groups.iter().flat_map(|it| 1..=distinct(it)).map(|it| it as f64).product();
    if 1.0 / orders > CHANCE_OF_FEW_SORTED { 1.0 } else { 1.0 / orders }
}

/// Whether the groups descend, if they all go one way.
fn direction(groups: &[Vec<&Value>]) -> Option<bool> {
    let order = |pair: &[&Value]| match (pair[0].as_str(), pair[0].as_i64().zip(pair[1].as_i64())) {
        (Some(text), _) => Some(text).cmp(&pair[1].as_str()),
        (_, Some((left, right))) => left.cmp(&right),
        _ => real(pair[0]).total_cmp(&real(pair[1])),
    };
    let never = |wrong: Ordering| {
        groups.iter().flat_map(|group| group.windows(2)).all(|pair| order(pair) != wrong)
    };
    [(Ordering::Greater, false), (Ordering::Less, true)]
        .into_iter()
        .find(|(wrong, _)| never(*wrong))
        .map(|(_, it)| it)
}
