//! The rules of a graph's list of edges. Vertices count from 0 in here.

use std::collections::{HashMap, HashSet};

use super::expr::describe;
use super::fit::{Fitter, SIMPLEST};
use super::shape::Graph;
use super::{Fallible, Tape, fault};

pub type Edge = (i64, i64);

/// A graph as its edges are added.
pub struct Growing<'a> {
    rules: &'a Graph,
    pub first: i64,
    pub n: i64,
    edges: HashSet<Edge>,
    /// Of the union-find. A vertex that is not in it is a root.
    parents: HashMap<i64, i64>,
}

impl<'a> Growing<'a> {
    pub fn new(rules: &'a Graph, env: &[i64]) -> Fallible<Self> {
        let (first, last) = rules.vertices.eval(env)?;
        let n = last.saturating_sub(first).saturating_add(1);
        Ok(Self { rules, first, n, edges: HashSet::new(), parents: HashMap::new() })
    }

    /// How many edges the rules and the vertices allow.
    pub fn lengths(&self, env: &[i64]) -> Fallible<(i64, i64)> {
        let Graph { edges, directed, acyclic, loops, multi, connected, .. } = self.rules;
        let wanted = edges.lengths(env)?;
        let pairs = self.n.saturating_mul(self.n - 1) / if *directed && !acyclic { 1 } else { 2 };
        let places = pairs.saturating_add(if *loops { self.n } else { 0 });
        let most = if *multi && places > 0 { wanted.1 } else { wanted.1.min(places) };
        let least = if *connected { wanted.0.max(self.n - 1) } else { wanted.0 };
        if least > most {
            return fault(
                &edges.span,
                format!("no such graph of {} vertices has {} edges", self.n, describe(wanted)),
            );
        }
        Ok((least, most))
    }

    /// Adds the edge, with `left` more to come after it, or says why not.
    pub fn add(&mut self, (from, to): Edge, left: usize) -> Result<(), &'static str> {
        let key = if self.rules.directed && !self.rules.acyclic {
            (from, to)
        } else {
            (from.min(to), from.max(to))
        };
        if from == to && !self.rules.loops {
            return Err("is a loop");
        }
        if !self.rules.multi && self.edges.contains(&key) {
            return Err("is there twice");
        }
        if self.rules.connected {
            let roots = (self.root(from), self.root(to));
            if roots.0 != roots.1 {
                self.parents.insert(roots.0, roots.1);
            } else if self.must_join(left) {
                return Err("leaves too few edges to connect the graph");
            }
        }
        self.edges.insert(key);
        Ok(())
    }

    fn must_join(&self, left: usize) -> bool {
        self.rules.connected && self.n - self.parents.len() as i64 - 1 > left as i64
    }

    fn root(&mut self, mut vertex: i64) -> i64 {
        while let Some(&parent) = self.parents.get(&vertex) {
            let above = self.parents.get(&parent).copied().unwrap_or(parent);
            self.parents.insert(vertex, above);
            vertex = above;
        }
        vertex
    }

    pub fn tape(&self, (from, to): Edge, weight: Option<Tape>) -> Tape {
        Tape::List(
            [Tape::Int(from + self.first), Tape::Int(to + self.first)]
                .into_iter()
                .chain(weight)
                .collect(),
        )
    }
}

pub fn has_cycle(edges: &[Edge]) -> bool {
    let mut waiting: HashMap<i64, usize> = HashMap::new();
    let mut next: HashMap<i64, Vec<i64>> = HashMap::new();
    for &(from, to) in edges {
        *waiting.entry(to).or_default() += 1;
        next.entry(from).or_default().push(to);
    }
    let mut free: Vec<i64> =
        next.keys().copied().filter(|vertex| !waiting.contains_key(vertex)).collect();
    while let Some(vertex) = free.pop() {
        for to in next.remove(&vertex).unwrap_or_default() {
            let count = waiting.entry(to).or_default();
            *count -= 1;
            free.extend((*count == 0).then_some(to));
        }
    }
    !next.is_empty()
}

impl Fitter<'_> {
    pub fn graph(&mut self, rules: &Graph, wishes: &[Tape]) -> Fallible<Vec<Tape>> {
        let mut graph = Growing::new(rules, &self.env)?;
        let (first, n) = (graph.first, graph.n);
        let lengths = graph.lengths(&self.env)?;
        let len = (wishes.len() as i64).clamp(lengths.0, lengths.1);
        self.object(len != wishes.len() as i64, || {
            format!("it has {} edges, not {}", wishes.len(), describe(lengths))
        });
        let len = self.spend(len, &rules.edges.span)?;

        // An edge that cannot stay gives way to the next spare that can, so the whole is linear.
        let mut joins = (1..n).map(|to| (0, to));
        let mut spares = (0..n).flat_map(|from| (0..n).map(move |to| (from, to)));
        let (mut edges, mut weights) = (Vec::with_capacity(len), Vec::with_capacity(len));
        for (index, wish) in wishes.iter().chain(std::iter::repeat(SIMPLEST)).take(len).enumerate()
        {
            let part = |at: usize| wish.items().get(at).unwrap_or(SIMPLEST);
            let [from, to] = [0, 1].map(|at| part(at).int().clamp(first, first + (n - 1)));
            let name = || format!("the edge {} {}", part(0).int(), part(1).int());
            self.object((from, to) != (part(0).int(), part(1).int()), || {
                format!("{} is outside the vertices {}", name(), describe((first, first + (n - 1))))
            });
            let (mut edge, left) = ((from - first, to - first), len - 1 - index);
            if let Err(why) = graph.add(edge, left) {
                self.object(true, || format!("{} {why}", name()));
                let spare = match (graph.must_join(left), rules.multi) {
                    (true, _) => joins.find(|&spare| graph.add(spare, left).is_ok()),
                    (false, true) => Some((0, 1)).filter(|&spare| graph.add(spare, left).is_ok()),
                    (false, false) => spares.find(|&spare| graph.add(spare, left).is_ok()),
                };
                edge = spare.map_or_else(
                    || fault(&rules.edges.span, "there is no room for so many edges"),
                    Ok,
                )?;
            }
            edges.push(edge);
            weights
                .push(rules.weight.as_ref().map(|weight| self.shape(weight, part(2))).transpose()?);
        }
        if rules.acyclic && has_cycle(&edges) {
            self.object(true, || "it has a cycle".into());
            edges.iter_mut().for_each(|edge| *edge = (edge.0.min(edge.1), edge.0.max(edge.1)));
        }
        Ok(edges.into_iter().zip(weights).map(|(edge, weight)| graph.tape(edge, weight)).collect())
    }
}
