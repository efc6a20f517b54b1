//! Writes lists, grids and graphs.

use super::{Writer, alphabet, call, literal};
use crate::infer::rule::{Claim, Property};
use crate::infer::structure::{Id, List, Quantity};

impl Writer<'_> {
    pub(super) fn list(&self, id: Id, list: &List) -> String {
        let structure = self.structure;
        if let Some(special) = self.graph(id, list).or_else(|| self.grid(id, list)) {
            return special;
        }
        let mut arguments = vec![self.kind(list.item), format!("len={}", self.length(id))];
        if list.is_tree {
            arguments.extend(self.flags(id, &[(Property::SearchTree, "search")]));
            arguments.extend(self.order(id));
            return call("binary_tree", arguments);
        }
        let sum = Quantity::Sum { list: id, of: list.item };
        // A sum that only bounds a later value needs no range of its own.
        let has_least = self.findings.comparisons().any(|it| it.vars() == [&sum]);
        if structure.is_int(list.item) && (self.ranges.highest(sum).is_some() || has_least) {
            arguments.push(format!("sum={}", self.range(sum)));
        }
        arguments.extend(self.order(id));
        arguments.extend(self.ends(id).into_iter().filter(|_| structure.is_int(list.item)));
        arguments.extend(self.ranges.uses_position(list.item).then(|| "index=i".into()));
        // Each string of a list would get a line of its own.
        if structure.is_program && !list.takes_lines && !structure.is_number(list.item) {
            arguments.push("sep=' '".into());
            return call("join", arguments);
        }
        call("list", arguments)
    }

    /// The options that keep the items of a list distinct or sorted.
    pub(super) fn order(&self, id: Id) -> Vec<String> {
        let name = |part: &Id| self.structure[*part].name.as_str();
        let (mut options, mut has_wide_key, mut has_order) = (Vec::new(), false, false);
        for claim in self.findings.claims() {
            match claim {
                Claim::Distinct { list, parts } if *list == id => match &parts[..] {
                    [part] => options.push(format!("distinct={}", name(part))),
                    // Keys of several parts come narrowest first, and the first implies the others.
                    _ if has_wide_key => {}
                    _ => {
                        has_wide_key = true;
                        let names: Vec<_> = parts.iter().map(name).collect();
                        options.push(match names.is_empty() {
                            true => "distinct".into(),
                            false => format!("distinct=[{}]", names.join(", ")),
                        });
                    }
                },
                Claim::Sorted { list, by, is_descending } if *list == id && !has_order => {
                    has_order = true;
                    options.push(
                        by.as_ref().map_or("sorted".into(), |it| format!("sorted={}", name(it))),
                    );
                    options.extend(is_descending.then(|| "descending".into()));
                }
                _ => {}
            }
        }
        options.extend(self.flags(id, &[(Property::AdjacentDiffer, "adjacent_differ")]));
        options
    }

    /// The options that fix the first item, the last, or the edge of a grid.
    pub(super) fn ends(&self, id: Id) -> Vec<String> {
        let option = |claim: &Claim| match claim {
            Claim::End { within, cell, is_last } if *within == id => {
                Some(format!("{}={}", if *is_last { "last" } else { "first" }, literal(cell)))
            }
            Claim::Border { grid, cell } if *grid == id => {
                Some(format!("border={}", literal(cell)))
            }
            _ => None,
        };
        self.findings.claims().filter_map(option).collect()
    }

    /// A grid whose rows are tied to a number, and which has no rule of its own, is a plain list.
    fn grid(&self, id: Id, list: &List) -> Option<String> {
        let row = list.item;
        let has_row_rules = !self.order(id).is_empty()
            || !self.order(row).is_empty()
            || self.findings.options(row).is_some()
            || self.pick(row).is_some();
        let mut options = self.flags(
            id,
            &[(Property::Symmetric, "symmetric"), (Property::ZeroDiagonal, "diagonal=0")],
        );
        let count = |claim: &Claim| match claim {
            Claim::Occurs { within, cell, is_once } if *within == id => {
                Some(format!("{}: {}", literal(cell), if *is_once { "1" } else { "1..10^9" }))
            }
            _ => None,
        };
        let counts: Vec<_> = self.findings.claims().filter_map(count).collect();
        options.extend((!counts.is_empty()).then(|| format!("counts={{{}}}", counts.join(", "))));
        options.extend(self.ends(id));
        let has_one_width = self.has_one_length(row);
        // A function's width has a line of its own, which a plain list can use as well.
        let is_width_used = self.structure.is_program
            && self.findings.comparisons().any(|it| it.vars().contains(&&Quantity::Width(id)));
        let is_inline = self.structure.is_program && !list.takes_lines;
        if !self.findings.is(id, Property::Grid)
            || is_inline
            || (has_row_rules && has_one_width && !is_width_used)
        {
            return None;
        }
        let cell = match self.structure.list(row) {
            Some(row) => self.kind(row.item),
            None => alphabet(&self.letters(row)),
        };
        let sizes =
            [cell, format!("rows={}", self.length(id)), format!("cols={}", self.length(row))];
        Some(call("grid", sizes.into_iter().chain(options)))
    }

    fn graph(&self, id: Id, list: &List) -> Option<String> {
        let (vertices, first) = self.findings.graph(id)?;
        let (is, edges) = (|property| self.findings.is(id, property), self.length(id));
        let is_tree = is(Property::Connected) && edges == self.formula(&vertices.clone().plus(-1));
        let mut arguments = vec![self.formula(vertices)];
        arguments.extend((!is_tree).then(|| format!("edges={edges}")));
        arguments.extend((first != 1).then(|| format!("from={first}")));
        let named = |&id: &Id| format!("{}={}", self.structure[id].name, self.kind(id));
        arguments.extend(match &self.structure.children(list.item)[2..] {
            [] => None,
            [weight] => Some(format!("weight={}", self.kind(*weight))),
            parts => Some(format!("parts={}", call("tuple", parts.iter().map(named)))),
        });
        let options = [
            (is(Property::Ascending), "ascending"),
            (is_tree && is(Property::Rooted), "rooted"),
            (!is_tree && is(Property::Connected), "connected"),
            (!is_tree && is(Property::Acyclic) && !is(Property::Ascending), "acyclic"),
            (!is_tree && is(Property::Directed), "directed"),
            (!is_tree && !is(Property::NoLoops), "loops"),
            (!is_tree && !is(Property::NoParallelEdges), "multi"),
        ];
        arguments
            .extend(options.into_iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag.into()));
        Some(call(if is_tree { "tree" } else { "graph" }, arguments))
    }
}
