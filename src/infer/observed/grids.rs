//! Rows of one length, the cells that occur once, and symmetry.

use std::collections::BTreeMap;

use super::Observer;
use crate::infer::expr::{Comparison, Relation};
use crate::infer::prose::{Cue, Reference, Sentence};
use crate::infer::rule::{Claim, Property, Source};
use crate::infer::structure::{Id, Quantity, Structure};
use crate::text::value::Value;

/// Cells that have at most so many values stand for kinds of thing, and are no amounts.
const MOST_KINDS: usize = 8;

/// The cells of one grid, row by row.
type Grid = Vec<Vec<Value>>;

/// Whether the items of a list are strings or flat lists, all of one length in each case.
pub fn is_grid(structure: &Structure, id: Id) -> bool {
    let Some(row) = structure.list(id).map(|list| list.item) else { return false };
    let is_flat = structure.list(row).is_some_and(|list| structure.children(list.item).is_empty());
    let (lengths, widths) =
        (structure.amounts(Quantity::Length(row)), structure.amounts(Quantity::Width(id)));
    (is_flat || structure.is_text(row))
        && structure[row]
            .seen
            .iter()
            .zip(lengths)
            .all(|(seen, length)| widths[seen.owner] == length)
}

impl Observer<'_> {
    pub(super) fn add_grids(&mut self) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        for id in structure.ids().filter(|&id| is_grid(structure, id)) {
            let row = structure.children(id)[0];
            let has_two_rows =
                structure.extremes(Quantity::Length(id)).is_some_and(|(_, most)| most > 1);
            let uses_width =
                self.findings.comparisons().any(|it| it.vars().contains(&&Quantity::Width(id)));
            if !has_two_rows && !uses_width {
                continue;
            }
            let is_tied = |it: &Comparison<Quantity>| {
                it.vars().len() > 1
                    && it.vars().contains(&&Quantity::Length(row))
                    && !it.relation.is_order()
            };
            let is_meant = uses_width
                || statement.has(Cue::Grid)
                || !structure.is_text(row)
                || (structure.is_program && self.findings.comparisons().any(is_tied));
            let source = match self.context.stating(Cue::SameLength, id) {
                Some(at) => Source::Sentence(at),
                None if is_meant => Source::Examples,
                None if self.is_in_doubt || !self.is_bounded(Quantity::Length(row)) => {
                    Source::Chance
                }
                None => continue,
            };
            self.findings.add(Claim::Is(id, Property::Grid), source);
            if is_meant {
                let grids = cells(structure, id);
                self.add_kinds_of_cell(id, &grids);
                self.add_symmetry(id, &grids);
                self.add_corners(id, &grids);
                self.add_border(id, &grids);
            }
        }
        structure.ids().for_each(|id| self.add_first_item(id));
    }

    fn add_kinds_of_cell(&mut self, id: Id, grids: &[Grid]) {
        let structure = self.context.structure;
        let mut counts: BTreeMap<String, (Value, Vec<usize>)> = BTreeMap::new();
        for (at, grid) in grids.iter().enumerate() {
            for cell in grid.iter().flatten() {
                counts
                    .entry(cell.to_string())
                    .or_insert_with(|| (cell.clone(), vec![0; grids.len()]))
                    .1[at] += 1;
            }
        }
        let (leaf, total) = (structure.leaves(id)[0], grids.iter().flatten().flatten().count());
        let is_amounts = structure.is_number(leaf)
            && (counts.len() > MOST_KINDS || self.stated.highest(Quantity::Value(leaf)) > Some(9));
        if is_amounts || total < 2 * counts.len() {
            return;
        }
        if structure.is_int(leaf) && !self.is_bounded(Quantity::Value(leaf)) {
            let kinds = counts.values().map(|(cell, _)| cell.clone()).collect();
            self.findings.add(Claim::Among(leaf, kinds), Source::SeenRange);
        }
        let statement = self.context.statement;
        let saying = |cue| {
            statement
                .about_input()
                .find(|(_, it)| it.has(cue) && !it.has(Cue::LaterLine) && !it.has(Cue::Solution))
                .map(|(at, _)| at)
        };
        let is_few = counts.len() <= MOST_KINDS;
        for (cell, counts) in counts.into_values() {
            let is_once = counts.iter().all(|count| *count == 1) && (is_few || grids.len() > 2);
            let sentence = saying(if is_once { Cue::Once } else { Cue::AtLeastOnce });
            let is_needed = sentence.is_some() && is_few && !counts.contains(&0);
            if is_once || is_needed {
                let is_weak = structure.is_number(leaf) && !self.is_in_doubt;
                let source =
                    Self::source(sentence, if is_weak { Source::Chance } else { Source::Examples });
                self.findings.add(Claim::Occurs { within: id, cell, is_once }, source);
            }
        }
    }

    /// A walk from one corner to the other needs both to be open.
    fn add_corners(&mut self, id: Id, grids: &[Grid]) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let leaf = structure.leaves(id)[0];
        let is_amounts = structure.is_number(leaf)
            && structure.extremes(Quantity::Value(leaf)).is_some_and(|(low, high)| high - low > 2);
        let fixes_corner = |(_, it): &(usize, &Sentence)| {
            it.has(Cue::Corner) && (it.has(Cue::Restricts) || it.text.contains('='))
        };
        let sentence = statement.about_input().find(fixes_corner).map(|(at, _)| at);
        if is_amounts || !statement.has(Cue::Corner) {
            return;
        }
        for is_last in [false, true] {
            let corner = |grid: &Grid| {
                if is_last { grid.last()?.last() } else { grid.first()?.first() }.cloned()
            };
            if let Some(cell) = corner(&grids[0])
                .filter(|cell| grids.iter().all(|it| corner(it).as_ref() == Some(cell)))
            {
                let source = Self::source(sentence, Source::Examples);
                self.findings.add(Claim::End { within: id, cell, is_last }, source);
                self.findings.failed.retain(|&at| Some(at) != sentence);
            }
        }
    }

    /// A wall around a map keeps solvers from stepping off it.
    fn add_border(&mut self, id: Id, grids: &[Grid]) {
        let Some(cell) = grids[0].first().and_then(|row| row.first()) else { return };
        let is_walled = |grid: &Grid| {
            let sides = grid.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
            let ends = grid.first().into_iter().chain(grid.last()).flatten();
            grid.len() > 2 && grid[0].len() > 2 && sides.chain(ends).all(|it| it == cell)
        };
        if !grids.iter().all(is_walled) {
            return;
        }
        let mut sentences = self.context.statement.with_story();
        let source = match sentences.find(|(_, it)| it.has(Cue::Border)) {
            Some((at, _)) => Source::Sentence(at),
            None if cell.as_str() == Some("#") => Source::Examples,
            None if self.is_in_doubt => Source::Chance,
            None => return,
        };
        self.findings.add(Claim::Border { grid: id, cell: cell.clone() }, source);
    }

    /// Reads `a[0] == 1`, or words to that effect.
    fn add_first_item(&mut self, id: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let Some(list) =
            structure.list(id).filter(|list| structure.is_int(list.item) && !list.is_tree)
        else {
            return;
        };
        let is_first = |name: &Reference| {
            name.indices == [if structure.is_program { "1" } else { "0" }]
                && self.context.names.locate(structure, name) == [list.item]
        };
        let is_fixed = |it: &Sentence| {
            it.comparisons
                .iter()
                .any(|it| it.relation == Relation::Equal && it.vars().into_iter().any(is_first))
        };
        let is_said = |(_, it): &(usize, &Sentence)| {
            is_fixed(it)
                || (it.has(Cue::Restricts) && it.names.len() == 1 && is_first(&it.names[0]))
        };
        let Some((at, _)) = statement.about_input().find(is_said) else { return };
        let lists = structure.grouped(id, list.item);
        let Some(&cell) = lists.iter().find_map(|items| items.first()) else { return };
        if lists.iter().all(|items| items.first().is_none_or(|it| *it == cell)) {
            self.findings.failed.remove(&at);
            self.findings.add(
                Claim::End { within: id, cell: cell.clone(), is_last: false },
                Source::Sentence(at),
            );
        }
    }

    fn add_symmetry(&mut self, id: Id, grids: &[Grid]) {
        let is_square = |grid: &Grid| grid.iter().all(|row| row.len() == grid.len());
        if !grids.iter().all(is_square) || grids.iter().all(|grid| grid.len() < 3) {
            return;
        }
        let everywhere = |test: fn(&Grid, usize, usize) -> bool| {
            grids.iter().all(|grid| {
                (0..grid.len()).all(|row| (0..=row).all(|column| test(grid, row, column)))
            })
        };
        let is_map = self.context.statement.has(Cue::Grid)
            && !self.context.statement.has(Cue::Graph)
            && !self.is_in_doubt;
        let otherwise = if is_map { Source::Chance } else { Source::Examples };
        if everywhere(|grid, row, column| grid[row][column] == grid[column][row]) {
            self.findings.add(
                Claim::Is(id, Property::Symmetric),
                Self::source(self.context.stating(Cue::Symmetric, id), otherwise),
            );
        }
        if everywhere(|grid, row, _| grid[row][row] == Value::from(0)) {
            self.findings.add(Claim::Is(id, Property::ZeroDiagonal), otherwise);
        }
    }
}

/// The cells of each grid that the cases have, row by row.
fn cells(structure: &Structure, id: Id) -> Vec<Grid> {
    let row = structure.children(id)[0];
    let rows: Vec<Vec<Value>> = match structure.list(row) {
        Some(list) => structure
            .grouped(row, list.item)
            .into_iter()
            .map(|row| row.into_iter().cloned().collect())
            .collect(),
        None => structure
            .texts(row)
            .map(|row| row.chars().map(|it| Value::Str(it.into())).collect())
            .collect(),
    };
    let mut grids = vec![Vec::new(); structure[id].seen.len()];
    structure[row].seen.iter().zip(rows).for_each(|(seen, row)| grids[seen.owner].push(row));
    grids
}
