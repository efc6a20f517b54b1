//! A line of `[input]` as it is written, before its names mean anything.

use std::ops::Range;

#[derive(Debug)]
pub struct Term {
    pub span: Range<usize>,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    /// The number is kept as written, with its sign and without underscores.
    Number(String),
    Text(String),
    /// It may name a part too, as `tests.n` does.
    Name(String),
    List(Vec<Term>),
    Call(String, Vec<Argument>),
    Range(Box<[Term; 2]>),
    Binary(Operator, Box<[Term; 2]>),
    Map(Vec<[Term; 2]>),
    /// Each comparison stands between two neighbours among the terms.
    Chain(Vec<Term>, Vec<Comparison>),
    Not(Box<Term>),
    And(Vec<Term>),
    Or(Vec<Term>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    /// It takes only its left side.
    Factorial,
    /// The absolute difference of the two sides.
    Distance,
    Min,
    Max,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Differs,
}

impl Comparison {
    pub fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
            Self::Equal => Self::Differs,
            Self::Differs => Self::Equal,
        }
    }
}

#[derive(Debug)]
pub struct Argument {
    pub key: Option<String>,
    pub span: Range<usize>,
    pub term: Term,
    /// The term as it is written.
    pub text: String,
}
