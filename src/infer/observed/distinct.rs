//! Items that differ from all others, or from their neighbours.

use std::collections::HashSet;

use super::Observer;
use super::order::TELLING_CHANCE;
use crate::infer::expr::{Comparison, Expr};
use crate::infer::prose::Cue;
use crate::infer::rule::{Claim, Property, Source};
use crate::infer::structure::{Id, Quantity, Seen, Shape, Structure};
use crate::text::value::Value;

/// One column of numbers is taken to be distinct only where chance would make it so less often.
const CHANCE_OF_A_COLUMN: f64 = 0.2;

impl Observer<'_> {
    /// Tries each column of the rows, the first two together, and whole items.
    pub(super) fn add_distinct(&mut self, list: Id, item: Id, only_if_stated: bool) {
        let structure = self.context.structure;
        let parts = if structure.is_tuple(item) { structure.children(item) } else { Vec::new() };
        let has_lists = parts.iter().any(|&part| structure.list(part).is_some());
        if has_lists || matches!(structure[item].shape, Shape::OneOf(_)) {
            return;
        }
        let mut keys: Vec<Vec<Id>> = parts.iter().map(|&part| vec![part]).collect();
        keys.extend((parts.len() > 2).then(|| parts[..2].to_vec()));
        keys.push(vec![item]);
        keys.retain(|key| is_distinct(structure, list, key));
        for key in keys {
            if let Some(source) = self.source_of_distinct(list, &key, only_if_stated) {
                let parts = if key == [item] { Vec::new() } else { key };
                self.findings.add(Claim::Distinct { list, parts }, source);
            }
        }
    }

    /// `None` where the examples may well be distinct in `key` by chance.
    fn source_of_distinct(&self, list: Id, key: &[Id], only_if_stated: bool) -> Option<Source> {
        let (structure, first) = (self.context.structure, key[0]);
        let chance = chance_of_distinct(structure, list, first);
        let source = match self.context.stating(Cue::Permutation, first) {
            Some(at) => Some(Source::Sentence(at)),
            None => self.weigh(Cue::Distinct, first, chance, only_if_stated),
        };
        let is_stated = matches!(source, Some(Source::Sentence(_)));
        let is_permutation = chance < TELLING_CHANCE && self.is_permutation(list, key);
        // Other values refer to these by name, so no two can be the same.
        let is_picked_from = self
            .findings
            .claims()
            .any(|it| matches!(it, Claim::Picked { from, .. } if *from == first));
        if !is_stated && (is_permutation || is_picked_from) {
            return Some(Source::Examples);
        }
        let Some(row) = structure.tuple_of(first).filter(|_| key.len() == 1) else { return source };
        let is_telling = chance < CHANCE_OF_A_COLUMN;
        match source? {
            Source::Sentence(at) if self.singles_out(at, first) => source,
            // A sentence that names no column, or two, may be about whole rows. A row that begins
            // with a name is known by it.
            Source::Sentence(_)
                if structure.is_text(first) && structure.children(row)[0] == first =>
            {
                Some(Source::Examples)
            }
            Source::Sentence(_) => is_telling.then_some(Source::Chance),
            _ => source.filter(|_| is_telling || structure.is_text(first)),
        }
    }

    /// Whether distinct numbers are bounded by how many there are of them, so that each occurs once.
    fn is_permutation(&self, list: Id, key: &[Id]) -> bool {
        let (value, length) = (Expr::value(key[0]), self.context.structure.length(list));
        let is_bound = |it: &Comparison<Quantity>| {
            it.left == value && it.right.vars() == length.vars() && !length.vars().is_empty()
        };
        key.len() == 1
            && self.findings.comparisons().any(is_bound)
            && !self.context.allows(Cue::Distinct, key[0])
    }

    /// Whether a sentence names this part of a row, and no other.
    fn singles_out(&self, at: usize, part: Id) -> bool {
        let structure = self.context.structure;
        let mut named = self.context.named_in(&self.context.statement.sentences[at]);
        named.retain(|&it| structure[it].parent == structure[part].parent);
        !named.is_empty() && named.iter().all(|&it| it == part)
    }

    /// Reads "no two adjacent characters are the same".
    pub(super) fn add_adjacent_differ(&mut self, id: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let has_no_pair = |seen: &Seen| match &seen.value {
            Value::Str(text) => text.chars().zip(text.chars().skip(1)).all(|(a, b)| a != b),
            Value::List(items) => items.windows(2).all(|pair| pair[0] != pair[1]),
            _ => false,
        };
        let is_flat = structure.list(id).is_some_and(|list| structure.is_int(list.item));
        let sentence = self.context.stating(Cue::Adjacent, id);
        if let Some(at) = sentence.filter(|&at| statement.sentences[at].has(Cue::Distinct))
            && (is_flat || structure.is_text(id))
            && structure[id].seen.iter().all(has_no_pair)
        {
            self.findings.add(Claim::Is(id, Property::AdjacentDiffer), Source::Sentence(at));
        }
    }

    pub(super) fn add_distinct_letters(&mut self, id: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let has_no_repeat =
            |text: &str| text.chars().collect::<HashSet<_>>().len() == text.chars().count();
        let sentence = self.context.stating(Cue::Distinct, id).filter(|&at| {
            let sentence = &statement.sentences[at];
            self.context.named_in(sentence).iter().all(|&it| it == id)
                && self.context.mentions(sentence, id)
        });
        if let Some(at) = sentence
            .filter(|_| structure.list_of(id).is_none() && structure.texts(id).all(has_no_repeat))
        {
            self.findings
                .add(Claim::Distinct { list: id, parts: Vec::new() }, Source::Sentence(at));
        }
    }
}

/// Whether no two items of a list agree in all of `key`.
pub(super) fn is_distinct(structure: &Structure, list: Id, key: &[Id]) -> bool {
    let columns: Vec<_> = key.iter().map(|&id| structure.grouped(list, id)).collect();
    (0..structure[list].seen.len()).all(|case| {
        let item = |at: usize| {
            columns.iter().map(|column| column[case][at].to_string()).collect::<Vec<_>>()
        };
        let count = columns[0][case].len();
        (0..count).map(item).collect::<HashSet<_>>().len() == count
    })
}

/// How often values at random, from the range that each case has, would be distinct.
fn chance_of_distinct(structure: &Structure, list: Id, id: Id) -> f64 {
    let of_case = |group: Vec<&Value>| {
        let numbers = || group.iter().filter_map(|it| it.as_i64());
        let span = numbers()
            .max()
            .zip(numbers().min())
            .map_or(100.0, |(high, low)| high as f64 - low as f64 + 1.0);
        let span = span.clamp(group.len() as f64, 1000.0_f64.max(group.len() as f64));
        (0..group.len()).map(|earlier| 1.0 - earlier as f64 / span).product::<f64>()
    };
    structure.grouped(list, id).into_iter().map(of_case).product()
}
