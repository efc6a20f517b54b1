//! Finds the rules that all examples obey. Where the statement has a word for one, that is its source.

mod distinct;
mod graphs;
mod grids;
mod indices;
mod lengths;
mod members;
mod neighbours;
mod order;
mod seen_ranges;
mod texts;

pub use grids::is_grid;
pub use order::add_order_of_items;
pub use seen_ranges::{add_seen_ranges, with_wider_ranges};

use super::context::Context;
use super::ranges::Ranges;
use super::rule::{Findings, Source};
use super::structure::{Id, Quantity};
use super::unread;

pub struct Observer<'a> {
    context: &'a Context<'a>,
    findings: &'a mut Findings,
    /// The ranges that the statement gives.
    stated: Ranges,
    /// The values whose stated bound may be that of another.
    uncertain: &'a [Id],
    /// Whether the statement may have a rule that was not read, as it does when it is missing.
    is_in_doubt: bool,
}

/// Adds the rules of the examples to those that the statement's bounds have given.
pub fn added_to(stated: Findings, context: &Context<'_>, uncertain: &[Id]) -> Findings {
    let observe = |is_in_doubt| {
        let mut findings = stated.clone();
        let stated = Ranges::of(context.structure, &findings);
        let mut observer =
            Observer { context, findings: &mut findings, stated, uncertain, is_in_doubt };
        observer.add_equal_lengths();
        observer.add_grids();
        observer.add_texts();
        observer.add_members();
        observer.add_graphs();
        observer.add_indices();
        observer.add_orders();
        findings
    };
    // Many sentences are understood only with the examples' help, so doubt takes a second pass.
    let trusting = context.statement.is_present().then(|| observe(false));
    trusting.filter(|it| unread::all(context, it).is_empty()).unwrap_or_else(|| observe(true))
}

impl Observer<'_> {
    /// Whether the statement surely gives this value its upper bound.
    fn is_bounded(&self, quantity: Quantity) -> bool {
        self.stated.highest(quantity).is_some() && !self.uncertain.contains(&quantity.node())
    }

    /// The source of a rule that a sentence may state.
    fn source(sentence: Option<usize>, otherwise: Source) -> Source {
        sentence.map_or(otherwise, Source::Sentence)
    }
}
