//! What is taken to hold for every input, and why.

use std::collections::BTreeSet;

use super::expr::{Comparison, Expr};
use super::structure::{Id, Quantity};
use crate::text::value::Value;

#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub claim: Claim,
    pub source: Source,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The sentence with this index says so.
    Sentence(usize),
    /// The examples obey it, and an input that broke it would most likely be illegal.
    Examples,
    /// The examples obey it, perhaps by chance. It is dropped late in a search.
    Chance,
    /// Nothing bounds the value but the range that the examples have.
    SeenRange,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Claim {
    Compare(Comparison<Quantity>),
    Among(Id, Vec<Value>),
    Letters(Id, BTreeSet<char>),
    /// No two items of the list agree in all of these parts. With no parts, no two are equal.
    Distinct {
        list: Id,
        parts: Vec<Id>,
    },
    Sorted {
        list: Id,
        by: Option<Id>,
        is_descending: bool,
    },
    /// A grid or a string has this cell once, or at least once.
    Occurs {
        within: Id,
        cell: Value,
        is_once: bool,
    },
    /// The values of at least one of these pairs differ. All are parts of one row or string.
    Differ(Vec<[Id; 2]>),
    /// A list, a string or a grid begins or ends with this cell.
    End {
        within: Id,
        cell: Value,
        is_last: bool,
    },
    /// Every cell on the outer edge of a grid is this one.
    Border {
        grid: Id,
        cell: Value,
    },
    /// The value is one of those that `from` has in another list.
    Picked {
        id: Id,
        from: Id,
    },
    /// The first two parts of each row are vertices, which are numbered from `first`.
    Graph {
        list: Id,
        vertices: Expr<Quantity>,
        first: i128,
    },
    Is(Id, Property),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Prime,
    NoLeadingZero,
    /// A string of digits is not the number 0.
    NotZero,
    Balanced,
    /// No two neighbouring items are equal.
    AdjacentDiffer,
    /// All rows are equally long.
    Grid,
    Symmetric,
    ZeroDiagonal,
    SearchTree,
    Connected,
    Acyclic,
    Directed,
    /// Each edge goes from the lower number to the higher.
    Ascending,
    /// Each edge points away from the first vertex.
    Rooted,
    NoLoops,
    NoParallelEdges,
}

/// The findings so far, and what became of each sentence.
#[derive(Debug, Clone, Default)]
pub struct Findings {
    pub all: Vec<Finding>,
    /// The sentences of which something was understood.
    pub understood: BTreeSet<usize>,
    /// The sentences with a rule that could not be used.
    pub failed: BTreeSet<usize>,
}

impl Findings {
    pub fn add(&mut self, claim: Claim, source: Source) {
        if let Source::Sentence(sentence) = source {
            self.understood.insert(sentence);
        }
        if !self.claims().any(|known| *known == claim) {
            self.all.push(Finding { claim, source });
        }
    }

    /// The claims that no stage of a search drops.
    pub fn lasting(&self) -> impl Iterator<Item = &Claim> {
        self.all.iter().filter(|it| it.source != Source::Chance).map(|it| &it.claim)
    }

    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.all.iter().map(|finding| &finding.claim)
    }

    pub fn comparisons(&self) -> impl Iterator<Item = &Comparison<Quantity>> {
        self.claims()
            .filter_map(|claim| if let Claim::Compare(it) = claim { Some(it) } else { None })
    }

    pub fn is(&self, id: Id, property: Property) -> bool {
        self.claims().any(|claim| *claim == Claim::Is(id, property))
    }

    /// The only values that a leaf may have, if a finding lists them.
    pub fn options(&self, id: Id) -> Option<&[Value]> {
        self.claims().find_map(|claim| match claim {
            Claim::Among(own, values) if *own == id => Some(&values[..]),
            _ => None,
        })
    }

    /// The earlier node from whose values this one is picked, if it is.
    pub fn picked_from(&self, id: Id) -> Option<Id> {
        self.claims().find_map(|claim| match claim {
            Claim::Picked { id: own, from } if *own == id => Some(*from),
            _ => None,
        })
    }

    /// The number of vertices and the first of them, if the list holds the edges of a graph.
    pub fn graph(&self, id: Id) -> Option<(&Expr<Quantity>, i128)> {
        self.claims().find_map(|claim| match claim {
            Claim::Graph { list, vertices, first } if *list == id => Some((vertices, *first)),
            _ => None,
        })
    }

    /// Whether some comparison has both nodes in it.
    pub fn relates(&self, first: Id, second: Id) -> bool {
        let has = |comparison: &Comparison<Quantity>, id| {
            comparison.vars().iter().any(|var| var.node() == id)
        };
        self.comparisons().any(|it| has(it, first) && has(it, second))
    }
}
