//! The arguments and results of function-style cases.

mod parse;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter, Write};

pub use parse::ValueError;

/// A JSON value. It displays as canonical, compact JSON.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(Int),
    Float(f64),
    Str(String),
    List(Vec<Value>),
    /// The entries are in the order in which they were written, and no key repeats.
    Map(Vec<(String, Value)>),
}

/// An integer of any size. Each has one form only, so `==` compares values.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Int {
    Small(i64),
    /// The sign and digits of an integer that does not fit `i64`.
    Big(Box<str>),
}

impl Int {
    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Small(n) => *n as f64,
            Self::Big(digits) => digits.parse().unwrap_or(f64::NAN),
        }
    }
}

impl Value {
    /// Reads exactly one value, in JSON's or Python's spelling.
    pub fn parse(text: &str) -> Result<Self, ValueError> {
        parse::one(text)
    }

    /// Reads values that each start on a line of their own.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, ValueError> {
        parse::all(text)
    }

    pub fn as_i64(&self) -> Option<i64> {
        match self {
            Self::Int(Int::Small(n)) => Some(*n),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }
}

impl From<i64> for Value {
    fn from(n: i64) -> Self {
        Self::Int(Int::Small(n))
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl Display for Int {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(n) => n.fmt(f),
            Self::Big(digits) => f.write_str(digits),
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(b) => b.fmt(f),
            Self::Int(n) => n.fmt(f),
            Self::Float(x) if x.is_infinite() => {
                f.write_str(if *x < 0.0 { "-Infinity" } else { "Infinity" })
            }
            // Unlike `Display`, `Debug` keeps a point or an exponent.
            Self::Float(x) => write!(f, "{x:?}"),
            Self::Str(text) => write_string(f, text),
            Self::List(items) => {
                f.write_char('[')?;
                for (i, item) in items.iter().enumerate() {
                    f.write_str(if i == 0 { "" } else { "," })?;
                    item.fmt(f)?;
                }
                f.write_char(']')
            }
            Self::Map(entries) => {
                f.write_char('{')?;
                for (i, (key, value)) in entries.iter().enumerate() {
                    f.write_str(if i == 0 { "" } else { "," })?;
                    write_string(f, key)?;
                    f.write_char(':')?;
                    value.fmt(f)?;
                }
                f.write_char('}')
            }
        }
    }
}

fn write_string(f: &mut Formatter<'_>, mut text: &str) -> fmt::Result {
    f.write_char('"')?;
    while let Some(at) = text.bytes().position(|b| b < b' ' || b == b'"' || b == b'\\') {
        f.write_str(&text[..at])?;
        match text.as_bytes()[at] {
            b'"' => f.write_str("\\\""),
            b'\\' => f.write_str("\\\\"),
            b'\n' => f.write_str("\\n"),
            b'\r' => f.write_str("\\r"),
            b'\t' => f.write_str("\\t"),
            control => write!(f, "\\u{control:04x}"),
        }?;
        text = &text[at + 1..];
    }
    f.write_str(text)?;
    f.write_char('"')
}
