//! The edges of a graph of a given form.

use fastrand::Rng;

use crate::space::graph::{Edge, GraphBuilder};

/// Where no edge at random is new after so many tries, fitting finds one.
const MOST_TRIES: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GraphForm {
    Random,
    Path,
    /// A path whose edges come from its far end, which is the worst order for a plain union-find.
    BackwardPath,
    Star,
    /// A star whose edges lead to its centre.
    InwardStar,
    /// A path with a leaf at each vertex.
    Caterpillar,
    /// A path that ends in a star.
    Broom,
    Binary,
}

impl GraphForm {
    pub const ALL: [Self; 8] = [
        Self::Random,
        Self::Path,
        Self::BackwardPath,
        Self::Star,
        Self::Broom,
        Self::Binary,
        Self::InwardStar,
        Self::Caterpillar,
    ];

    /// A tree of this form on as many vertices as `len` edges allow, and then edges at random.
    pub fn edges(self, graph: &mut GraphBuilder<'_>, len: usize, rng: &mut Rng) -> Vec<Edge> {
        let (n, in_tree) = (graph.n, (graph.n - 1).min(len as i64));
        let tree_edge = |child: i64| match self {
            Self::Random => (rng.i64(0..child), child),
            Self::Path => (child - 1, child),
            Self::BackwardPath => (in_tree - child, in_tree - child + 1),
            Self::Star => (0, child),
            Self::InwardStar => (child, 0),
            Self::Caterpillar => ((child - 1) / 2 * 2, child),
            Self::Broom => ((child - 1).min(in_tree / 2), child),
            Self::Binary => ((child - 1) / 2, child),
        };
        let mut edges: Vec<_> = (1..=in_tree).map(tree_edge).collect();
        edges.retain(|&edge| graph.add(edge, len).is_ok());
        while edges.len() < len {
            let mut tries = (0..MOST_TRIES).map(|_| (rng.i64(0..n), rng.i64(0..n)));
            edges.push(tries.find(|&edge| graph.add(edge, len).is_ok()).unwrap_or_default());
        }
        edges
    }
}
