//! Bounds, which may depend on other values.

use std::ops::Range;

use super::error::{Fallible, error_at};
use super::term::Operator;
use crate::message::space;

/// For each slot, the value of a named integer, the length of a named list, or a summary of one.
pub type Numbers = [i128];

/// The number in a slot whose name has no value yet.
pub const UNKNOWN: i128 = i128::MIN;

#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    Const(i128),
    Slot(usize),
    Binary(Operator, Box<[Expr; 2]>),
}

impl Expr {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        let whole = Self::Binary(operator, Box::new([left, right]));
        whole.eval(&[]).map_or(whole, Self::Const)
    }

    /// `None` on overflow or division by zero, and where a name has no value yet.
    pub fn eval(&self, numbers: &Numbers) -> Option<i128> {
        let (operator, left, right) = match self {
            Self::Const(value) => return Some(*value),
            Self::Slot(slot) => {
                return numbers.get(*slot).copied().filter(|&value| value != UNKNOWN);
            }
            Self::Binary(operator, sides) => {
                (operator, sides[0].eval(numbers)?, sides[1].eval(numbers)?)
            }
        };
        match operator {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div_euclid(right),
            Operator::Remainder => left.checked_rem_euclid(right),
            Operator::Power => left.checked_pow(right.try_into().ok()?),
            Operator::Factorial if left < 0 => None,
            Operator::Factorial => (1..=left).try_fold(1, i128::checked_mul),
            Operator::Distance => left.checked_sub(right)?.checked_abs(),
            Operator::Min => Some(left.min(right)),
            Operator::Max => Some(left.max(right)),
        }
    }

    pub fn uses(&self, slot: usize) -> bool {
        match self {
            Self::Const(_) => false,
            Self::Slot(own) => *own == slot,
            Self::Binary(_, sides) => sides.iter().any(|side| side.uses(slot)),
        }
    }

    /// How many names are multiplied with each other at most.
    pub fn degree(&self) -> u32 {
        match self {
            Self::Const(_) => 0,
            Self::Slot(_) => 1,
            Self::Binary(operator, sides) => match (operator, &**sides) {
                (Operator::Multiply, [left, right]) => left.degree().saturating_add(right.degree()),
                (Operator::Power, [base, Self::Const(power @ 0..10)]) => {
                    base.degree().saturating_mul(*power as u32)
                }
                (_, [left, right]) => left.degree().max(right.degree()),
            },
        }
    }

    pub fn slots(&self) -> Vec<usize> {
        match self {
            Self::Const(_) => Vec::new(),
            Self::Slot(slot) => vec![*slot],
            Self::Binary(_, sides) => sides.iter().flat_map(Self::slots).collect(),
        }
    }
}

/// Both ends are included.
#[derive(Debug, Clone)]
pub struct Bounds {
    pub low: Expr,
    pub high: Expr,
    pub span: Range<usize>,
}

impl Bounds {
    pub fn exactly(value: Expr, span: &Range<usize>) -> Self {
        Self { low: value.clone(), high: value, span: span.clone() }
    }

    /// The lowest and the highest value. An empty range is an error.
    pub fn eval(&self, numbers: &Numbers) -> Fallible<(i64, i64)> {
        let end = |expr: &Expr| expr.eval(numbers).and_then(|value| i64::try_from(value).ok());
        match (end(&self.low), end(&self.high)) {
            (Some(low), Some(high)) if low <= high => Ok((low, high)),
            (Some(low), Some(high)) => error_at(&self.span, space::empty_range(low, high)),
            _ => error_at(&self.span, space::overflow()),
        }
    }

    /// Works like [`Self::eval`] for a length, which cannot be negative.
    pub fn lengths(&self, numbers: &Numbers) -> Fallible<(i64, i64)> {
        match self.eval(numbers)? {
            (_, high @ ..0) => error_at(&self.span, space::negative_length(high)),
            (low, high) => Ok((low.max(0), high)),
        }
    }

    pub fn uses(&self, slot: usize) -> bool {
        self.low.uses(slot) || self.high.uses(slot)
    }

    /// The one value that it allows, if it is written so.
    pub fn exact(&self) -> Option<&Expr> {
        (self.low == self.high).then_some(&self.low)
    }

    /// Its ends, of which one that depends on a name is taken to be open.
    pub fn constant_ends(&self) -> (i128, i128) {
        (self.low.eval(&[]).unwrap_or(i128::MIN), self.high.eval(&[]).unwrap_or(i128::MAX))
    }

    pub fn is_constant(&self) -> bool {
        matches!((&self.low, &self.high), (Expr::Const(low), Expr::Const(high)) if low == high)
    }
}

/// "3" or "1..10".
pub fn describe((low, high): (i64, i64)) -> String {
    if low == high { low.to_string() } else { format!("{low}..{high}") }
}
