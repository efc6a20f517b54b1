//! Rows that are the edges of a graph or a tree, and binary search trees.

use std::collections::{HashMap, HashSet};

use super::Observer;
use super::indices::Numbering;
use crate::infer::expr::{Comparison, Expr, Relation};
use crate::infer::prose::{Cue, Sentence};
use crate::infer::rule::{Claim, Property, Source};
use crate::infer::structure::{Id, Quantity};
use crate::text::value::Value;

/// An edge has its two ends, and perhaps a weight and a kind.
const MOST_PARTS: usize = 4;

/// The graph of one case. Its vertices are numbered from 0.
struct Graph {
    vertices: i128,
    edges: Vec<(i128, i128)>,
}

impl Observer<'_> {
    pub(super) fn add_graphs(&mut self) {
        let structure = self.context.structure;
        for (id, list) in structure.ids().filter_map(|id| Some((id, structure.list(id)?))) {
            let mut sentences = self.context.statement.with_story();
            if list.is_tree
                && let Some((at, _)) = sentences.find(|(_, it)| it.has(Cue::SearchTree))
            {
                self.findings.add(Claim::Is(id, Property::SearchTree), Source::Sentence(at));
            }
            let parts = structure.children(list.item);
            let is_edge = structure.is_tuple(list.item)
                && (2..=MOST_PARTS).contains(&parts.len())
                && parts.iter().all(|&it| structure.children(it).is_empty());
            if is_edge
                && structure.is_int(parts[0])
                && structure.is_int(parts[1])
                && !structure[list.item].seen.is_empty()
                && !self.has_four_alike(&parts)
            {
                self.add_graph(id, [parts[0], parts[1]]);
            }
        }
    }

    /// Four numbers with no ranges to tell them apart are two points, and no edge.
    fn has_four_alike(&self, parts: &[Id]) -> bool {
        let highest = |id: Id| self.stated.highest(Quantity::Value(id));
        matches!(*parts, [first, _, third, _] if highest(first) == highest(third))
    }

    fn add_graph(&mut self, list: Id, ends: [Id; 2]) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let Some(numbering) = self.vertex_numbering(ends) else { return };
        let Some(graphs) = self.graphs(list, ends, &numbering) else { return };
        let all = |test: fn(&Graph) -> bool| graphs.iter().all(test);
        let is_tree = all(|it| it.edges.len() as i128 == it.vertices - 1 && it.is_connected());
        let sentence = statement.with_story().find(|(_, it)| it.has(Cue::Graph)).map(|(at, _)| at);
        let [from, to] = ends.map(Expr::value);
        let is_stated = |relation| {
            self.findings
                .comparisons()
                .any(|it| *it == Comparison::new(from.clone(), relation, to.clone()))
        };
        let (is_interval, is_ascending) = (is_stated(Relation::AtMost), is_stated(Relation::Less));
        if is_interval
            || (sentence.is_none() && !(is_tree && graphs.iter().any(|it| it.edges.len() > 2)))
        {
            return;
        }
        let says_no_loops = is_stated(Relation::Unequal) || is_ascending;

        let Numbering { size, first } = numbering;
        let tree_length =
            Comparison::new(structure.length(list), Relation::Equal, size.clone().plus(-1));
        let is_cued = |cue| self.context.stating(cue, list);
        let of_input = sentence.filter(|&at| statement.sentences[at].section.is_about_input());
        self.findings.add(
            Claim::Graph { list, vertices: size, first },
            Self::source(of_input, Source::Examples),
        );
        let is_meant_as_tree = is_tree
            && (tree_length.left == tree_length.right
                || self.findings.comparisons().any(|it| *it == tree_length)
                || statement.has(Cue::Tree)
                || !statement.is_present());
        if is_meant_as_tree && tree_length.left != tree_length.right {
            self.findings.add(
                Claim::Compare(tree_length),
                Self::source(is_cued(Cue::Tree), Source::Examples),
            );
        }

        let kept_if = |is_kept: bool| if is_kept { Source::Examples } else { Source::Chance };
        let has_unread = self.is_in_doubt && statement.is_present();
        let (may_loop, may_repeat) =
            (self.context.allows(Cue::Loops, list), self.context.allows(Cue::ParallelEdges, list));
        // Most stories speak of reaching a vertex, and few promise that all can be reached.
        let promises_paths = |(_, it): (usize, &Sentence)| {
            it.has(Cue::Connected)
                && (it.section.is_about_input() || it.has(Cue::Every) || it.has(Cue::Restricts))
        };
        let is_connected_kept = statement.with_story().any(promises_paths) || is_meant_as_tree;
        let rooted = is_tree && all(Graph::is_rooted) && graphs.iter().any(|it| it.edges.len() > 2);
        let properties = [
            (
                Property::NoLoops,
                all(Graph::has_no_loops) && (says_no_loops || !may_loop),
                Self::source(is_cued(Cue::Loops), Source::Examples),
            ),
            (
                Property::NoParallelEdges,
                all(|it| it.has_distinct(|edge| edge)) && !may_repeat,
                Self::source(is_cued(Cue::Distinct), Source::Examples),
            ),
            (
                Property::Directed,
                !all(|it| it.has_distinct(|(from, to)| (from.min(to), from.max(to)))),
                Source::Examples,
            ),
            (
                Property::Connected,
                all(Graph::is_connected)
                    && (is_connected_kept || self.is_in_doubt || statement.has(Cue::Connected)),
                Self::source(
                    is_cued(Cue::Connected).or(is_cued(Cue::Tree)),
                    kept_if(is_connected_kept),
                ),
            ),
            (
                Property::Acyclic,
                !is_tree
                    && !may_loop
                    && all(Graph::is_acyclic)
                    && (statement.has(Cue::Acyclic) || self.is_in_doubt),
                Self::source(is_cued(Cue::Acyclic), kept_if(statement.has(Cue::Acyclic))),
            ),
            (Property::Rooted, rooted, kept_if(has_unread || statement.has(Cue::Rooted))),
            (Property::Ascending, is_ascending, Source::Examples),
        ];
        for (property, _, source) in properties.into_iter().filter(|(_, holds, _)| *holds) {
            self.findings.add(Claim::Is(list, property), source);
        }
    }

    /// The numbering that the statement gives both ends, or else the one that the examples show.
    fn vertex_numbering(&self, ends: [Id; 2]) -> Option<Numbering> {
        let stated = |end: Id| {
            let mut bounds = self
                .findings
                .comparisons()
                .filter(|it| it.left == Expr::value(end) && it.relation.is_order());
            bounds.find_map(|bound| {
                let (size, 1, plus) =
                    bound.right.as_linear().filter(|(size, ..)| !ends.contains(&size.node()))?
                else {
                    return None;
                };
                let first = plus + 1 - i128::from(bound.relation == Relation::Less);
                (0..=1).contains(&first).then_some((*size, first))
            })
        };
        match ends.map(stated) {
            [Some(from), Some(to)] if from != to => None,
            [_, Some((size, first))] => {
                let starts_there = ends.iter().all(|&end| {
                    self.stated.lowest(Quantity::Value(end)).is_none_or(|low| low <= first + 1)
                });
                starts_there.then_some(Numbering { size: Expr::Var(size), first })
            }
            _ if ends.iter().any(|&end| self.is_bounded(Quantity::Value(end))) => None,
            _ => self.numberings(&ends).into_iter().next(),
        }
    }

    fn graphs(&self, list: Id, ends: [Id; 2], numbering: &Numbering) -> Option<Vec<Graph>> {
        let structure = self.context.structure;
        let sizes = structure.sides(&Comparison::new(
            Expr::Var(Quantity::Length(list)),
            Relation::Equal,
            numbering.size.clone(),
        ))?;
        let [froms, tos] = ends.map(|end| structure.grouped(list, end));
        let vertex = |value: &&Value| i128::from(value.as_i64().unwrap_or(0)) - numbering.first;
        let graph = |((_, vertices), (from, to)): ((i128, i128), (&Vec<_>, &Vec<_>))| {
            let edges: Vec<_> = from.iter().map(vertex).zip(to.iter().map(vertex)).collect();
            edges
                .iter()
                .all(|&(from, to)| from.min(to) >= 0 && from.max(to) < vertices)
                .then_some(Graph { vertices, edges })
        };
        if numbering.size.vars().iter().any(|var| var.node() == list) {
            return None;
        }
        sizes.into_iter().zip(froms.iter().zip(&tos)).map(graph).collect()
    }
}

impl Graph {
    fn has_no_loops(&self) -> bool {
        self.edges.iter().all(|(from, to)| from != to)
    }

    fn has_distinct(&self, key: fn((i128, i128)) -> (i128, i128)) -> bool {
        self.edges.iter().copied().map(key).collect::<HashSet<_>>().len() == self.edges.len()
    }

    /// Whether each vertex but the first is the end of one edge.
    fn is_rooted(&self) -> bool {
        self.has_distinct(|(_, to)| (0, to)) && self.edges.iter().all(|(_, to)| *to != 0)
    }

    /// The direction of the edges does not matter here.
    fn is_connected(&self) -> bool {
        let neighbours =
            adjacency(self.edges.iter().flat_map(|&(from, to)| [(from, to), (to, from)]));
        let (mut reached, mut waiting) = (HashSet::from([0]), vec![0]);
        while let Some(vertex) = waiting.pop() {
            waiting.extend(
                neighbours.get(&vertex).into_iter().flatten().filter(|it| reached.insert(**it)),
            );
        }
        reached.len() as i128 >= self.vertices
    }

    /// Removes the vertices that no edge enters, until none is left or a cycle is.
    fn is_acyclic(&self) -> bool {
        let targets = adjacency(self.edges.iter().copied());
        let mut entering: HashMap<i128, usize> = HashMap::new();
        self.edges.iter().for_each(|(_, to)| *entering.entry(*to).or_default() += 1);
        let mut free: Vec<_> =
            targets.keys().filter(|it| !entering.contains_key(it)).copied().collect();
        while let Some(vertex) = free.pop() {
            for target in targets.get(&vertex).into_iter().flatten() {
                let left = entering.entry(*target).or_insert(1);
                *left -= 1;
                free.extend((*left == 0).then_some(*target));
            }
        }
        entering.values().all(|left| *left == 0)
    }
}

fn adjacency(edges: impl Iterator<Item = (i128, i128)>) -> HashMap<i128, Vec<i128>> {
    let mut targets: HashMap<_, Vec<_>> = HashMap::new();
    edges.for_each(|(from, to)| targets.entry(from).or_default().push(to));
    targets
}
