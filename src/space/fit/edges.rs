//! Fits the edges of a tree or a graph.

use super::Fitter;
use crate::message::space;
use crate::space::choices::{ChoiceTree, SIMPLEST};
use crate::space::error::{Fallible, error_at};
use crate::space::expr::describe;
use crate::space::graph::{BadEdge, GraphBuilder, has_cycle, rooted, upward};
use crate::space::shape::Graph;

impl Fitter {
    pub(super) fn graph(
        &mut self,
        rules: &Graph,
        proposals: &[ChoiceTree],
    ) -> Fallible<Vec<ChoiceTree>> {
        let mut graph = GraphBuilder::new(rules, &self.env.numbers)?;
        let (first, n) = (graph.first, graph.n);
        let lengths @ (fewest, most) = graph.lengths(&self.env.numbers)?;
        let len = (proposals.len() as i64).clamp(fewest, most);
        self.refuse_if(len != proposals.len() as i64, || {
            space::wrong_edge_count(proposals.len(), describe(lengths))
        })?;
        let len = self.count_values(len, &rules.edges.span)?;

        // An illegal edge is replaced by the next legal spare. Each spare is tried once, so this is linear.
        let mut joins = (1..n).map(|to| (0, to));
        let mut spares = (0..n).flat_map(|from| (0..n).map(move |to| (from, to)));
        let (mut edges, mut weights) = (Vec::with_capacity(len), Vec::with_capacity(len));
        for (index, proposed) in
            proposals.iter().chain(std::iter::repeat(SIMPLEST)).take(len).enumerate()
        {
            let part = |at: usize| proposed.item(at);
            let [from, to] = [0, 1].map(|at| part(at).int().clamp(first, first + (n - 1)));
            let name = || format!("{} {}", part(0).int(), part(1).int());
            self.refuse_if((from, to) != (part(0).int(), part(1).int()), || {
                space::edge_outside(name(), describe((first, first + (n - 1))))
            })?;
            self.refuse_if(rules.ascending && from > to, || space::edge_descends(name()))?;
            let (mut edge, left) = ((from - first, to - first), len - 1 - index);
            if let Err(why) = graph.add(edge, left) {
                self.refuse(|| match why {
                    BadEdge::Loop => space::edge_is_loop(name()),
                    BadEdge::Repeated => space::edge_repeated(name()),
                    BadEdge::Disconnects => space::edge_disconnects(name()),
                    BadEdge::Terminator => space::looks_like_terminator(name()),
                })?;
                let spare = match (graph.must_join(left), rules.multi) {
                    (true, _) => joins.find(|&spare| graph.add(spare, left).is_ok()),
                    (false, true) => Some((0, 1)).filter(|&spare| graph.add(spare, left).is_ok()),
                    (false, false) => spares.find(|&spare| graph.add(spare, left).is_ok()),
                };
                let Some(spare) = spare else {
                    return error_at(&rules.edges.span, space::too_many_edges());
                };
                edge = spare;
            }
            edges.push(if rules.ascending { upward(edge) } else { edge });
            let weight = rules.weight.as_ref().map(|weight| self.shape(weight, part(2)));
            weights.push(weight.transpose()?);
        }
        if rules.acyclic && has_cycle(&edges) {
            self.refuse(space::has_cycle)?;
            edges = edges.into_iter().map(upward).collect();
        }
        if rules.rooted {
            let rooted = rooted(&edges, rules.ascending);
            self.refuse_if(rooted != edges, space::not_rooted)?;
            edges = rooted;
        }
        Ok(edges.into_iter().zip(weights).map(|(edge, weight)| graph.tree(edge, weight)).collect())
    }
}
