//! Learns from the examples how a program's input is laid out.

mod build;
mod lines;
mod read;
mod search;

pub use build::structure;
pub use search::{Hints, candidates};

use super::expr::Expr;

/// The most kinds of query that an input may have.
const MOST_TAGS: usize = 12;

/// The words of each line that is not blank.
pub type Lines<'a> = [Vec<&'a str>];

pub fn lines_of(text: &str) -> Vec<Vec<&str>> {
    let words = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    words.filter(|words| !words.is_empty()).collect()
}

#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    Line(Line),
    /// The items of `body`, again and again. A terminator is the line that ends an open count.
    Repeat {
        count: Count,
        terminator: Option<String>,
        body: Vec<Item>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    /// The line has this many single values, and then perhaps a list.
    Words { scalars: usize, list: Option<Count> },
    /// One string that may have spaces.
    Text,
    /// The first word says what follows, as in a query.
    Tagged,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Count {
    /// Each variable is an index among the single values that are in scope.
    Of(Expr<usize>),
    /// Nothing counts the items, so all that follow are taken.
    Open,
}

/// A way to read all examples. Of two, the one with the lower cost is the likelier.
#[derive(Debug, Clone)]
pub struct Layout {
    pub items: Vec<Item>,
    pub cost: u32,
}
