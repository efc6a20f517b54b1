//! Values that are taken from another list.

use std::collections::HashSet;

use super::Observer;
use crate::infer::prose::Cue;
use crate::infer::rule::{Claim, Source};
use crate::infer::structure::{Id, Quantity, Structure};

impl Observer<'_> {
    /// Numbers are among others too often by chance, so a sentence has to name both.
    pub(super) fn add_members(&mut self) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let says_so = statement.about_input().filter(|(_, it)| it.has(Cue::Member));
        for (at, sentence) in says_so.filter(|(_, it)| !it.has(Cue::Allows)) {
            let named = self.context.named_in(sentence).into_iter();
            let mut leaves: Vec<_> = named.flat_map(|id| structure.leaves(id)).collect();
            leaves.retain(|&id| structure.is_int(id) && !structure.is_count(id));
            let Some((&from, members)) = leaves.split_last() else { continue };
            for &id in members.iter().filter(|&&id| is_among(structure, id, from)) {
                self.findings.add(Claim::Picked { id, from }, Source::Sentence(at));
            }
        }
    }

    /// Tells whether a string is taken from an earlier list, so that it needs no alphabet.
    pub(super) fn add_pick(&mut self, id: Id) -> bool {
        let structure = self.context.structure;
        let is_telling =
            structure[id].seen.len() > 1 && structure.texts(id).any(|text| text.len() > 1);
        let is_source = |&from: &Id| structure.is_text(from) && is_among(structure, id, from);
        let Some(from) = (0..id).filter(|_| is_telling).find(is_source) else { return false };
        let has_own_rules = self.is_bounded(Quantity::Length(id))
            && structure.list_of(id).is_some()
            && !self.is_in_doubt;
        let source = if has_own_rules { Source::Chance } else { Source::Examples };
        self.findings.add(Claim::Picked { id, from }, source);
        !has_own_rules
    }
}

/// Whether each value of `id` is among those that `from` has in another list of the same case.
fn is_among(structure: &Structure, id: Id, from: Id) -> bool {
    let is_other = |&list: &Id| !structure.contains(list, id) && structure.sees(id, list);
    let Some(list) = structure.list_around(from).filter(is_other) else { return false };
    let Some(tuple) = structure.tuple_of(list).filter(|_| !structure.is_field(from)) else {
        return false;
    };
    let groups = structure.grouped(list, from);
    let known: Vec<HashSet<_>> =
        groups.iter().map(|group| group.iter().map(ToString::to_string).collect()).collect();
    structure[id].seen.iter().enumerate().all(|(index, seen)| {
        known[structure.owner_in(tuple, id, index)].contains(&seen.value.to_string())
    })
}
