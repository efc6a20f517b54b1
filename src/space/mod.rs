//! The legal inputs of a problem, as `[input]` describes them.
//!
//! An input is handled as the choices that make it: a [`Tape`] of integers, nested as the values
//! are. Any tape can be [fitted](Space::fit) to a legal one near it. So drawing at random and
//! shrinking are free to propose what they like, and what they try is always legal.

mod call;
mod draft;
mod enumerate;
mod expr;
mod fit;
mod graph;
mod kinds;
mod layout;
mod mood;
mod random;
mod render;
mod shape;
mod shrink;
mod syntax;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use draft::draft;
pub use enumerate::{Census, Enumeration};
use fit::Fitter;
use kinds::Names;
use layout::Layout;
pub use random::Scale;
use shape::Field;

use crate::model::InputLines;
use crate::text::value::Value;

/// The most values that one input may hold.
pub const MOST_VALUES: usize = 5_000_000;

/// The choices behind a value. A character, a `choice` and a `float` are integers here too.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tape {
    Int(i64),
    List(Vec<Tape>),
}

impl Tape {
    pub fn int(&self) -> i64 {
        if let Self::Int(value) = self { *value } else { 0 }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// How many numbers, characters and lists it holds.
    pub fn size(&self) -> usize {
        self.items().iter().map(|item| 1 + item.size()).sum()
    }
}

/// A mistake in `[input]`, or a reason why there is no legal value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpaceError {
    /// The index of the argument's line, or `None` for the layout.
    pub line: Option<usize>,
    /// Within that line's text.
    pub span: Range<usize>,
    pub message: String,
}

type Fallible<T> = Result<T, SpaceError>;

fn fault<T>(span: &Range<usize>, message: impl Into<String>) -> Fallible<T> {
    Err(SpaceError { line: None, span: span.clone(), message: message.into() })
}

#[derive(Debug)]
pub struct Space {
    arguments: Vec<Field>,
    names: Names,
    layout: Layout,
}

impl Space {
    pub fn parse(lines: &InputLines) -> Fallible<Self> {
        let mut names = Names::default();
        let mut arguments = Vec::new();
        for (line, (name, text)) in lines.arguments.iter().enumerate() {
            let field = syntax::parse(text).and_then(|term| names.field(name, &term));
            arguments.push(field.map_err(|error| SpaceError { line: Some(line), ..error })?);
        }
        let layout = Layout::parse(lines.layout.as_deref(), &arguments)?;
        Ok(Self { arguments, names, layout })
    }

    /// Some legal input, or the reason why none turned up.
    pub fn example(&self) -> Fallible<Tape> {
        self.fit(&Tape::List(Vec::new())).or_else(|error| {
            let mut rng = fastrand::Rng::with_seed(0);
            let scales = [Scale::UpTo(8), Scale::UpTo(100)];
            scales.into_iter().find_map(|scale| self.random(&mut rng, scale)).ok_or(error)
        })
    }

    /// The legal input that is nearest to `wish`. What is missing from that becomes the simplest.
    pub fn fit(&self, wish: &Tape) -> Fallible<Tape> {
        Fitter::new(self).arguments(wish)
    }

    /// The arguments of a function.
    pub fn values(&self, tape: &Tape) -> Vec<Value> {
        self.arguments
            .iter()
            .zip(tape.items())
            .map(|(field, tape)| render::value(&field.shape, tape))
            .collect()
    }

    /// The standard input of a program.
    pub fn text(&self, tape: &Tape) -> String {
        self.layout.write(&self.arguments, &self.values(tape))
    }

    /// Says what is not legal about a function's arguments.
    pub fn check_values(&self, values: &[Value]) -> Result<(), String> {
        if values.len() != self.arguments.len() {
            let names: Vec<_> = self.arguments.iter().map(|field| &*field.name).collect();
            return Err(format!(
                "it has {} values for the arguments ({})",
                values.len(),
                names.join(", ")
            ));
        }
        let read = |(field, value): (&Field, _)| {
            render::tape(&field.shape, value).map_err(|why| format!("{}: {why}", field.name))
        };
        let tape =
            Tape::List(self.arguments.iter().zip(values).map(read).collect::<Result<_, _>>()?);
        Fitter::new(self).objection(&tape).map_or(Ok(()), Err)
    }

    /// Says what is not legal about a program's input.
    pub fn check_text(&self, text: &str) -> Result<(), String> {
        self.check_values(&self.layout.read(self, text)?)
    }
}
