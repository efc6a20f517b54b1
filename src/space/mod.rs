//! The legal inputs of a problem, as `[input]` describes them.
//!
//! An input is handled as the choices that make it: a [`ChoiceTree`] of integers, nested as the values
//! are. Any choice tree can be [fitted](Space::fit) to a legal one near it. So drawing at random and
//! shrinking are free to propose what they like, and what they try is always legal.
//!
//! The way of a description is:
//!
//! 1. `syntax` reads each line into a `Term`, and `kinds`, `formula` and `names` make a `Shape` of it.
//! 2. `random`, `enumerate`, `mutate` and `shrink` make choice trees, and `fit` makes those legal.
//! 3. `render` and `layout` write a tree as a function's values, or as a program's input.
//! 4. For a stored case, `recognize` and `layout` read the tree back, and `check` says if it is legal.

mod binary_tree;
mod brackets;
mod call;
mod calls;
#[cfg(test)]
mod calls_tests;
mod capacity;
mod cells;
mod check;
mod choices;
mod condition;
mod counts;
mod cuts;
mod definition;
mod design;
mod distribution;
mod domain;
mod enumerate;
mod env;
mod error;
mod expr;
mod fit;
mod formula;
mod graph;
mod keys;
mod kinds;
mod layout;
mod mutate;
mod names;
mod odometer;
mod pattern;
mod picks;
#[cfg(test)]
mod property_tests;
mod random;
mod recognize;
mod render;
mod route;
mod shape;
mod shrink;
mod sizes;
mod solve;
mod sums;
mod syntax;
mod term;
#[cfg(test)]
pub mod tests;
mod tree_builder;
mod view;

pub use choices::ChoiceTree;
pub use definition::Space;
pub use design::Design;
pub use enumerate::{Enumeration, InputCount};
pub use random::Scale;
pub use syntax::is_in_name;
