//! The conditions of `where`, and how far an input is from meeting one.

use std::ops::Range;

use super::error::SpaceError;
use super::expr::{Expr, Numbers};
use super::term::Term;
use crate::message::Message;
use crate::text::value::Value;

/// The distance of a comparison that overflows or divides by zero.
const FAR: u128 = 1 << 126;

/// A condition before its names mean anything.
pub struct WrittenCondition<'a> {
    pub term: &'a Term,
    pub text: &'a str,
    /// Its index among the top-level conditions, if it is one of them.
    pub index: Option<usize>,
}

#[derive(Debug, Clone)]
pub struct Condition {
    pub test: Test,
    /// How many fields of its tuple's order must have values before it can be tested.
    pub due: usize,
    /// As it is written.
    pub text: String,
    /// Its index among the top-level conditions, if it is one of them.
    pub index: Option<usize>,
    pub span: Range<usize>,
}

impl Condition {
    pub fn error(&self, message: Message) -> SpaceError {
        SpaceError { line: None, condition: self.index, span: self.span.clone(), message }
    }
}

/// A `not` is pushed down to the comparisons while it is parsed, so none is left here.
#[derive(Debug, Clone)]
pub enum Test {
    Numbers(Relation, Expr, Expr),
    /// Whole values are equal, or differ.
    Values {
        sides: [Operand; 2],
        are_equal: bool,
    },
    All(Vec<Test>),
    Any(Vec<Test>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Relation {
    AtMost,
    Equal,
    Differs,
}

#[derive(Debug, Clone)]
pub enum Operand {
    Slot(usize),
    Literal(Value),
}

impl Operand {
    pub fn value<'a>(&'a self, values: &'a [Value]) -> &'a Value {
        match self {
            Self::Slot(slot) => &values[*slot],
            Self::Literal(value) => value,
        }
    }
}

impl Test {
    /// Zero where it holds, and otherwise larger the more the numbers would have to change.
    pub fn distance(&self, numbers: &Numbers, values: &[Value]) -> u128 {
        let of = |test: &Self| test.distance(numbers, values);
        match self {
            Self::Numbers(relation, left, right) => {
                let Some((left, right)) = left.eval(numbers).zip(right.eval(numbers)) else {
                    return FAR;
                };
                match relation {
                    Relation::AtMost if left <= right => 0,
                    Relation::AtMost | Relation::Equal => left.abs_diff(right).min(FAR),
                    Relation::Differs => u128::from(left == right),
                }
            }
            Self::Values { sides: [left, right], are_equal } => {
                u128::from((left.value(values) == right.value(values)) != *are_equal)
            }
            Self::All(tests) => tests.iter().map(of).fold(0, u128::saturating_add),
            Self::Any(tests) => tests.iter().map(of).min().unwrap_or(FAR),
        }
    }

    /// The comparisons that it is made of.
    pub fn comparisons(&self) -> Vec<&Self> {
        match self {
            Self::All(tests) | Self::Any(tests) => {
                tests.iter().flat_map(Self::comparisons).collect()
            }
            _ => vec![self],
        }
    }

    pub fn uses(&self, slot: usize) -> bool {
        match self {
            Self::Numbers(_, left, right) => left.uses(slot) || right.uses(slot),
            Self::Values { sides, .. } => {
                sides.iter().any(|side| matches!(side, Operand::Slot(own) if *own == slot))
            }
            Self::All(tests) | Self::Any(tests) => tests.iter().any(|test| test.uses(slot)),
        }
    }

    /// The tests that must all hold for it to hold.
    pub fn into_conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(tests) => tests.into_iter().flat_map(Self::into_conjuncts).collect(),
            test => vec![test],
        }
    }
}
